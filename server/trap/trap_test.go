package trap

import (
	"context"
	"fmt"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"darban/i18n"
	"darban/server/fetch"
)

func open(data string) *Log { return Open(data, slog.New(slog.DiscardHandler)) }

func visit(l *Log, userAgent string, header ...string) {
	r := httptest.NewRequest(http.MethodGet, "/"+Path, nil)
	r.Header.Set("User-Agent", userAgent)
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	l.ServeHTTP(httptest.NewRecorder(), r)
}

// stop does what a server's shutdown does.
func stop(l *Log) {
	ctx, cancel := context.WithCancel(context.Background())
	cancel()
	l.Run(ctx)
}

func wantRows(t *testing.T, l *Log, want string) {
	t.Helper()
	var got []string
	for _, row := range l.Rows() {
		got = append(got, fmt.Sprint(row.Name, "=", row.Count))
	}
	if strings.Join(got, " ") != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func fileOf(t *testing.T, l *Log) string {
	t.Helper()
	data, err := os.ReadFile(string(l.store))
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

var names = map[string]string{
	"Mozilla/5.0 (compatible; GPTBot/1.2; +https://openai.com/gptbot)": "GPTBot",
	"Mozilla/5.0 (compatible; NewBot/1.0; +https://spam.example)":      "NewBot",
	"python-requests/2.32":      "python-requests",
	"Evil/<script>alert(1)":     "Evil",
	"":                          "",
	"<img src=x onerror=f()>":   "",
	"visit spam.example":        "",
	"spam.example":              "",
	"call-09121234567":          "",
	"Bot\u202Etxt\x1b[2J":       "",
	"\xff\xfeربات":              "",
	strings.Repeat("Long", 999): "",
}

func TestOnlyAShortTokenIsPublished(t *testing.T) {
	for header, want := range names {
		if got := nameOf(header); got != want {
			t.Errorf("%.40q: got %q, want %q", header, got, want)
		}
	}
}

func FuzzHeader(f *testing.F) {
	for header := range names {
		f.Add(header)
	}
	f.Fuzz(func(t *testing.T, header string) {
		name, kept := nameOf(header), keptHeader(header)
		if len(name) > 40 || strings.ContainsFunc(name, func(r rune) bool { return r < '-' || r > 'z' || strings.ContainsRune(`./:<>@\`, r) }) {
			t.Errorf("%q is published", name)
		}
		if len(kept) > maxHeaderBytes+len("…") || strings.ContainsFunc(kept, func(r rune) bool { return r != '\u200C' && i18n.Invisible(r) }) {
			t.Errorf("%q is kept", kept)
		}
	})
}

func TestGuessesAndOurOwnChecksAreNoVisits(t *testing.T) {
	data := filepath.Join(t.TempDir(), "data")
	l := open(data)
	visit(l, "Mozilla/5.0", "Sec-Purpose", "prefetch;prerender")
	visit(l, "Mozilla/5.0", "X-Moz", "prefetch")
	visit(l, fetch.UserAgent)
	stop(l)
	wantRows(t, l, "")
	if _, err := os.Stat(data); err == nil {
		t.Error("the data folder was made for nothing")
	}
}

func TestTheLogSurvivesARestartAndHoldsNoAddress(t *testing.T) {
	data, earlier := t.TempDir(), time.Now().Add(-time.Hour).Truncate(time.Second)
	l := open(data)
	l.record("GPTBot/1.1", earlier)
	stop(l)
	l = open(data)
	visit(l, "GPTBot/1.2 (whole header)", "X-Forwarded-For", "203.0.113.9")
	stop(l)

	l = open(data)
	wantRows(t, l, "GPTBot=2")
	if row := l.Rows()[0]; !row.First.Equal(earlier) || !row.Last.After(earlier) {
		t.Errorf("%+v", row)
	}
	// 192.0.2.1 is where httptest's requests come from.
	if file := fileOf(t, l); !strings.Contains(file, "(whole header)") || strings.Contains(file, "203.0.113") || strings.Contains(file, "192.0.2") {
		t.Error(file)
	}
}

func TestServersThatShareAFolderAddUp(t *testing.T) {
	data := t.TempDir()
	a, b := open(data), open(data)
	visit(a, "GPTBot")
	visit(b, "GPTBot")
	stop(a)
	stop(b)
	a.sync()
	wantRows(t, a, "GPTBot=2")
}

func TestOldVisitsAreForgotten(t *testing.T) {
	l, then := open(t.TempDir()), time.Now().Add(-MaxAge-time.Hour)
	if _, err := l.store.add(table{"OldBot": {Count: 1, First: then, Last: then}}, then); err != nil {
		t.Fatal(err)
	}
	l.sync()
	wantRows(t, l, "")
	if file := fileOf(t, l); strings.Contains(file, "OldBot") {
		t.Error(file)
	}
}

func TestAFileThatCannotBeReadIsNotLost(t *testing.T) {
	for content, keptAs := range map[string]string{`{"version": 1, "names": {"GPT`: ".damaged", `{"version": 2}`: ""} {
		l := open(t.TempDir())
		if err := os.MkdirAll(filepath.Dir(string(l.store)), 0o700); err != nil || os.WriteFile(string(l.store), []byte(content), 0o600) != nil {
			t.Fatal("the file cannot be written")
		}
		visit(l, "GPTBot")
		stop(l)
		wantRows(t, l, "GPTBot=1")
		if kept, _ := os.ReadFile(string(l.store) + keptAs); string(kept) != content {
			t.Errorf("%s became %s", content, kept)
		}
	}
}

func TestAFloodIsCountedAndDisplacesNobody(t *testing.T) {
	const flood = 5000
	l := open(t.TempDir())
	for _, name := range []string{"GPTBot", "SteadyBot", "SteadyBot", "SteadyBot", "SteadyBot"} {
		visit(l, name)
	}
	for i := range flood {
		// Quotes double in JSON, so these make the largest file.
		l.record(fmt.Sprintf("Bot%d/%d%s", i/maxHeaders, i, strings.Repeat(`"`, maxHeaderBytes)), time.Now())
	}
	stop(l)
	rows, total, shown := l.Rows(), 0, map[string]bool{}
	for _, row := range rows {
		total, shown[row.Name] = total+row.Count, true
	}
	if size := len(fileOf(t, l)); total != flood+5 || len(rows) != shownStrangers+2 || !shown["GPTBot"] || !shown["SteadyBot"] || size > 2<<20 {
		t.Errorf("%d visits in %d bytes and %d rows: %v", total, size, len(rows), shown)
	}
}
