package cli_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"darban/robotswasm/urllist/listtest"
)

// runOnLists runs darban in a folder with robots.txt and the empty open.txt.
func runOnLists(t *testing.T, stdin string, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	cmd, problems := exec.Command("darban", args...), new(strings.Builder)
	cmd.Dir, cmd.Stdin, cmd.Stderr = t.TempDir(), strings.NewReader(stdin), problems
	for name, content := range map[string]string{"robots.txt": listtest.Robots, "open.txt": "User-agent: *\nDisallow: /a"} {
		if err := os.WriteFile(filepath.Join(cmd.Dir, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	out, _ := cmd.Output()
	return string(out), problems.String(), cmd.ProcessState.ExitCode()
}

func TestAnIndexByAddressIsFollowedOnItsOwnSite(t *testing.T) {
	files := map[string]string{"/a.xml.gz": listtest.Forms()["sitemap.xml.gz"]}
	site := httptest.NewUnstartedServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/b.xml" {
			t.Error("a sitemap on another host was fetched")
		} else if files[r.URL.Path] == "" {
			w.WriteHeader(http.StatusNotFound)
		}
		fmt.Fprint(w, files[r.URL.Path])
	}))
	home := "http://" + site.Listener.Addr().String()
	index := func(children ...string) string {
		return "<sitemapindex><sitemap><loc>" + strings.Join(children, "</loc></sitemap><sitemap><loc>") + "</loc></sitemap></sitemapindex>"
	}
	files["/whole.xml"] = index(home+"/a.xml.gz", home+"/whole.xml")
	files["/partial.xml"] = index(home+"/a.xml.gz", home+"/gone.xml", strings.Replace(home, "127.0.0.1", "localhost", 1)+"/b.xml")
	site.Start()
	defer site.Close()

	if _, stderr, status := runOnLists(t, "", "check", "robots.txt", "--urls", home+"/whole.xml"); status != 1 || !strings.Contains(stderr, "4 blocked and 2 allowed") {
		t.Errorf("status %d: %s", status, stderr)
	}
	_, stderr, status := runOnLists(t, "", "diff", "robots.txt", "robots.txt", "--urls", home+"/partial.xml")
	if status != 2 || !strings.Contains(stderr, "Only 1 of 3") || !strings.Contains(stderr, "404") || !strings.Contains(stderr, "incomplete") {
		t.Errorf("status %d: %s", status, stderr)
	}
}

func TestNewlyBlockedComesFirstInAListTooLongForMemory(t *testing.T) {
	const n = 10_000
	list := strings.Repeat("/a"+strings.Repeat("x", 500)+"\n", n) + "/cart/\n"
	stdout, stderr, _ := runOnLists(t, list, "diff", "open.txt", "robots.txt", "--urls", "-", "--format", "csv")
	if rows := strings.Split(stdout, "\n"); len(rows) != n+3 || rows[1] != "/cart/,Googlebot,true,false,0,3" || strings.Count(stdout, rows[2]) != n {
		t.Errorf("%d rows: %.200s\n%s", len(rows), stdout, stderr)
	}
}
