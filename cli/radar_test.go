package cli_test

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"strings"
	"sync/atomic"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"darban/server"
	"darban/server/radar/radartest"
)

// TestRadarScripts runs testdata/radar/*.txtar, where $STANDIN accepts $TOKEN.
func TestRadarScripts(t *testing.T) {
	api := radartest.Start(t)
	testscript.Run(t, testscript.Params{
		Dir:  "testdata/radar",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": wantStatus},
		Setup: func(env *testscript.Env) error {
			env.Vars = append(env.Vars, "STANDIN="+api.URL, "TOKEN="+radartest.Token)
			return nil
		},
	})
}

// withStandIn returns a command whose environment holds only the stand-in and a data folder.
func withStandIn(t *testing.T, api *radartest.API, data, name string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(t.Context(), name, args...)
	cmd.Env = []string{
		"PATH=" + os.Getenv("PATH"), "DARBAN_DATA=" + data, "DARBAN_LISTEN=127.0.0.1:0",
		"DARBAN_RADAR_URL=" + api.URL, "CLOUDFLARE_API_TOKEN=" + radartest.Token,
	}
	return cmd
}

func storedRadar(t *testing.T, data string) string {
	t.Helper()
	snapshot, err := radartest.Open(t, data).State().Snapshot.Encode()
	if err != nil {
		t.Fatal(err)
	}
	return string(snapshot)
}

func TestRadarRefreshHonoursTheProxy(t *testing.T) {
	var asked atomic.Int32
	proxy := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Method == http.MethodConnect && r.Header.Get("Authorization") == "" {
			asked.Add(1)
		}
		w.WriteHeader(http.StatusForbidden)
	}))
	defer proxy.Close()
	api := radartest.Start(t)
	// Go uses no proxy for "localhost" or a loopback number, but does for this spelling.
	api.URL = strings.Replace(api.URL, "http://127.0.0.1", "https://Localhost", 1)
	cmd := withStandIn(t, api, t.TempDir(), "darban", "radar", "refresh")
	cmd.Env = append(cmd.Env, "HTTPS_PROXY="+strings.Replace(proxy.URL, "//", "//user:proxy-password@", 1))
	out, _ := cmd.CombinedOutput() // the proxy refuses
	if asked.Load() == 0 || !strings.Contains(string(out), "cannot be reached") || strings.Contains(string(out), "proxy-password") {
		t.Errorf("the proxy was asked %d times: %s", asked.Load(), out)
	}
}

func TestRadarImportsFromAnotherDarban(t *testing.T) {
	source := radartest.Stale(t)
	darban, err := server.New(server.Config{Data: source, BaseURL: "/tools/darban/"})
	if err != nil {
		t.Fatal(err)
	}
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("an import sent the token")
		}
		darban.ServeHTTP(w, r)
	}))
	defer other.Close()
	api := radartest.Start(t)
	for _, path := range []string{"", "/", "/fa/radar/#IR", "/api/radar.json"} {
		data := t.TempDir()
		out, err := withStandIn(t, api, data, "darban", "radar", "import", other.URL+"/tools/darban"+path).CombinedOutput()
		if err != nil || storedRadar(t, data) != storedRadar(t, source) {
			t.Errorf("%q: %v: %s", path, err, out)
		}
	}
	if out, err := withStandIn(t, api, t.TempDir(), "darban", "radar", "import", other.URL+"/nothing/").CombinedOutput(); err == nil || !strings.Contains(string(out), "404") {
		t.Errorf("a wrong address gave %v: %s", err, out)
	}
}
