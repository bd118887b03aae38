//go:build unix

package cli_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os/exec"
	"regexp"
	"strings"
	"testing"
)

// An administrator hosts Darban under a sub-path, behind a proxy that cuts the prefix off
// or one that leaves it on. The rest of their task is testdata/task.txtar.
func TestTaskHostBehindAProxy(t *testing.T) {
	for _, cut := range []string{"", "/tools/darban"} {
		front := httptest.NewUnstartedServer(nil)
		origin := "http://" + front.Listener.Addr().String()
		cmd := exec.CommandContext(t.Context(), "darban", "serve", "--listen", "127.0.0.1:0", "--data", t.TempDir(), "--base-url", origin+"/tools/darban/")
		routes := http.NewServeMux()
		routes.Handle("/tools/darban/", http.StripPrefix(cut, httputil.NewSingleHostReverseProxy(&url.URL{Scheme: "http", Host: startServing(t, cmd)})))
		front.Config.Handler = routes
		front.Start()
		t.Cleanup(front.Close)

		reached := crawl(t, origin+"/tools/darban/")
		for _, want := range []string{"/fa/guide/matching/", "/ar/radar/", ".wasm", ".webmanifest"} {
			if !strings.Contains(strings.Join(reached, " "), want) {
				t.Errorf("no link led to %s", want)
			}
		}
	}
}

// crawl fetches all that a site's pages link to on its own host, and returns the addresses.
func crawl(t *testing.T, start string) []string {
	link := regexp.MustCompile(`(?:href|src)="?([^"\s>#]+)`)
	queue, seen := []string{start}, map[string]bool{start: true}
	for i := 0; i < len(queue); i++ {
		response, err := http.Get(queue[i])
		if err != nil {
			t.Fatal(err)
		}
		body := must(io.ReadAll(response.Body))
		if response.Body.Close(); response.StatusCode != http.StatusOK {
			t.Errorf("%s: %s", queue[i], response.Status)
		}
		if !strings.HasPrefix(response.Header.Get("Content-Type"), "text/html") {
			continue
		}
		for _, match := range link.FindAllSubmatch(body, -1) {
			if next := must(response.Request.URL.Parse(string(match[1]))); next.Host == response.Request.URL.Host && !seen[next.String()] {
				seen[next.String()] = true
				queue = append(queue, next.String())
			}
		}
	}
	return queue
}
