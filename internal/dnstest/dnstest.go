// Package dnstest is a DNS server for tests. It listens on loopback, and answers
// from its zone alone.
package dnstest

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"testing"

	"github.com/miekg/dns"
)

// Zone is all that the server knows. It denies every other name.
type Zone struct {
	// Reverse gives an address's names, and Forward a name's addresses.
	Reverse, Forward map[string][]string
	// Failing lists the addresses and names that get SERVFAIL, and Silent those
	// that get no reply. "*" stands for all.
	Failing, Silent []string
}

// Server is a running DNS server.
type Server struct {
	// Addr is the value for --resolver.
	Addr string

	records         map[string][]dns.RR
	failing, silent []string

	mu    sync.Mutex
	asked map[string]int
}

// Start serves a zone over UDP until the test ends.
func Start(t testing.TB, zone Zone) *Server {
	t.Helper()
	conn, err := net.ListenPacket("udp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	s := &Server{
		Addr: conn.LocalAddr().String(), records: zone.records(),
		failing: owners(zone.Failing), silent: owners(zone.Silent), asked: map[string]int{},
	}
	started := make(chan struct{})
	server := &dns.Server{PacketConn: conn, Handler: dns.HandlerFunc(s.answer), NotifyStartedFunc: func() { close(started) }}
	go func() { _ = server.ActivateAndServe() }() // ends with Shutdown
	<-started
	t.Cleanup(func() { _ = server.Shutdown() })
	return s
}

// Asked returns how many queries there have been about an address or a name.
func (s *Server) Asked(subject string) int {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.asked[owner(subject)]
}

// owner returns the name under which DNS keeps the records of an address or a name.
func owner(subject string) string {
	if reverse, err := dns.ReverseAddr(subject); err == nil {
		return reverse
	}
	return dns.CanonicalName(subject)
}

func owners(subjects []string) (names []string) {
	for _, subject := range subjects {
		names = append(names, owner(subject))
	}
	return names
}

func (z Zone) records() map[string][]dns.RR {
	records := map[string][]dns.RR{}
	header := func(subject string, kind uint16) dns.RR_Header {
		return dns.RR_Header{Name: owner(subject), Rrtype: kind, Class: dns.ClassINET}
	}
	add := func(r dns.RR) { records[r.Header().Name] = append(records[r.Header().Name], r) }
	for addr, names := range z.Reverse {
		for _, name := range names {
			add(&dns.PTR{Hdr: header(addr, dns.TypePTR), Ptr: dns.Fqdn(name)})
		}
	}
	for name, addrs := range z.Forward {
		for _, text := range addrs {
			if addr := netip.MustParseAddr(text); addr.Is4() {
				add(&dns.A{Hdr: header(name, dns.TypeA), A: addr.AsSlice()})
			} else {
				add(&dns.AAAA{Hdr: header(name, dns.TypeAAAA), AAAA: addr.AsSlice()})
			}
		}
	}
	return records
}

func (s *Server) answer(w dns.ResponseWriter, query *dns.Msg) {
	question := query.Question[0]
	name := dns.CanonicalName(question.Name)
	s.mu.Lock()
	s.asked[name]++
	s.mu.Unlock()

	among := func(names []string) bool { return slices.Contains(names, name) || slices.Contains(names, "*.") }
	reply := new(dns.Msg).SetReply(query)
	reply.RecursionAvailable = true
	switch {
	case among(s.silent):
		return
	case among(s.failing):
		reply.Rcode = dns.RcodeServerFailure
	case s.records[name] == nil:
		reply.Rcode = dns.RcodeNameError
	default:
		for _, record := range s.records[name] {
			if record.Header().Rrtype == question.Qtype {
				reply.Answer = append(reply.Answer, record)
			}
		}
	}
	_ = w.WriteMsg(reply) // the client has gone
}
