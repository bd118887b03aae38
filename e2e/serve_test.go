package e2e

import (
	"net/http"
	"net/http/httptest"
	"testing"

	"darban/server"
)

// newServer returns Darban's handler, with a data folder of its own unless one is given.
func newServer(t testing.TB, config server.Config) *server.Server {
	t.Helper()
	if config.Data == "" {
		config.Data = t.TempDir()
	}
	s, err := server.New(config)
	if err != nil {
		t.Fatalf("%v (has \"make build\" been run?)", err)
	}
	return s
}

// listen serves a handler on loopback until the test ends.
func listen(t testing.TB, handler http.Handler) *httptest.Server {
	t.Helper()
	s := httptest.NewServer(handler)
	t.Cleanup(func() {
		s.CloseClientConnections()
		s.Close()
	})
	return s
}

// serve returns the address of a Darban with default settings, without a final slash.
func serve(t testing.TB) string {
	t.Helper()
	return listen(t, newServer(t, server.Config{})).URL
}
