package e2e

import (
	"net/http"
	"path"
	"strings"
	"testing"

	"darban/internal/browsertest"
	"darban/server"
)

// cheapHost serves a folder under a sub-path. It compresses nothing, and knows
// only the oldest media types.
func cheapHost(prefix, dir string) http.HandlerFunc {
	files := http.StripPrefix(prefix, http.FileServer(http.Dir(dir)))
	return func(w http.ResponseWriter, r *http.Request) {
		switch path.Ext(r.URL.Path) {
		case "", ".html", ".css", ".js", ".svg", ".png":
		default:
			w.Header().Set("Content-Type", "application/octet-stream")
		}
		files.ServeHTTP(w, r)
	}
}

func checkExportWorks(b *browsertest.Tab, home string) {
	b.T.Helper()
	b.Tester(home + "/ar/")
	b.WaitFor(blockedVerdict)
	b.Fill("#url", "/open")
	b.WaitFor(`#verdict[data-allowed="true"]`)
	checkGuidePage(b, home, "/fa/guide/radar/")
	checkSearch(b, home)
	checkGuidePage(b, home, "/fa/radar/")
	b.WaitFor("#bots .headline time")
	b.Go(home + "/")
	b.Wait(`location.href === %s`, home+"/fa/")
}

func TestExportWorksUnderASubPathAndOffline(t *testing.T) {
	t.Parallel()
	const prefix = "/~owner/darban"
	dir := t.TempDir()
	if _, err := newServer(t, server.Config{BaseURL: prefix, Static: true}).Site.Export(dir); err != nil {
		t.Fatal(err)
	}
	host := cheapHost(prefix, dir)
	l, b := newLink(t, host), browsertest.New(t)
	b.Tester(l.URL + prefix + "/fa/")
	waitSaved(b, "tester")
	modules := 0
	for name := range l.downloads() {
		reply := plainReply(host, name)
		if reply.Code != http.StatusOK {
			t.Errorf("%s: status %d", name, reply.Code)
		}
		if strings.Contains(name, ".wasm") {
			modules++
			if !strings.HasPrefix(reply.Body.String(), "\x1f\x8b") {
				t.Errorf("%s did not travel compressed", name)
			}
		}
	}
	if modules < 2 {
		t.Errorf("%d wasm modules were downloaded", modules)
	}

	b.ExpectConsoleErrors()
	l.become(http.HandlerFunc(dropConnection))
	emptyHTTPCache(b)
	checkExportWorks(b, l.URL+prefix)
}
