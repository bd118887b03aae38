package inspect

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"darban/i18n"
	"darban/robotswasm/catalog"
	"darban/server/fetch"
	"darban/web/messages"
)

const rules = "User-agent: *\nDisallow: /کیف/\n"

func serve(t testing.TB, contentType, page string) string {
	s := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		switch r.URL.Path {
		case "/robots.txt":
			_, _ = io.WriteString(w, rules)
		case "/":
			w.Header().Set("Content-Type", contentType)
			_, _ = io.WriteString(w, page)
		default:
			t.Errorf("%s was fetched", r.URL)
		}
	}))
	t.Cleanup(s.Close)
	return s.URL
}

func check(t testing.TB, url string) *Report {
	t.Helper()
	address, _ := fetch.Parse(url)
	report, err := Page(t.Context(), fetch.New(), address, catalog.Lookup(catalog.Default).Agent())
	if err != nil {
		t.Fatal(err)
	}
	return report
}

func TestLinksAreReadInThePagesEncoding(t *testing.T) {
	for _, c := range []struct{ contentType, page string }{
		{"text/html", strings.Repeat(" ", 2000) + `<img src="/کیف/a.png">`},
		{"text/html", `<base href="/کیف/"><img src="a.png"><img src="./a.png#again">`},
		{"text/html", `<img src="/&#1705;&#1740;&#1601;/a.png">`},
		{"text/html; charset=windows-1256", "<img src=\"/\x98&#1740;\xdd/a.png\">"},
		{"text/html", "<meta charset=windows-1256><img src=\"/\x98&#1740;\xdd/a.png\">"},
	} {
		if r := check(t, serve(t, c.contentType, c.page)); len(r.Blocked) != 1 || r.Blocked[0].Path != "/%DA%A9%DB%8C%D9%81/a.png" {
			t.Errorf("%s, %q: %v", c.contentType, strings.TrimSpace(c.page), r.Blocked)
		}
	}
}

func TestOriginsPastTheLimitAreReportedUnchecked(t *testing.T) {
	page := ""
	for range maxOrigins + 2 {
		page += `<img src="` + serve(t, "", "") + `/کیف/a.png">`
	}
	// The page's own origin takes one place.
	if r := check(t, serve(t, "text/html", page)); len(r.Blocked) != maxOrigins-1 || len(r.Unchecked) != 3 || len(r.Gaps) != 1 {
		t.Errorf("%d blocked, %d unchecked, gaps %v", len(r.Blocked), len(r.Unchecked), r.Gaps)
	}
}

func TestAPagesOwnTextCannotSteerATerminal(t *testing.T) {
	r := check(t, serve(t, "text/html", "<meta name=robots content='noindex, \x1b[2J\u202E'>"))
	if text := messages.Printer(i18n.English).Text(r.indexing().Lines[0]); !strings.Contains(text, "<U+001B>[2J<U+202E>") {
		t.Errorf("%q", text)
	}
}

func BenchmarkLargestPage(b *testing.B) {
	var page strings.Builder
	for i := 0; page.Len() < fetch.MaxPageBytes-100; i++ {
		fmt.Fprintf(&page, `<p><img src="/کیف/%d.jpg" alt="کیف چرم"></p>`, i)
	}
	url := serve(b, "text/html", page.String())
	b.ReportAllocs()
	for b.Loop() {
		check(b, url)
	}
}
