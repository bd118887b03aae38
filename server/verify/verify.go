// Package verify tells whether an IP address belongs to the crawler that it
// claims to be, by DNS or by the operator's published list.
package verify

import (
	"context"
	"io"
	"net/netip"
	"slices"
	"sync"

	"golang.org/x/sync/errgroup"

	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// Result is the answer to a claim.
type Result string

// The results. Fake always rests on evidence; the lack of any is Unknown.
const (
	Verified Result = "verified"
	Fake     Result = "fake"
	Unknown  Result = "unknown"
)

// Claim is an address that gave a crawler's name.
type Claim struct {
	// Crawler is nil for a name outside the catalogue.
	Crawler *catalog.Crawler
	Addr    netip.Addr
}

// Answer is a result with its evidence or, for Unknown, its remedy.
type Answer struct {
	Result Result
	Reason msg.Message
}

// Options say where the evidence comes from.
type Options struct {
	// Resolver is a DNS server's host and port, or empty for the system's.
	Resolver string
	// Ranges is a folder of IP lists. With one, nothing is downloaded.
	Ranges string
	// Download opens an operator's list, and Cache is the folder that keeps it.
	// An empty Cache keeps nothing.
	Download func(url string) (io.ReadCloser, error)
	Cache    string
}

// parallel is how many addresses are looked up at once.
const parallel = 32

type verifier struct {
	dns   *resolver
	lists *lists
	cdns  []cdn
}

// All answers every claim. It looks each address up once, however many
// crawlers it claimed to be, and calls done, which may be nil, after each claim.
func All(ctx context.Context, options Options, claims []Claim, done func()) map[Claim]Answer {
	v := &verifier{dns: newResolver(ctx, options.Resolver), lists: newLists(options), cdns: knownCDNs()}
	byAddr := map[netip.Addr][]Claim{}
	for _, claim := range claims {
		if addr := claim.Addr.Unmap().WithZone(""); !slices.Contains(byAddr[addr], claim) {
			byAddr[addr] = append(byAddr[addr], claim)
		}
	}
	var mu sync.Mutex
	answers := make(map[Claim]Answer, len(claims))
	var group errgroup.Group
	group.SetLimit(parallel)
	for addr, claims := range byAddr {
		group.Go(func() error {
			host := v.dns.host(addr)
			for _, claim := range claims {
				answer := v.answer(claim.Crawler, host)
				mu.Lock()
				answers[claim] = answer
				if done != nil {
					done()
				}
				mu.Unlock()
			}
			return nil
		})
	}
	_ = group.Wait() // a failure is an answer
	return answers
}

func (v *verifier) answer(c *catalog.Crawler, h *host) Answer {
	switch network := cdnOf(v.cdns, h.addr); {
	case isPrivate(h.addr):
		return Answer{Unknown, msg.New("cli.verify.private")}
	case network != nil:
		return Answer{Unknown, network.remedy()}
	case c == nil:
		return Answer{Unknown, msg.New("cli.verify.unlisted")}
	case c.ControlOnly:
		return Answer{Unknown, msg.New("cli.verify.control-only")}
	case len(c.HostSuffixes) == 0 && len(c.IPLists) == 0:
		return Answer{Unknown, msg.New("cli.verify.no-method")}
	case len(c.HostSuffixes) == 0:
		return v.lists.answer(c, h.addr)
	}
	return v.byEither(c, h)
}

// byEither takes either proof, and seeks the cheaper first. It condemns by DNS,
// which is never out of date, or else by a list that the user chose to go by.
func (v *verifier) byEither(c *catalog.Crawler, h *host) Answer {
	saved := v.lists.Ranges != ""
	if len(c.IPLists) == 0 || !saved && h.answer(c).Result == Verified {
		return h.answer(c)
	}
	listed := v.lists.answer(c, h.addr)
	if listed.Result == Verified || saved && listed.Result == Fake && h.answer(c).Result == Unknown {
		return listed
	}
	return h.answer(c)
}
