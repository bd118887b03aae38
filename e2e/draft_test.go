package e2e

import (
	"net/http"
	"strings"
	"sync/atomic"
	"testing"

	"darban/internal/browsertest"
	"darban/robotswasm"
	"darban/server"
)

const blockedVerdict = `#verdict[data-allowed="false"]`

func TestBytesSurviveEditsAndReloads(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/fa/")
	file := robotswasm.BOM + "User-agent: *\r\nDisallow: /\xC8\xCD\xCB/\rDisallow: /a\x00\n# \uF7C8 😀\r\n"
	b.Upload("#picker", b.TempFile("robots.txt", file))
	b.Wait(`robots.value.includes("😀")`)
	b.Do(`robots.focus(); const at = robots.value.indexOf("/\nDisallow: /a"); robots.setSelectionRange(at, at);`)
	b.Insert("x\nDisallow: /new")
	b.Fill("#url", "/new/")
	b.Fill("#agent", "GPTBot")

	b.Reload()
	b.WaitText(blockedVerdict, "GPTBot")
	want := strings.Replace(file, "\xCB/", "\xCBx\r\nDisallow: /new/", 1)
	if got := b.Download("#download"); got != want {
		t.Errorf("got %q, want %q", got, want)
	}
	b.Click("#clear")
	b.WaitFor(`#verdict[data-allowed="true"]`)
	b.Click("#undo")
	if got := b.Download("#download"); got != want {
		t.Errorf("after Undo: got %q, want %q", got, want)
	}
}

func TestAFailedRequestSurvivesAReload(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/en/")
	b.Do(`darban.sheet.load(new Uint8Array(), { status: "500" });`)
	b.Reload()
	b.WaitText(blockedVerdict, "500")
}

func TestTwoTabsKeepTheirOwnDrafts(t *testing.T) {
	t.Parallel()
	site, first := serve(t), browsertest.New(t)
	first.Tester(site + "/en/")
	first.Fill("#robots", "# first")
	second := first.Sibling()
	second.Tester(site + "/en/")
	second.Wait(`robots.value === "# first"`)
	second.Fill("#robots", "# second")
	for want, b := range map[string]*browsertest.Tab{"# first": first, "# second": second} {
		b.Reload()
		if got := b.Value("#robots"); got != want {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestStoredDrafts(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/en/")
	store := func(draft string) {
		b.Do(`sessionStorage.clear(); localStorage.setItem("darban.draft", %s);`, draft)
		b.Reload()
	}
	store(`{"version":1,"robots":"VXNlci1hZ2VudDogKgpEaXNhbGxvdzogL3Yx","pasted":true,"url":"/v1","agent":"bingbot"}`)
	b.WaitText(blockedVerdict, "Disallow: /v1")

	newer := `{"version":99,"robots":[]}`
	store(newer)
	b.WaitFor(`[data-notice="foreign-draft"]`)
	b.Fill("#robots", "# new work")
	b.Wait(`Object.values(localStorage).includes(%s)`, newer)
}

func TestTypingBeforeTheWasmArrivesIsKept(t *testing.T) {
	t.Parallel()
	darban, release := newServer(t, server.Config{}), make(chan struct{})
	site := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") {
			select {
			case <-release:
			case <-r.Context().Done():
			}
		}
		darban.ServeHTTP(w, r)
	}))
	b := browsertest.New(t)
	b.Do("location.href = %s;", site.URL+"/ar/#100%")
	b.WaitFor("#progress")
	b.Fill("#url", "/early")
	b.Fill("#robots", "User-agent: *\nDisallow: /ear")
	close(release)
	b.WaitFor("#tab-policy")
	b.Insert("ly")
	b.WaitText(blockedVerdict, "Disallow: /early")
}

func TestAFailedLoadCanBeRetried(t *testing.T) {
	t.Parallel()
	darban := newServer(t, server.Config{})
	var up atomic.Bool
	site := listen(t, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if strings.HasSuffix(r.URL.Path, ".wasm") && !up.Load() {
			w.WriteHeader(http.StatusBadGateway)
			return
		}
		darban.ServeHTTP(w, r)
	}))
	b := browsertest.New(t)
	b.ExpectConsoleErrors()
	b.Go(site.URL + "/fa/")
	b.WaitFor("#load-failed")
	up.Store(true)
	b.Click("#retry")
	b.WaitFor(blockedVerdict)
}

func TestBlockedStorageCostsOnlyTheDraft(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.BeforeLoad(`for (const name of ["localStorage", "sessionStorage"]) {
		Object.defineProperty(window, name, { configurable: true, get() { throw new DOMException("denied", "SecurityError"); } });
	}`)
	b.Tester(site + "/fa/")
	b.Fill("#url", "/open")
	b.WaitFor(`#verdict[data-allowed="true"]`)
	b.WaitFor(`[data-notice="unsaved"]`)
	b.Click("#tab-policy")
	b.WaitFor("#panel-policy")
}

func TestNoWebAssemblyIsExplained(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.ExpectConsoleErrors() // of the preloads that go unused
	b.BeforeLoad("delete window.WebAssembly;")
	b.Go(site + "/en/")
	b.WaitText("#verdict", "cannot run WebAssembly")
}
