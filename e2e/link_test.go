package e2e

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"testing"

	"darban/internal/pack"
	"darban/server"
)

// link stands between the browser and a site. What answers behind it can be changed.
type link struct {
	*httptest.Server
	mu      sync.Mutex
	handler http.Handler
	bodies  map[string]int
}

func newLink(t testing.TB, handler http.Handler) *link {
	l := &link{handler: handler, bodies: map[string]int{}}
	l.Server = listen(t, l)
	return l
}

func (l *link) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	l.mu.Lock()
	handler := l.handler
	l.mu.Unlock()
	handler.ServeHTTP(&bodyCounter{w, sync.OnceFunc(func() {
		l.mu.Lock()
		defer l.mu.Unlock()
		l.bodies[r.URL.Path]++
	})}, r)
}

// become changes what answers, and forgets the downloads so far.
func (l *link) become(handler http.Handler) {
	l.mu.Lock()
	defer l.mu.Unlock()
	l.handler, l.bodies = handler, map[string]int{}
}

// downloads returns how often each path has been answered with a body.
func (l *link) downloads() map[string]int {
	l.mu.Lock()
	defer l.mu.Unlock()
	return maps.Clone(l.bodies)
}

type bodyCounter struct {
	http.ResponseWriter
	count func()
}

func (c *bodyCounter) Write(data []byte) (int, error) {
	c.count()
	return c.ResponseWriter.Write(data)
}

func (c *bodyCounter) Unwrap() http.ResponseWriter { return c.ResponseWriter }

// neverAnswer is a throttled link: it accepts a request and says nothing.
func neverAnswer(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() }

func dropConnection(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// plainReply returns a handler's answer to a bare GET, so with no compression.
func plainReply(handler http.Handler, path string) *httptest.ResponseRecorder {
	w := httptest.NewRecorder()
	handler.ServeHTTP(w, httptest.NewRequest(http.MethodGet, path, nil))
	return w
}

// spoil answers for the paths that hold part with what is left of the body by change.
func spoil(handler http.Handler, part string, change func(http.Header, []byte) []byte) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if !strings.Contains(r.URL.Path, part) {
			handler.ServeHTTP(w, r)
			return
		}
		reply := plainReply(handler, r.URL.Path)
		maps.Copy(w.Header(), reply.Header())
		_, _ = w.Write(change(w.Header(), reply.Body.Bytes())) // the browser may have gone
	}
}

// isNextBuild is true in a page of nextBuild.
const isNextBuild = `getComputedStyle(document.body).getPropertyValue("--build") === "next"`

// nextBuild serves what a later build would: a new style sheet and a new verdict
// module under new names, pages that name them, and a service worker to match.
func nextBuild(t testing.TB, darban *server.Server) http.HandlerFunc {
	t.Helper()
	changed, renames := map[string]*httptest.ResponseRecorder{}, []string{}
	for name, addition := range map[string]string{"site.css": "body{--build:next}", "verdict.wasm": "\x00\x05\x04next"} {
		reply := plainReply(darban, darban.Site.Asset(name))
		old := pack.Hash(reply.Body.Bytes())
		reply.Body.WriteString(addition)
		renames = append(renames, old, pack.Hash(reply.Body.Bytes()))
		changed[strings.NewReplacer(renames...).Replace(darban.Site.Asset(name))] = reply
	}
	assets := strings.NewReplacer(renames...)
	for _, path := range darban.Site.Paths() {
		reply := plainReply(darban, "/"+path)
		old := reply.Body.String()
		reply.Body.Reset()
		reply.Body.WriteString(assets.Replace(old))
		changed["/"+path], renames = reply, append(renames, pack.Hash([]byte(old)), pack.Hash(reply.Body.Bytes()))
	}
	worker := changed["/sw.js"].Body
	text := regexp.MustCompile(`version"?:"`).ReplaceAllString(strings.NewReplacer(renames...).Replace(worker.String()), "${0}next")
	worker.Reset()
	worker.WriteString(text)
	return func(w http.ResponseWriter, r *http.Request) {
		reply := changed[r.URL.Path]
		switch {
		case reply != nil:
			maps.Copy(w.Header(), reply.Header())
			w.Header().Set("Content-Length", strconv.Itoa(reply.Body.Len()))
			w.Header().Del("ETag")
			_, _ = w.Write(reply.Body.Bytes()) // the browser may have gone
		case assets.Replace(r.URL.Path) != r.URL.Path:
			http.NotFound(w, r)
		default:
			darban.ServeHTTP(w, r)
		}
	}
}
