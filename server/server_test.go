package server_test

import (
	"bytes"
	"compress/gzip"
	"context"
	"io"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/andybalholm/brotli"

	"darban/server"
)

func start(t *testing.T, baseURL string) *server.Server {
	t.Helper()
	s, err := server.New(server.Config{BaseURL: baseURL, Data: t.TempDir()})
	if err != nil {
		t.Fatalf("%v (has \"make build\" been run?)", err)
	}
	return s
}

func request(s http.Handler, path string, header ...string) *httptest.ResponseRecorder {
	r, w := httptest.NewRequest(http.MethodGet, path, nil), httptest.NewRecorder()
	for i := 0; i < len(header); i += 2 {
		r.Header.Set(header[i], header[i+1])
	}
	s.ServeHTTP(w, r)
	return w
}

func TestEncodingsAndCaching(t *testing.T) {
	s := start(t, "")
	for path, caching := range map[string]string{"/fa/": "no-cache", s.Site.Asset("verdict.wasm"): "immutable"} {
		plain := request(s, path)
		if h := plain.Header(); plain.Code != http.StatusOK || !strings.Contains(h.Get("Cache-Control"), caching) ||
			!strings.HasPrefix(h.Get("Content-Security-Policy"), "default-src 'none'") || h.Get("Vary") == "" {
			t.Errorf("%s: %d %v", path, plain.Code, h)
		}
		for accept, want := range map[string]string{"gzip, br": "br", "br;q=0, gzip;q=0.5": "gzip"} {
			w := request(s, path, "Accept-Encoding", accept)
			if got := w.Header().Get("Content-Encoding"); got != want {
				t.Fatalf("%s, %s: got %q", path, accept, got)
			}
			var r io.Reader = brotli.NewReader(w.Body)
			if want == "gzip" {
				r, _ = gzip.NewReader(w.Body)
			}
			if body, err := io.ReadAll(r); err != nil || !bytes.Equal(body, plain.Body.Bytes()) {
				t.Errorf("%s, %s: the body differs: %v", path, want, err)
			}
			if again := request(s, path, "Accept-Encoding", accept, "If-None-Match", w.Header().Get("ETag")); again.Code != http.StatusNotModified {
				t.Errorf("%s, %s: revalidating gave %d", path, want, again.Code)
			}
		}
	}
}

func TestSubPathWithAndWithoutAProxyCuttingIt(t *testing.T) {
	s := start(t, "https://example.com/tools/darban")
	for path, want := range map[string]int{
		"/tools/darban/fa/": http.StatusOK, "/fa/": http.StatusOK, "/tools/darban/healthz": http.StatusOK,
		"/tools/darban": http.StatusMovedPermanently, "/tools/darban/nothing": http.StatusNotFound,
	} {
		if got := request(s, path).Code; got != want {
			t.Errorf("%s: got %d, want %d", path, got, want)
		}
	}
	if to := request(s, "/fa").Header().Get("Location"); to != "/tools/darban/fa/" {
		t.Errorf("/fa leads to %q", to)
	}
}

func TestServeStopsWhenAsked(t *testing.T) {
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	ctx, stop := context.WithCancel(t.Context())
	s, done := start(t, ""), make(chan error)
	go func() { done <- s.Serve(ctx, listener) }()
	response, err := http.Get("http://" + listener.Addr().String() + "/healthz")
	if err != nil {
		t.Fatal(err)
	}
	response.Body.Close()
	stop()
	if err := <-done; err != nil || response.StatusCode != http.StatusOK {
		t.Errorf("status %d, then %v", response.StatusCode, err)
	}
}
