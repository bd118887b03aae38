package e2e

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"

	"darban/i18n"
	"darban/internal/browsertest"
	"darban/server"
	"darban/server/fetch"
	"darban/server/relay/wire"
)

// shopFile has line ends and a Windows-1256 byte that a textarea would lose.
const shopFile = "User-agent: *\r\nDisallow: /cart/\r\nDisallow: /theme/\r\n# \xc8\r\n"

// shop is a visitor's site. Its robots.txt can be given another handler.
type shop struct {
	*httptest.Server
	robots atomic.Pointer[http.HandlerFunc]
	hits   atomic.Int32
}

func newShop(t *testing.T) *shop {
	s := &shop{}
	s.answer(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/plain")
		_, _ = io.WriteString(w, shopFile)
	})
	s.Server = listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if s.hits.Add(1); r.URL.Path == "/robots.txt" {
			(*s.robots.Load())(w, r)
			return
		}
		_, _ = io.WriteString(w, `<html><meta name="robots" content="noindex, <img src=x>"><link rel="stylesheet" href="/theme/site.css"><img src="/logo.png">`)
	}))
	return s
}

func (s *shop) answer(robots http.HandlerFunc) { s.robots.Store(&robots) }

func (s *shop) addr() netip.AddrPort { return netip.MustParseAddrPort(s.Listener.Addr().String()) }

// serveAdmitting returns the address of a Darban whose guard lets it reach one shop.
func serveAdmitting(t *testing.T, config server.Config, admitted *shop, ports ...uint16) string {
	darban := newServer(t, config)
	return listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		darban.ServeHTTP(w, r.WithContext(fetch.AdmitLoopback(r.Context(), admitted.addr(), ports...)))
	})).URL
}

func TestLoadingFromMySiteAndCheckingAPage(t *testing.T) {
	t.Parallel()
	own := newShop(t)
	site, b := serveAdmitting(t, server.Config{Fetch: true}, own), browsertest.New(t)
	for _, lang := range i18n.Langs {
		b.Tester(site + "/" + string(lang) + "/")
		b.Click("#clear")
		b.Fill("#live-url", own.URL+"/cart/")
		b.Click("#live-load")
		b.WaitFor(`#verdict[data-allowed="false"]`)
		b.WaitText("#live-result", "text/plain")
		if got := b.Download("#download"); got != shopFile {
			t.Errorf("the editor holds %q", got)
		}
		b.Shot("live-loaded-" + string(lang))

		b.Click("#live-page")
		b.WaitText("#live-result", "/theme/site.css")
		b.WaitText("#live-result", "noindex, <img src=x>")
		b.CheckLook("live-page-" + string(lang))
	}
	b.WaitText("#live-result", "can never see this page's noindex")
	b.WaitText("#live-note", "send the address")
	sent := ""
	for _, r := range b.Requests() {
		for _, part := range r.PostDataEntries {
			sent += string(part.Bytes)
		}
	}
	if want := `{"URL":"` + own.URL + `/cart/","Agent":"Googlebot"}`; sent != strings.Repeat(want, 2*len(i18n.Langs)) {
		t.Errorf("the page sent %s", sent)
	}

	b.Fill("#url", "https://other.example/cart/")
	b.WaitText("#live-elsewhere", "https://other.example")
	b.Fill("#url", "/cart/")
	b.Wait(`!document.getElementById("live-elsewhere")`)
}

func TestLoadingASiteThatSendsNoFile(t *testing.T) {
	t.Parallel()
	own := newShop(t)
	site, b := serveAdmitting(t, server.Config{Fetch: true, BaseURL: "/tools/"}, own), browsertest.New(t)
	b.Tester(site + "/tools/en/")
	b.Click("#live-load")
	b.WaitText("#live-result", "whole address")

	b.Fill("#live-url", own.URL+"/robots.txt")
	load := func(status int) {
		own.answer(func(w http.ResponseWriter, _ *http.Request) { w.WriteHeader(status) })
		b.Click("#live-load")
		b.WaitText("#live-result", fmt.Sprint("status ", status))
	}
	load(http.StatusForbidden)
	b.WaitText("#live-result", "no verdict")
	b.Wait(`robots.value === robots.defaultValue`)
	load(http.StatusInternalServerError)
	b.WaitText(`#verdict[data-allowed="false"]`, "500")
	load(http.StatusNotFound)
	b.WaitText(`#verdict[data-allowed="true"]`, "404")
}

func TestASecondLoopbackServerIsRefused(t *testing.T) {
	t.Parallel()
	own, other := newShop(t), newShop(t)
	own.answer(http.RedirectHandler(other.URL+"/robots.txt", http.StatusFound).ServeHTTP)
	site, b := serveAdmitting(t, server.Config{Fetch: true}, own, other.addr().Port()), browsertest.New(t)
	b.Tester(site + "/en/")
	byName := strings.Replace(other.URL, "127.0.0.1", "localhost", 1)
	for _, c := range []struct{ typed, refused string }{{other.URL, other.URL}, {byName, byName}, {own.URL, other.URL}} {
		b.Fill("#live-url", c.typed)
		b.Click("#live-load")
		b.WaitText("#live-result", c.refused+"/robots.txt: This server fetches only public")
	}
	if own.hits.Load() != 1 || other.hits.Load() != 0 {
		t.Errorf("the first server got %d requests, and the second %d", own.hits.Load(), other.hits.Load())
	}
}

func TestWithoutFetchThereIsOnlyALink(t *testing.T) {
	t.Parallel()
	own := newShop(t)
	site, b := serveAdmitting(t, server.Config{}, own), browsertest.New(t)
	b.Tester(site + "/fa/")
	b.Fill("#live-url", own.URL+"/cart/?x")
	b.Wait(`document.getElementById("live-open")?.href === %s && !document.querySelector("#live-load, #live-page")`, own.URL+"/robots.txt")
	b.CheckLook("live-link-fa")
	for _, path := range []string{wire.RobotsPath, wire.PagePath} {
		response, err := http.Post(site+"/"+path, "application/json", strings.NewReader(`{"URL": "`+own.URL+`", "Agent": "Googlebot"}`))
		b.Must(err)
		if response.Body.Close(); response.StatusCode == http.StatusOK {
			t.Errorf("%s answers", path)
		}
	}
	if own.hits.Load() != 0 {
		t.Errorf("the site got %d requests", own.hits.Load())
	}
}
