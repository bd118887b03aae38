package relay

import (
	"encoding/json"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"darban/server/fetch"
	"darban/server/relay/wire"
)

// fixture is a relay that may reach one site, beside a server on a permitted
// port that it must never reach.
type fixture struct {
	t               *testing.T
	relay           http.Handler
	site, forbidden *httptest.Server
	siteHits        atomic.Int32
}

func newFixture(t *testing.T, site http.HandlerFunc) *fixture {
	f := &fixture{t: t, relay: New()}
	f.forbidden = httptest.NewUnstartedServer(http.NotFoundHandler())
	f.forbidden.Config.ConnState = func(_ net.Conn, state http.ConnState) { t.Errorf("the forbidden server has a connection: %s", state) }
	f.forbidden.Start()
	t.Cleanup(f.forbidden.Close)
	f.site = httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		f.siteHits.Add(1)
		site(w, r)
	}))
	t.Cleanup(f.site.Close)
	return f
}

func addrOf(s *httptest.Server) netip.AddrPort {
	return netip.MustParseAddrPort(s.Listener.Addr().String())
}

func (f *fixture) request(path, url string) *http.Request {
	body, _ := json.Marshal(wire.Request{URL: url, Agent: "Googlebot"})
	ctx := fetch.AdmitLoopback(f.t.Context(), addrOf(f.site), addrOf(f.forbidden).Port())
	return httptest.NewRequestWithContext(ctx, http.MethodPost, "/"+path, strings.NewReader(string(body)))
}

func (f *fixture) send(r *http.Request) (*httptest.ResponseRecorder, wire.Reply) {
	w := httptest.NewRecorder()
	f.relay.ServeHTTP(w, r)
	var reply wire.Reply
	_ = json.Unmarshal(w.Body.Bytes(), &reply) // callers look at what they expect
	return w, reply
}

func TestAFileComesBackAsBytesAndNeverAsAPage(t *testing.T) {
	const file = "<script>alert(1)</script>\r\nDisallow: /\xdf\xed\xdd"
	f := newFixture(t, func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Set-Cookie", "a=b")
		_, _ = io.WriteString(w, file)
	})
	w, reply := f.send(f.request(wire.RobotsPath, f.site.URL+"/any/page"))
	if string(reply.File) != file || reply.Status != "200" || strings.Contains(w.Body.String(), "<") ||
		w.Header().Get("Content-Type") != "application/json" || w.Header().Get("Set-Cookie") != "" {
		t.Errorf("%v %s", w.Header(), w.Body)
	}
}

func TestTheGuardHoldsOnEveryRoute(t *testing.T) {
	var f *fixture
	var file atomic.Bool
	f = newFixture(t, func(w http.ResponseWriter, r *http.Request) {
		switch {
		case r.URL.Path == "/robots.txt" && file.Load():
		case r.URL.Path == "/gallery":
			fmt.Fprintf(w, `<html><img src="%s/a.png">`, f.forbidden.URL)
		default:
			http.Redirect(w, r, f.forbidden.URL, http.StatusFound)
		}
	})
	refused := func(path, url string) {
		t.Helper()
		if w, _ := f.send(f.request(path, url)); !strings.Contains(w.Body.String(), "fetch.not-public") {
			t.Errorf("%s, %s: %s", path, url, w.Body)
		}
	}
	port := addrOf(f.forbidden).Port()
	for _, url := range []string{f.forbidden.URL, fmt.Sprint("http://localhost:", port), fmt.Sprint("http://[::ffff:127.0.0.1]:", port), f.site.URL} {
		refused(wire.RobotsPath, url)
		refused(wire.PagePath, url)
	}
	file.Store(true)
	refused(wire.PagePath, f.site.URL+"/moved")
	refused(wire.PagePath, f.site.URL+"/gallery")
}

func TestRequestsThatFetchNothing(t *testing.T) {
	f := newFixture(t, http.NotFound)
	for name, change := range map[string]func(*http.Request){
		"a link":         func(r *http.Request) { r.Method = http.MethodGet },
		"another site's": func(r *http.Request) { r.Header.Set("Sec-Fetch-Site", "cross-site") },
		"no JSON":        func(r *http.Request) { r.Body = http.NoBody },
		"too long": func(r *http.Request) {
			*r = *f.request(wire.RobotsPath, f.site.URL+strings.Repeat("/a", maxRequestBytes))
		},
		"not admitted": func(r *http.Request) { *r = *r.WithContext(t.Context()) },
	} {
		r := f.request(wire.RobotsPath, f.site.URL)
		change(r)
		if w, reply := f.send(r); reply.Sections != nil || f.siteHits.Load() > 0 {
			t.Errorf("%s: status %d after %d fetches", name, w.Code, f.siteHits.Load())
		}
	}
}

func TestRates(t *testing.T) {
	f := newFixture(t, http.NotFound)
	admitted := func(times int, from func(i int) (peer, forwarded string)) (n int) {
		for i := range times {
			r := f.request(wire.RobotsPath, "")
			peer, forwarded := from(i)
			r.RemoteAddr, r.Header["X-Forwarded-For"] = peer+":1234", []string{forwarded}
			if w, _ := f.send(r); w.Code != http.StatusTooManyRequests {
				n++
			}
		}
		return n
	}
	// The limiter's window slides, and may let one more through at the turn of a minute.
	near := func(got, want int) bool { return want <= got && got <= want+1 }
	if n := admitted(50, func(i int) (string, string) { return "93.184.215.14", fmt.Sprint("93.184.216.", i) }); !near(n, visitorRate) {
		t.Errorf("one visitor who forges a header got %d requests", n)
	}
	if n := admitted(200, func(i int) (string, string) { return "127.0.0.1", fmt.Sprint("93.184.216.", i) }); !near(n+visitorRate, totalRate) {
		t.Errorf("visitors behind the host's proxy got %d requests", n)
	}
}

func TestOnlySoManyRunAtOnce(t *testing.T) {
	arrived, release := make(chan bool), make(chan bool)
	f := newFixture(t, func(http.ResponseWriter, *http.Request) {
		select {
		case arrived <- true:
			<-release
		case <-release:
		}
	})
	var running sync.WaitGroup
	for range maxRunning {
		running.Go(func() { f.send(f.request(wire.RobotsPath, f.site.URL)) })
		<-arrived
	}
	during, _ := f.send(f.request(wire.RobotsPath, f.site.URL))
	close(release)
	running.Wait()
	if after, _ := f.send(f.request(wire.RobotsPath, f.site.URL)); during.Code != http.StatusServiceUnavailable || after.Code != http.StatusOK {
		t.Errorf("status %d while busy, and %d after", during.Code, after.Code)
	}
}
