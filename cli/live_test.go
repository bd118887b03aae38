package cli_test

import (
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"os/exec"
	"path/filepath"
	"runtime"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"darban/internal/dnstest"
)

// TestLiveScripts runs testdata/live/*.txtar. There, every site is a folder
// under web/, reached through a proxy on loopback, and $DNS is a DNS server.
func TestLiveScripts(t *testing.T) {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		t.Skip("SSL_CERT_FILE has no effect on this system")
	}
	certificate, trusted := selfSigned(t, "shop.example", "www.shop.example", "cdn.example", "xn--mgbh0fb.example", "openai.com")
	zone := dnstest.Zone{
		Reverse: map[string][]string{
			"66.249.66.1": {"crawl-66-249-66-1.googlebot.com"}, "2001:db8::1": {"crawl-v6.googlebot.com"},
			"192.0.2.1": {"crawl-66-249-66-1.googlebot.com"}, "192.0.2.2": {"googlebot.com.evil.example"}, "192.0.2.3": {"notgooglebot.com"},
		},
		Forward: map[string][]string{
			"crawl-66-249-66-1.googlebot.com": {"66.249.66.1"}, "crawl-v6.googlebot.com": {"2001:db8::1"},
			"googlebot.com.evil.example": {"192.0.2.2"}, "notgooglebot.com": {"192.0.2.3"},
		},
		Failing: []string{"192.0.2.50"},
	}
	working, failing := dnstest.Start(t, zone), dnstest.Start(t, dnstest.Zone{Failing: []string{"*"}})
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/live",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus},
		Setup: func(env *testscript.Env) error {
			proxy := startProxy(folderWeb(filepath.Join(env.WorkDir, "web")), env.Defer, certificate)
			env.Vars = append(env.Vars, "HTTP_PROXY="+proxy, "HTTPS_PROXY="+proxy, "SSL_CERT_FILE="+trusted,
				"XDG_CACHE_HOME="+filepath.Join(env.WorkDir, "cache"), "DNS="+working.Addr, "FAILING_DNS="+failing.Addr)
			return nil
		},
	})
}

// redirecting answers with status after so many redirects, of every kind in turn.
func redirecting(redirects, status int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if hop, _ := strconv.Atoi(r.URL.RawQuery); hop < redirects {
			http.Redirect(w, r, fmt.Sprint("/moved.txt?", hop+1), []int{301, 302, 303, 307, 308}[hop%5])
			return
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, "User-agent: *\nDisallow: /cart/\n")
	}
}

// exitOf runs darban and returns its exit status and standard output.
func exitOf(t *testing.T, args ...string) (int, string) {
	out, err := exec.Command("darban", args...).Output()
	if exit, ok := errors.AsType[*exec.ExitError](err); ok {
		return exit.ExitCode(), string(out)
	} else if err != nil {
		t.Fatal(err)
	}
	return 0, string(out)
}

// The table of statuses in docs/live.md.
func TestStatusesAndRedirects(t *testing.T) {
	agents := [][]string{{"--agent=Googlebot"}, {"--agent=YandexBot"}, {"--agent=Amazonbot"}, {"--agent=AnyBot", "--dialect=rfc9309"}}
	// What is printed for /cart/ and /about, and the exit status.
	outcomes := map[string]string{"false,2 true,0 1": "rules", "true,0 true,0 0": "open", "false,0 false,0 1": "closed", "2": "none"}
	for _, c := range []struct {
		redirects, status int
		want              string
	}{
		{0, 200, "rules rules rules rules"}, {1, 200, "rules rules rules rules"}, {5, 200, "rules rules rules rules"},
		{0, 203, "rules open rules rules"}, {0, 204, "open open open open"},
		{6, 200, "open open open open"}, {1000, 200, "open open open open"}, {0, 302, "open open open open"},
		{0, 400, "open open open open"}, {0, 404, "open open open open"}, {0, 410, "open open open open"}, {2, 404, "open open open open"},
		{0, 500, "closed open open closed"}, {0, 503, "closed open open closed"}, {5, 503, "closed open open closed"},
		{0, 401, "none none none none"}, {0, 403, "none none none none"}, {0, 429, "none none none none"}, {1, 403, "none none none none"},
	} {
		site := httptest.NewServer(redirecting(c.redirects, c.status))
		var got []string
		for _, agent := range agents {
			exit, out := exitOf(t, append([]string{"check", site.URL, "/cart/", "/about", "--format=csv"}, agent...)...)
			seen := ""
			for row := range strings.Lines(out) {
				if cells := strings.Split(strings.TrimSpace(row), ","); strings.HasPrefix(row, "/") {
					seen += cells[2] + "," + cells[3] + " "
				}
			}
			got = append(got, outcomes[seen+strconv.Itoa(exit)])
		}
		if site.Close(); strings.Join(got, " ") != c.want {
			t.Errorf("%d after %d redirects: got %q, want %s", c.status, c.redirects, got, c.want)
		}
	}
}

func TestASiteThatIsDownGivesNoVerdict(t *testing.T) {
	site := httptest.NewServer(http.NotFoundHandler())
	site.Close()
	if exit, out := exitOf(t, "check", site.URL, "/cart/"); exit != 2 || out != "" {
		t.Errorf("exit status %d: %s", exit, out)
	}
}
