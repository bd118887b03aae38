package e2e

import (
	"net/http"
	"strconv"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"darban/internal/browsertest"
	"darban/server"
	"darban/server/site"
)

// waitSaved returns once the page says that "guide" or "tester" works offline.
func waitSaved(b *browsertest.Tab, what string) {
	b.T.Helper()
	b.WaitFor(`#offline [data-when="` + what + `"]`)
	b.Wait(`navigator.serviceWorker.controller?.state === "activated"`)
}

func guidePages(darban *server.Server) []string {
	var paths []string
	for _, path := range darban.Site.Paths() {
		if strings.Contains(path, "/guide/") && strings.HasSuffix(path, "/") {
			paths = append(paths, "/"+path)
		}
	}
	return paths
}

// emptyHTTPCache leaves the service worker's cache as the only copy.
func emptyHTTPCache(b *browsertest.Tab) {
	b.T.Helper()
	_, err := chromedp.Call(b.Ctx, network.ClearBrowserCache, cdp.Empty{})
	b.Must(err)
}

func checkGuidePage(b *browsertest.Tab, origin, path string) {
	b.T.Helper()
	b.Go(origin + path)
	b.Wait(`document.querySelector("link[rel=canonical]").href === location.href && getComputedStyle(document.body).display === "flex"`)
}

func checkSearch(b *browsertest.Tab, origin string) {
	b.T.Helper()
	for _, lang := range []string{"fa", "ar"} {
		b.Go(origin + "/" + lang + "/guide/")
		b.Fill("#search", "crawl-delay")
		b.WaitFor(`#search-results a[href*="/extensions/"]`)
	}
}

func TestAllWorksOfflineAfterOneVisitToTheTester(t *testing.T) {
	t.Parallel()
	darban := newServer(t, server.Config{})
	l, b := newLink(t, darban), browsertest.New(t)
	b.ExpectConsoleErrors()
	b.Go(l.URL + "/fa/")
	waitSaved(b, "tester")
	checkNothingCameTwice(t, l, "/api/")
	emptyHTTPCache(b)

	l.become(http.HandlerFunc(neverAnswer))
	checkGuidePage(b, l.URL, "/ar/guide/matching/")
	checkGuidePage(b, l.URL, "/fa/radar/")
	b.Go(l.URL + "/en/")
	b.WaitFor(blockedVerdict)

	l.become(http.HandlerFunc(dropConnection))
	l.CloseClientConnections()
	l.Close()
	for _, path := range guidePages(darban) {
		checkGuidePage(b, l.URL, path)
	}
	checkSearch(b, l.URL)
	b.Tester(l.URL + "/ar/index.html?from=bookmark")
	b.Fill("#url", "/open")
	b.WaitFor(`#verdict[data-allowed="true"]`)
	b.Go(l.URL + "/")
	b.Wait(`location.pathname === "/ar/"`)
	b.Go(l.URL + "/fa/guide")
	b.WaitFor(".chapters")
	b.Go(l.URL + "/en/unknown/")
	b.WaitText("h1", "needs a connection")
}

func TestAChapterSavesTheGuidesAndAnInstallTheTester(t *testing.T) {
	t.Parallel()
	l, b := newLink(t, newServer(t, server.Config{BaseURL: "/web/darban/"})), browsertest.New(t)
	b.ExpectConsoleErrors()
	home := l.URL + "/web/darban"
	b.Go(home + "/ar/guide/bots/")
	waitSaved(b, "guide")
	checkNothingCameTwice(t, l, ".wasm")
	b.Do(`dispatchEvent(new Event("appinstalled"));`)
	waitSaved(b, "tester")

	l.become(http.HandlerFunc(dropConnection))
	emptyHTTPCache(b)
	checkGuidePage(b, home, "/fa/guide/summary/")
	checkSearch(b, home)
	b.Tester(home + "/fa/")
	b.WaitFor(blockedVerdict)
}

func TestTheTesterIsSavedWhenItFollowsAnotherPage(t *testing.T) {
	t.Parallel()
	l, b := newLink(t, newServer(t, server.Config{})), browsertest.New(t)
	b.Go(l.URL + "/404.html")
	b.Wait("navigator.serviceWorker.controller")
	b.Go(l.URL + "/fa/")
	waitSaved(b, "tester")
	checkNothingCameTwice(t, l, "/api/")
}

// checkNothingCameTwice also fails on any download whose path holds unwanted.
func checkNothingCameTwice(t *testing.T, l *link, unwanted string) {
	t.Helper()
	for path, times := range l.downloads() {
		if times > 1 || strings.Contains(path, unwanted) {
			t.Errorf("%s was downloaded %d times", path, times)
		}
	}
}

// lookForUpdate returns the state in which a new service worker ends, or "" if there is none.
func lookForUpdate(b *browsertest.Tab) string {
	b.T.Helper()
	return browsertest.Eval[string](b, `(async () => {
		const { installing: worker } = await (await navigator.serviceWorker.ready).update();
		while (worker?.state === "installing") await new Promise((done) => (worker.onstatechange = done));
		return worker?.state ?? "";
	})()`)
}

func TestUpdatesAreAllOrNothing(t *testing.T) {
	t.Parallel()
	darban := newServer(t, server.Config{})
	l, b, next := newLink(t, darban), browsertest.New(t), nextBuild(t, darban)
	b.ExpectConsoleErrors()
	b.Go(l.URL + "/en/")
	waitSaved(b, "tester")
	b.Fill("#robots", "User-agent: *\nDisallow: /cart/ # mine")

	cut := func(_ http.Header, body []byte) []byte { return body[:len(body)/2] }
	cutQuietly := func(h http.Header, body []byte) []byte { h.Del("Content-Length"); return cut(h, body) }
	blockPage := func(h http.Header, _ []byte) []byte {
		return cutQuietly(h, []byte(strings.Repeat("<html>Blocked</html>", 2)))
	}
	for i, broken := range []http.Handler{
		spoil(next, "/fa/guide/file/", blockPage), spoil(next, "/fa/guide/file/", cutQuietly),
		spoil(next, ".wasm", cut), spoil(next, ".wasm", cutQuietly),
	} {
		l.become(broken)
		if state := lookForUpdate(b); state != "redundant" {
			t.Fatalf("broken release %d ended as %q", i, state)
		}
	}
	l.become(http.HandlerFunc(dropConnection))
	emptyHTTPCache(b)
	checkGuidePage(b, l.URL, "/ar/guide/bots/")
	b.Tester(l.URL + "/en/")
	b.WaitFor(blockedVerdict)
	waitSaved(b, "tester")
	b.Wait(`!(` + isNextBuild + `) && update.hidden`)

	l.become(next)
	b.Reload()
	b.WaitFor("#update")
	for path := range l.downloads() {
		if strings.Contains(path, "/assets/") && !strings.Contains(path, "/verdict.") && !strings.Contains(path, "/offline.") || strings.Contains(path, "/ar/guide/") {
			t.Errorf("%s was downloaded again", path)
		}
	}
	b.CheckLook("update")
	l.become(http.HandlerFunc(dropConnection))
	b.Fill("#url", "/cart/typed-last")
	b.Click("#update-now")
	b.Wait(isNextBuild)
	b.WaitText(blockedVerdict, "/cart/typed-last")
	b.Wait(`robots.value.endsWith("# mine") && (await caches.keys()).length === 1`)
}

func TestAnUpdateWaitsForADraftThatCannotBeStored(t *testing.T) {
	t.Parallel()
	darban := newServer(t, server.Config{})
	l, b := newLink(t, darban), browsertest.New(t)
	b.Go(l.URL + "/en/")
	waitSaved(b, "tester")
	l.become(nextBuild(t, darban))
	b.Reload()
	b.WaitFor("#update")
	b.Do(`Storage.prototype.setItem = () => { throw new DOMException("full", "QuotaExceededError"); };`)
	// A large draft is saved after a pause, so its failure is not known at once.
	b.Do(`robots.value = "#".repeat(40000); robots.dispatchEvent(new Event("input")); document.getElementById("update-now").click();`)
	b.WaitFor("#update-unsafe")
	b.Wait(`robots.value.length === 40000 && !(` + isNextBuild + `)`)
}

func TestAPageThatChangesIsNoUpdate(t *testing.T) {
	t.Parallel()
	darban := newServer(t, server.Config{})
	var edition atomic.Int32
	stamp := func() string { return "edition " + strconv.Itoa(int(edition.Load())) }
	darban.Site.AddPage(site.Page{Path: "news/", Template: "dead-end.html", Stamp: stamp, Fill: func(v *site.View) error {
		v.Title = stamp()
		return nil
	}})
	l, b := newLink(t, darban), browsertest.New(t)
	b.ExpectConsoleErrors()
	b.Go(l.URL + "/en/news/")
	waitSaved(b, "guide")
	edition.Add(1)
	b.Wait(`(await (await fetch(location)).text()).includes("edition 1")`)
	b.Wait(`(await (await caches.match(location)).text()).includes("edition 1")`)
	if state := lookForUpdate(b); state != "" {
		t.Errorf("new data brought a service worker, which ended as %q", state)
	}

	b.Do(`await fetch("/api/trap/");`)
	for _, failure := range []http.HandlerFunc{
		dropConnection, neverAnswer, http.NotFound,
		spoil(darban, "/news/", func(_ http.Header, body []byte) []byte { return body[:100] }),
	} {
		l.become(failure)
		b.Go(l.URL + "/en/news/")
		b.WaitText("h1", "edition 1")
	}
	b.Wait(`!(await caches.match("/api/trap/"))`)
}
