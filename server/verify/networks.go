package verify

import (
	"net/netip"

	"github.com/gaissmai/bart"
	"github.com/realclientip/realclientip-go/ranges"

	"darban/robotswasm/msg"
)

// isPrivate reports whether addr could not have come over the internet.
func isPrivate(addr netip.Addr) bool {
	carrierNAT := netip.PrefixFrom(netip.AddrFrom4([4]byte{100, 64}), 10)
	return !addr.IsGlobalUnicast() || addr.IsPrivate() || carrierNAT.Contains(addr)
}

// arvanCloud joins copies of https://www.arvancloud.ir/en/ips.txt from several
// years, because old logs hold old edges. They were seen through third parties.
var arvanCloud = []string{
	"2.144.3.128/28", "5.213.255.36/31", "37.32.16.0/27", "37.32.17.0/27", "37.32.18.0/27", "37.32.19.0/27",
	"37.152.184.208/28", "78.39.156.192/28", "78.157.36.112/28", "81.12.28.16/29", "89.45.48.64/28",
	"94.101.182.0/27", "94.101.183.0/28", "94.182.153.24/29", "94.182.182.28/30", "158.255.77.238/31",
	"164.138.128.28/31", "176.65.192.202/31", "178.131.120.48/28", "185.17.115.176/30", "185.143.232.0/22",
	"185.215.232.0/22", "185.228.238.0/28", "188.229.116.16/29",
}

// cdn is a network whose addresses stand in a log for those of its visitors.
type cdn struct {
	// header is where it passes on the visitor's own address.
	name, header string
	edges        *bart.Lite
}

func knownCDNs() []cdn {
	table := func(prefixes []string) *bart.Lite {
		t := new(bart.Lite)
		for _, prefix := range prefixes {
			t.Insert(netip.MustParsePrefix(prefix))
		}
		return t
	}
	return []cdn{{"Cloudflare", "CF-Connecting-IP", table(ranges.Cloudflare)}, {"ArvanCloud", "X-Forwarded-For", table(arvanCloud)}}
}

func cdnOf(cdns []cdn, addr netip.Addr) *cdn {
	for i := range cdns {
		if cdns[i].edges.Contains(addr) {
			return &cdns[i]
		}
	}
	return nil
}

func (c *cdn) remedy() msg.Message {
	return msg.New("cli.verify.cdn", msg.Code("cdn", c.name), msg.Code("header", c.header))
}
