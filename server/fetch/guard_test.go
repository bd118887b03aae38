package fetch

import (
	"net/netip"
	"testing"
)

// This asks the guard's predicate, and connects to nothing.
func TestGuardPermitsOnlyPublicWebAddresses(t *testing.T) {
	for want, targets := range map[bool][]string{
		true: {"93.184.215.14:80", "93.184.215.14:443", "[2606:2800:21f::1]:443"},
		false: {
			"93.184.215.14:22", "93.184.215.14:8080", "127.0.0.1:80", "127.9.9.9:443", "0.0.0.0:80", "10.0.0.1:80",
			"172.16.0.1:80", "192.168.1.1:443", "100.64.0.1:80", "169.254.169.254:80", "168.63.129.16:80", "198.18.0.1:80",
			"224.0.0.1:80", "255.255.255.255:80", "[::1]:80", "[::]:80", "[fc00::1]:80", "[fe80::1%eth0]:80",
			"[::ffff:10.0.0.1]:80", "[::10.0.0.1]:80", "[64:ff9b::10.0.0.1]:80", "[2002:a00:1::]:80", "[2001::1]:80",
		},
	} {
		for _, target := range targets {
			if err := permit(t.Context(), netip.MustParseAddrPort(target)); (err == nil) != want {
				t.Errorf("%s: %v", target, err)
			}
		}
	}
}

func TestTheTestOptionAdmitsOneLoopbackAddress(t *testing.T) {
	for _, c := range []struct {
		admitted, target string
		want             bool
	}{
		{"127.0.0.1:8001", "127.0.0.1:8001", true},
		{"127.0.0.1:8001", "127.0.0.1:8002", false},
		{"127.0.0.1:8001", "127.0.0.2:8001", false},
		{"10.0.0.1:80", "10.0.0.1:80", false},
	} {
		ctx := AdmitLoopback(t.Context(), netip.MustParseAddrPort(c.admitted), 8001, 8002)
		if err := permit(ctx, netip.MustParseAddrPort(c.target)); (err == nil) != c.want {
			t.Errorf("admitting %s, %s: %v", c.admitted, c.target, err)
		}
	}
}
