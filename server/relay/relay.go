// Package relay fetches a site's file, or checks a page, for a visitor of the
// tester. It answers only in JSON, so that nothing fetched can become a page of
// this site, and it logs no address.
package relay

import (
	"context"
	"encoding/json"
	"net/http"
	"net/netip"
	"time"

	"github.com/go-chi/httprate"
	"github.com/realclientip/realclientip-go"

	"darban/i18n"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
	"darban/server/fetch"
	"darban/server/inspect"
	"darban/server/relay/wire"
)

const (
	maxRequestBytes = 16 << 10
	// Requests in a minute, from one visitor and from all together.
	visitorRate, totalRate = 20, 120
	maxRunning             = 4
	// jobTimeout bounds a page with all its files, and sendTimeout the reply.
	jobTimeout, sendTimeout = 2 * fetch.Timeout, time.Minute
)

type relay struct {
	client  *fetch.Client
	running chan struct{}
}

type job func(context.Context, fetch.Address, wire.Request) (wire.Reply, error)

// New returns the handler of wire's paths.
func New() http.Handler {
	r := &relay{client: fetch.NewGuarded(), running: make(chan struct{}, maxRunning)}
	mux := http.NewServeMux()
	mux.Handle("POST /"+wire.RobotsPath, r.handler(r.robots))
	mux.Handle("POST /"+wire.PagePath, r.handler(r.page))
	tooMany := httprate.WithLimitHandler(func(w http.ResponseWriter, _ *http.Request) {
		refuse(w, http.StatusTooManyRequests, msg.New("live.busy"))
	})
	// A visitor who is over their own limit uses up none of everyone's.
	everyone := httprate.LimitBy(totalRate, time.Minute, httprate.Key("all"), tooMany)
	each := httprate.LimitBy(visitorRate, time.Minute, visitor, tooMany)
	return http.NewCrossOriginProtection().Handler(each(everyone(mux)))
}

// visitor returns whose rate a request counts against. X-Forwarded-For is
// believed only from a private address, which is the host's own proxy.
func visitor(r *http.Request) (string, error) {
	ip := realclientip.RemoteAddrStrategy{}.ClientIP(r.Header, r.RemoteAddr)
	if addr, err := netip.ParseAddr(ip); err == nil && (addr.IsLoopback() || addr.IsPrivate()) {
		forwarded := realclientip.Must(realclientip.NewRightmostNonPrivateStrategy("X-Forwarded-For"))
		ip = realclientip.NewChainStrategy(forwarded, realclientip.RemoteAddrStrategy{}).ClientIP(r.Header, r.RemoteAddr)
	}
	return httprate.CanonicalizeIP(ip), nil
}

func (r *relay) handler(run job) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		var request wire.Request
		if json.NewDecoder(http.MaxBytesReader(w, req.Body, maxRequestBytes)).Decode(&request) != nil {
			refuse(w, http.StatusBadRequest, msg.New("live.bad-request"))
			return
		}
		address, err := fetch.Parse(request.URL)
		if err != nil {
			refuse(w, http.StatusBadRequest, err)
			return
		}
		select {
		case r.running <- struct{}{}:
			// The place is held while the reply is sent, since that holds the memory.
			defer func() { <-r.running }()
		default:
			refuse(w, http.StatusServiceUnavailable, msg.New("live.busy"))
			return
		}
		ctx, cancel := context.WithTimeout(req.Context(), jobTimeout)
		defer cancel()
		reply, err := run(ctx, address, request)
		if err != nil {
			// The site's failure is the answer. A CDN would replace the body of a 502.
			reply = wire.Reply{Error: new(i18n.MessageOf(err))}
		}
		send(w, http.StatusOK, reply)
	}
}

func (r *relay) robots(ctx context.Context, address fetch.Address, _ wire.Request) (wire.Reply, error) {
	live, err := r.client.Robots(ctx, address.Origin)
	if err != nil {
		return wire.Reply{}, err
	}
	section := wire.Section{Headline: msg.New("live.loaded"), Lines: append(live.Warnings(), live.Report()...)}
	if !live.Status.ReadsFile() {
		section.Headline = msg.New("live.no-file")
	}
	if len(live.Warnings()) > 0 {
		section.Tone = verdict.Unusable
	}
	return wire.Reply{Sections: []wire.Section{section}, Status: live.Status.String(), File: []byte(live.File.Source())}, nil
}

func (r *relay) page(ctx context.Context, address fetch.Address, request wire.Request) (wire.Reply, error) {
	agent, err := catalog.Resolve(request.Agent)
	if err != nil {
		return wire.Reply{}, err
	}
	report, err := inspect.Page(ctx, r.client, address, agent)
	if err != nil {
		return wire.Reply{}, err
	}
	sections := report.Sections()
	sections[0].Lines = append(sections[0].Lines, msg.New("live.page-source", msg.Code("url", report.Robots.Reply.String())))
	return wire.Reply{Sections: sections}, nil
}

func refuse(w http.ResponseWriter, status int, err error) {
	send(w, status, wire.Reply{Error: new(i18n.MessageOf(err))})
}

func send(w http.ResponseWriter, status int, reply wire.Reply) {
	_ = http.NewResponseController(w).SetWriteDeadline(time.Now().Add(sendTimeout)) // a test's recorder has none
	w.Header().Set("Content-Type", "application/json")
	w.Header().Set("Cache-Control", "no-store")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(reply) // the visitor has gone
}
