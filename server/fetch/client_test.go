package fetch

import (
	"compress/gzip"
	"io"
	"log"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"darban/i18n"
	"darban/robotswasm"
	"darban/web/messages"
)

const rules = "User-agent: *\nDisallow: /cart/\n"

func serve(t testing.TB, handler http.HandlerFunc) Address {
	s := httptest.NewServer(handler)
	t.Cleanup(s.Close)
	return mustParse(t, s.URL)
}

func answer(status int, body string, header ...string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		for i := 0; i < len(header); i += 2 {
			w.Header().Set(header[i], header[i+1])
		}
		w.WriteHeader(status)
		_, _ = io.WriteString(w, body)
	}
}

// endless writes until the client leaves. In gzip, that is a bomb.
func endless(compressed bool) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html")
		var out io.Writer = w
		if compressed {
			w.Header().Set("Content-Encoding", "gzip")
			out, _ = gzip.NewWriterLevel(w, gzip.BestSpeed)
		}
		chunk := []byte(strings.Repeat("#", 1<<16))
		for _, err := io.WriteString(out, rules); err == nil; {
			_, err = out.Write(chunk)
		}
	}
}

// dripping writes start, and then one byte at a time for ever.
func dripping(start int) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		for text := strings.Repeat("#", start); r.Context().Err() == nil; text = "#" {
			_, _ = io.WriteString(w, text)
			_ = http.NewResponseController(w).Flush()
			time.Sleep(10 * time.Millisecond)
		}
	}
}

func wantError(t *testing.T, name string, err error, parts ...string) {
	t.Helper()
	if err == nil {
		t.Errorf("%s: no error", name)
		return
	}
	text := messages.Printer(i18n.English).Text(i18n.MessageOf(err))
	for _, part := range parts {
		if !strings.Contains(text, part) {
			t.Errorf("%s: %q lacks %q", name, text, part)
		}
	}
}

func TestTheRequestIsHonest(t *testing.T) {
	site := serve(t, func(w http.ResponseWriter, r *http.Request) {
		_, _ = io.WriteString(w, r.RequestURI+" "+r.UserAgent()+r.Header.Get("Authorization"))
	})
	a := mustParse(t, "http://user:secret@"+site.Host+"/any/page?x")
	live, err := New().Robots(t.Context(), a.Origin)
	if err != nil || live.File.Source() != "/robots.txt "+UserAgent {
		t.Errorf("%+v, %v", live, err)
	}
}

func TestAnswersThatGiveNoVerdict(t *testing.T) {
	for name, c := range map[string]struct {
		handler        http.HandlerFunc
		cause, meaning string
	}{
		"challenge header": {answer(503, "", "Cf-Mitigated", "challenge"), "challenge page", "12 hours"},
		"challenge page":   {answer(200, "<!DOCTYPE html><title>Just a moment...</title>"), "challenge page", "no rules in it"},
		"own status":       {answer(999, ""), "status 999", "12 hours"},
		"cut short":        {answer(200, rules, "Content-Length", "500"), "connection broke", "12 hours"},
		"damaged gzip":     {answer(200, rules, "Content-Encoding", "gzip"), "compressed with gzip", "12 hours"},
		"unasked coding":   {answer(200, rules, "Content-Encoding", "br"), "compressed with br", "12 hours"},
	} {
		_, err := New().Robots(t.Context(), serve(t, c.handler).Origin)
		wantError(t, name, err, c.cause, "no verdict", c.meaning)
	}
}

func TestAFileThatQuotesAChallengeIsAFile(t *testing.T) {
	live, err := New().Robots(t.Context(), serve(t, answer(200, rules+"Disallow: /.well-known/sgcaptcha/\n")).Origin)
	if err != nil || len(live.Warnings()) > 0 {
		t.Errorf("%+v, %v", live, err)
	}
}

func drain(body io.ReadCloser, err error) error {
	if err == nil {
		defer body.Close()
		_, err = io.Copy(io.Discard, body)
	}
	return err
}

func TestEndlessBodiesAndBombs(t *testing.T) {
	for name, compressed := range map[string]bool{"endless": false, "bomb": true} {
		site := serve(t, endless(compressed))
		_, err := New().Robots(t.Context(), site.Origin)
		wantError(t, name+" file", err, "10 MiB")
		_, err = New().Page(t.Context(), site)
		wantError(t, name+" page", err, "15 MiB")
		wantError(t, name+" sitemap", drain(New().Open(t.Context(), site)), "100 MiB")
		if live, err := New().Rules(t.Context(), site.Origin); err != nil || len(live.File.Source()) != robotswasm.DecidingBytes+1 {
			t.Errorf("%s rules: %v", name, err)
		}
	}
}

func TestSlowAnswers(t *testing.T) {
	client := New()
	client.Timeout = 150 * time.Millisecond
	for name, handler := range map[string]http.HandlerFunc{
		"no header":  func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() },
		"early drip": dripping(0),
		"late drip":  dripping(2 * headBytes),
	} {
		site := serve(t, handler)
		_, err := client.Robots(t.Context(), site.Origin)
		wantError(t, name+" file", err, "time limit", "no verdict")
		wantError(t, name+" sitemap", drain(client.Open(t.Context(), site)), "time limit")
	}
}

func TestBadCertificates(t *testing.T) {
	s := httptest.NewUnstartedServer(answer(200, rules))
	s.Config.ErrorLog = log.New(io.Discard, "", 0)
	s.StartTLS()
	defer s.Close()
	fetch := func(url string, now time.Time) error {
		client := New()
		client.transport.TLSClientConfig = s.Client().Transport.(*http.Transport).TLSClientConfig.Clone()
		client.transport.TLSClientConfig.Time = func() time.Time { return now }
		_, err := client.Robots(t.Context(), mustParse(t, url).Origin)
		return err
	}
	if err := fetch(s.URL, time.Now()); err != nil {
		t.Fatal(err)
	}
	wantError(t, "expired", fetch(s.URL, s.Certificate().NotAfter.Add(time.Hour)), "has expired", "no verdict")
	wantError(t, "other name", fetch(strings.Replace(s.URL, "127.0.0.1", "localhost", 1), time.Now()), "another name")
	wantError(t, "no TLS", fetch("https://"+serve(t, answer(200, rules)).Host, time.Now()), "does not speak https")
	_, err := New().Robots(t.Context(), mustParse(t, s.URL).Origin)
	wantError(t, "self-signed", err, "not trusted")
}

func TestAPageThatRedirectsForEver(t *testing.T) {
	site := serve(t, answer(302, "", "Location", "/again"))
	reply, err := New().Page(t.Context(), site)
	if err != nil || len(reply.Hops) != pageRedirects+1 {
		t.Fatalf("%+v, %v", reply, err)
	}
	wantError(t, "page", reply.StatusError(), "after 10 redirects")
	wantError(t, "sitemap", drain(New().Open(t.Context(), site)), "after 10 redirects")
}

func BenchmarkRefusingABomb(b *testing.B) {
	site := serve(b, endless(true))
	b.ReportAllocs()
	for b.Loop() {
		if _, err := New().Robots(b.Context(), site.Origin); err == nil {
			b.Fatal("the bomb was read")
		}
	}
}
