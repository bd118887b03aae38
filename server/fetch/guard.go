package fetch

import (
	"context"
	"net"
	"net/netip"
	"syscall"

	"code.dny.dev/ssrf"
)

// NewGuarded returns a client for addresses that strangers choose. It connects
// only to public addresses on ports 80 and 443. The check is made on the socket,
// after the name is resolved, so it holds for every redirect and for a name
// that changes its answer. It uses no proxy, which would connect in its stead.
func NewGuarded() *Client {
	c := New()
	c.guarded = true
	c.transport.Proxy = nil
	c.transport.DialContext = (&net.Dialer{
		Timeout: Timeout,
		ControlContext: func(ctx context.Context, _, address string, _ syscall.RawConn) error {
			target, err := netip.ParseAddrPort(address)
			if err != nil {
				return err
			}
			return permit(ctx, target)
		},
	}).DialContext
	return c
}

// permit returns the guard's reason for not connecting to target, or nil.
func permit(ctx context.Context, target netip.AddrPort) error {
	exception, _ := ctx.Value(loopbackKey{}).(loopback)
	if target == exception.admitted && target.Addr().IsLoopback() {
		return nil
	}
	return ssrf.New(
		ssrf.WithPorts(append([]uint16{80, 443}, exception.ports...)...),
		// Azure serves its machines' configuration from this otherwise public address.
		ssrf.WithDeniedV4Prefixes(netip.MustParsePrefix("168.63.129.16/32")),
	).SafeAddrPort(target)
}

type loopbackKey struct{}

type loopback struct {
	admitted netip.AddrPort
	ports    []uint16
}

// AdmitLoopback is for tests. Under the context that it returns, a guarded client
// also reaches one loopback address, and treats more ports as it does 80 and 443.
// It travels in a context so that no flag, variable or request can set it.
func AdmitLoopback(ctx context.Context, admitted netip.AddrPort, ports ...uint16) context.Context {
	return context.WithValue(ctx, loopbackKey{}, loopback{admitted, ports})
}
