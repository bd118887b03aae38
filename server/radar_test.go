package server_test

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"darban/server"
	"darban/server/radar/radartest"
)

type radarHealth struct {
	State, Error string
	Attempted    time.Time `json:"last_attempt"`
	Skipped      []string  `json:"skipped_files"`
	Unsaved      bool
}

func radarHealthOf(t *testing.T, s *server.Server) radarHealth {
	t.Helper()
	var report struct{ Radar radarHealth }
	if err := json.Unmarshal(request(s, "/healthz").Body.Bytes(), &report); err != nil {
		t.Fatal(err)
	}
	return report.Radar
}

// refreshOnce serves until the first refresh has ended. It returns the server,
// the snapshot that it started with, and its log.
func refreshOnce(t *testing.T, data string, api *radartest.API) (s *server.Server, before, log string) {
	t.Helper()
	var logged strings.Builder
	s, err := server.New(server.Config{Data: data, RadarURL: api.URL, RadarToken: radartest.Token, Log: slog.New(slog.NewTextHandler(&logged, nil))})
	if err != nil {
		t.Fatal(err)
	}
	before = request(s, "/api/radar.json").Body.String()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithTimeout(t.Context(), time.Minute)
	done := make(chan error)
	go func() { done <- s.Serve(ctx, listener) }()
	for radarHealthOf(t, s).Attempted.IsZero() && ctx.Err() == nil {
		time.Sleep(20 * time.Millisecond)
	}
	stop()
	if err := <-done; err != nil {
		t.Fatal(err)
	}
	return s, before, logged.String()
}

func requireNoToken(t *testing.T, s *server.Server, log string) {
	t.Helper()
	places := map[string]string{"the log": log}
	for _, path := range []string{"/healthz", "/api/radar.json", "/en/radar/"} {
		places[path] = request(s, path).Body.String()
	}
	files, _ := filepath.Glob(filepath.Join(s.Data, "radar", "*")) // the pattern is sound
	for _, file := range files {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		places[file] = string(content)
	}
	for place, content := range places {
		if strings.Contains(content, radartest.Token) {
			t.Errorf("the token is in %s", place)
		}
	}
}

func replyCutShort(w http.ResponseWriter, _ *http.Request) {
	body := radartest.Body(`"summary_0":{"bot":"1","human":"99"}`, "")
	w.Header().Set("Content-Length", "9999")
	_, _ = io.WriteString(w, body)
}

func replyForEver(w http.ResponseWriter, _ *http.Request) {
	for chunk := make([]byte, 1<<20); ; {
		if _, err := w.Write(chunk); err != nil {
			return
		}
	}
}

func replyNothing(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// A hang takes a minute, so package radar tests it on a fake clock.
func TestRadarFaultsKeepTheDataAndNameTheCause(t *testing.T) {
	const blockPage = "<!doctype html><title>Access denied</title>"
	for name, c := range map[string]struct {
		reply http.HandlerFunc
		cause string
	}{
		"401":                 {radartest.Failure(401, 10000, "Invalid token "+radartest.Token), "token-refused"},
		"403":                 {radartest.Reply(403, `{"success":false,"errors":[{"code":10000,"message":"Authentication error"}]}`), "token-refused"},
		"a malformed token":   {radartest.Failure(400, 6003, "Invalid request headers"), "token-refused"},
		"403 from a filter":   {radartest.Reply(403, blockPage), "unreachable"},
		"403 with other JSON": {radartest.Reply(403, `{"message":"Forbidden"}`), "unreachable"},
		"200 from a filter":   {radartest.Reply(200, blockPage), "unreachable"},
		"a cut body":          {replyCutShort, "unreachable"},
		"cut JSON":            {radartest.Reply(200, `{"success":true,"result":{"summary_0":{"bot":"7`), "unreachable"},
		"a dropped link":      {replyNothing, "unreachable"},
		"429":                 {radartest.Limit("300"), "rate-limited"},
		"500":                 {radartest.Failure(500, 2000, "Internal error"), "server-error"},
		"no success":          {radartest.Failure(200, 2001, "invalid input"), "bad-reply"},
		"null":                {radartest.Reply(200, "null"), "bad-reply"},
		"a null result":       {radartest.Reply(200, `{"success":true,"errors":null,"result":null}`), "bad-reply"},
		"null data":           {radartest.Result(`"summary_0":null,"serie_0":null,"top_0":null`, ""), "bad-reply"},
		"null values":         {radartest.Result(`"summary_0":{"bot":null,"human":"100"},"top_0":[null]`, ""), "bad-reply"},
		"empty":               {radartest.Result(`"summary_0":{},"serie_0":{},"top_0":[]`, ""), "bad-reply"},
		"all zero":            {radartest.Result(`"summary_0":{"bot":"0","human":"0"},"top_0":[{"name":"GPTBot","value":0}]`, ""), "bad-reply"},
		"a huge body":         {replyForEver, "bad-reply"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			api := radartest.Start(t)
			api.Answer("", c.reply)
			s, before, log := refreshOnce(t, radartest.Stale(t), api)
			if request(s, "/api/radar.json").Body.String() != before {
				t.Error("the figures changed")
			}
			if health := radarHealthOf(t, s); health.State != c.cause || health.Error == "" || !strings.Contains(log, "cause="+c.cause) {
				t.Errorf("want %s, got %+v and the log %s", c.cause, health, log)
			}
			page := request(s, "/en/radar/").Body.String()
			if outage := strings.Contains(page, "international access"); outage != (c.cause == "unreachable") ||
				!strings.Contains(page, "radar-notice") || !strings.Contains(page, "61.5%") {
				t.Errorf("the page lacks its notice or its figures, or calls this an outage (%v) wrongly", outage)
			}
			requireNoToken(t, s, log)
		})
	}
}

func TestRadarShowsUnknownLabelsAsText(t *testing.T) {
	api := radartest.Start(t)
	api.Answer("summary/", radartest.Result(`"summary_0":{"<script>alert(1)</script>":"70","`+radartest.Token+`":"30"}`,
		`"confidenceInfo":{"level":3,"annotations":[{"description":"Late for `+radartest.Token+`"}]}`))
	s, _, log := refreshOnce(t, radartest.Stale(t), api)
	page := request(s, "/en/radar/").Body.String()
	for text, want := range map[string]bool{
		"<script>alert": false, "&lt;script>alert(1)": true, "the data was erratic": true, "Late for": true,
		// Such labels say nothing of bots and people, and leave the five purposes unknown.
		"61.5%": true, "Undeclared<td>no data": true,
	} {
		if strings.Contains(strings.NewReplacer("&gt;", ">", "</th>", "").Replace(page), text) != want {
			t.Errorf("%q on the page: want %v", text, want)
		}
	}
	requireNoToken(t, s, log)
}

func TestRadarServesFromMemoryWhenTheFolderRefusesWrites(t *testing.T) {
	// Root may write to a read-only folder, but nobody can replace a folder with a file.
	data := radartest.Stale(t)
	if err := os.Mkdir(filepath.Join(data, "radar", "status.json"), 0o700); err != nil {
		t.Fatal(err)
	}
	s, before, log := refreshOnce(t, data, radartest.Start(t))
	if health := radarHealthOf(t, s); health.State != "ok" || !health.Unsaved || len(health.Skipped) != 1 ||
		!strings.Contains(log, "served from memory") || !strings.Contains(log, "was skipped") {
		t.Errorf("got %+v and the log %s", health, log)
	}
	if request(s, "/api/radar.json").Body.String() == before || request(s, "/fa/radar/").Code != http.StatusOK {
		t.Error("the new figures are not served")
	}
}

func TestRadarFollowsAnotherProcess(t *testing.T) {
	s, api := start(t, ""), radartest.Start(t)
	page := func() string { return request(s, "/en/radar/").Body.String() }
	embedded := page()
	api.Refresh(t, s.Data)
	fresh := page()
	if fresh == embedded || !strings.Contains(fresh, "61.5%") || strings.Contains(embedded+fresh, "radar-notice") {
		t.Error("the page does not show the refresh, or shows a notice")
	}
	api.Answer("", radartest.Reply(http.StatusForbidden, ""))
	api.Refresh(t, s.Data)
	exported, err := server.New(server.Config{Data: s.Data, Static: true})
	if err != nil {
		t.Fatal(err)
	}
	if !strings.Contains(page(), "radar-notice") || strings.Contains(request(exported, "/en/radar/").Body.String(), "radar-notice") {
		t.Error("the outage belongs on the server's page, and not on an export's")
	}
}
