package verify

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

const (
	lookupTimeout = 5 * time.Second
	// maxSilence is how many look-ups in a row may time out before the rest are
	// not tried. Without it, a long log and a dead link would take hours.
	maxSilence = 2 * parallel
	// maxNames bounds the forward look-ups that one reverse answer can cause.
	maxNames = 4
)

// controls have had reverse names for many years: a Googlebot host and two
// public resolvers. They are only looked up, never contacted.
var controls = []string{"66.249.66.1", "8.8.8.8", "1.1.1.1"}

var errSilent = errors.New("the DNS server has stopped answering")

type resolver struct {
	*net.Resolver
	ctx     context.Context
	timeout time.Duration
	silence atomic.Int32
	// works reports whether the server knows names that surely exist. A filtered
	// or cut-off one denies them all, and then its denials prove nothing.
	works func() bool
}

func newResolver(ctx context.Context, server string) *resolver {
	r := &resolver{Resolver: net.DefaultResolver, ctx: ctx, timeout: lookupTimeout}
	if server != "" {
		r.Resolver = &net.Resolver{PreferGo: true, Dial: func(ctx context.Context, network, _ string) (net.Conn, error) {
			return new(net.Dialer).DialContext(ctx, network, server)
		}}
	}
	r.works = sync.OnceValue(func() bool {
		return slices.ContainsFunc(controls, func(addr string) bool {
			names, _ := r.names(addr) // a failure leaves none
			return len(names) > 0
		})
	})
	return r
}

// lookUp runs one query. That there is no such record is an answer, not an error.
func lookUp[T any](r *resolver, query func(context.Context) ([]T, error)) ([]T, error) {
	if r.silence.Load() >= maxSilence {
		return nil, errSilent
	}
	ctx, cancel := context.WithTimeout(r.ctx, r.timeout)
	defer cancel()
	records, err := query(ctx)
	failure, _ := errors.AsType[*net.DNSError](err)
	if failure != nil && failure.IsTimeout {
		r.silence.Add(1)
		return nil, err
	}
	r.silence.Store(0)
	if len(records) > 0 || failure != nil && failure.IsNotFound {
		return records, nil
	}
	return nil, err
}

func (r *resolver) names(addr string) ([]string, error) {
	names, err := lookUp(r, func(ctx context.Context) ([]string, error) { return r.LookupAddr(ctx, addr) })
	for i, name := range names {
		names[i] = strings.ToLower(strings.TrimSuffix(name, "."))
	}
	return names, err
}

// host is what DNS says of one address. It asks each question once.
type host struct {
	dns     *resolver
	addr    netip.Addr
	names   func() ([]string, error)
	forward map[string]Answer
}

func (r *resolver) host(addr netip.Addr) *host {
	names := sync.OnceValues(func() ([]string, error) { return r.names(addr.String()) })
	return &host{dns: r, addr: addr, names: names, forward: map[string]Answer{}}
}

// under reports whether name lies below suffix, on a label's boundary.
func under(name, suffix string) bool { return strings.HasSuffix("."+name, "."+suffix) }

func (h *host) answer(c *catalog.Crawler) Answer {
	names, err := h.names()
	if err != nil {
		return Answer{Unknown, msg.New("cli.verify.dns-failed")}
	}
	if len(names) == 0 {
		return h.denied(msg.New("cli.verify.no-name", msg.Codes("suffixes", c.HostSuffixes...)))
	}
	own := slices.DeleteFunc(slices.Clone(names), func(name string) bool {
		return !slices.ContainsFunc(c.HostSuffixes, func(suffix string) bool { return under(name, suffix) })
	})
	if len(own) == 0 {
		key := "cli.verify.other-name"
		if under(names[0], "googleusercontent.com") {
			key = "cli.verify.cloud-customer"
		}
		return Answer{Fake, msg.New(key, msg.Code("name", names[0]), msg.Codes("suffixes", c.HostSuffixes...))}
	}
	var best Answer
	for _, name := range own[:min(len(own), maxNames)] {
		if _, asked := h.forward[name]; !asked {
			h.forward[name] = h.confirm(name)
		}
		answer := h.forward[name]
		if answer.Result == Verified {
			return answer
		}
		if best.Result != Unknown {
			best = answer
		}
	}
	return best
}

// confirm asks the operator's own DNS about a reverse name, which whoever holds
// the address could have set to anything.
func (h *host) confirm(name string) Answer {
	family := "ip6"
	if h.addr.Is4() {
		family = "ip4"
	}
	addrs, err := lookUp(h.dns, func(ctx context.Context) ([]netip.Addr, error) {
		return h.dns.LookupNetIP(ctx, family, name+".")
	})
	for i, addr := range addrs {
		addrs[i] = addr.Unmap()
	}
	named := msg.Code("name", name)
	switch {
	case err != nil:
		return Answer{Unknown, msg.New("cli.verify.dns-failed")}
	case slices.Contains(addrs, h.addr):
		return Answer{Verified, msg.New("cli.verify.confirmed", named)}
	case len(addrs) == 0:
		return h.denied(msg.New("cli.verify.forged", named))
	case slices.ContainsFunc(addrs, isPrivate):
		// Filtering resolvers answer with 0.0.0.0 or with their own notice page.
		return Answer{Unknown, msg.New("cli.verify.dns-filtered")}
	}
	return Answer{Fake, msg.New("cli.verify.forged", named)}
}

// denied judges a negative answer.
func (h *host) denied(evidence msg.Message) Answer {
	if !h.dns.works() {
		return Answer{Unknown, msg.New("cli.verify.dns-filtered")}
	}
	return Answer{Fake, evidence}
}
