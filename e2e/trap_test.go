package e2e

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"

	"darban/i18n"
	"darban/internal/browsertest"
	"darban/server"
	"darban/server/trap"
)

func trip(darban http.Handler, header string) {
	r := httptest.NewRequest(http.MethodGet, "/"+trap.Path, nil)
	r.Header.Set("User-Agent", header)
	darban.ServeHTTP(httptest.NewRecorder(), r)
}

func TestInstallingAndVisitingEveryPageLeavesTheTrapEmpty(t *testing.T) {
	t.Parallel()
	darban := newServer(t, server.Config{Fetch: true})
	// The log leaves out prefetches, so the requests themselves are counted too.
	var hits atomic.Int32
	site := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasPrefix(r.URL.Path, "/"+trap.Path) {
			hits.Add(1)
		}
		darban.ServeHTTP(w, r)
	})).URL
	b := browsertest.New(t)
	b.Go(site + "/fa/")
	waitSaved(b, "tester")
	for _, path := range darban.Site.Paths() {
		if !strings.HasSuffix(path, "/") {
			continue
		}
		b.Go(site + "/" + path)
		b.Wait(`((links) => links.length === 1 && !links[0].checkVisibility() && links[0].tabIndex < 0 && links[0].ariaHidden === "true")(
			document.querySelectorAll('a[href*="api/trap"]'))`)
	}
	b.Go(site + "/en/trap/")
	b.WaitFor("#trap-empty")
	if hits.Load() != 0 {
		t.Errorf("the trap was requested %d times", hits.Load())
	}

	// The empty page was the server's, and not a copy that the service worker keeps.
	trip(darban, "RudeBot/1.0")
	b.Go(site + "/en/trap/")
	b.WaitText("#trap-log", "RudeBot")
}

func TestTheTrapPage(t *testing.T) {
	t.Parallel()
	darban, b := newServer(t, server.Config{}), browsertest.New(t)
	for _, header := range []string{
		"Mozilla/5.0 (compatible; Bytespider)", "Bytespider", "python-requests/2.32", "A-Name-Of-The-Most-Bytes/1",
		"<img src=x onerror=alert(1)>", "Evil\u202Ebot\x1b[2J", "Sly/1 (buy at spam.example)",
	} {
		trip(darban, header)
	}
	site := listen(t, darban).URL
	for _, lang := range i18n.Langs {
		b.Go(site + "/" + string(lang) + "/trap/")
		shown := browsertest.Eval[string](b, `[...document.querySelectorAll("#trap-log code")].map((c) => c.textContent).sort().join()`)
		if shown != "A-Name-Of-The-Most-Bytes,Bytespider,Sly,python-requests" {
			t.Errorf("%s shows %s", lang, shown)
		}
		b.Wait(`!/onerror|Evil|spam/.test(document.documentElement.outerHTML)`)
		if lang == i18n.Persian {
			b.Wait(`/۱۴[۰-۹]{2}/.test(document.querySelector("#trap-log time").textContent)`)
		}
		b.CheckLook("trap-" + string(lang))
	}
}
