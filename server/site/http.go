package site

import (
	"bytes"
	"io"
	"log/slog"
	"net/http"
	"strconv"
	"strings"
	"time"

	"darban/internal/pack"
	"darban/web"
)

// assetDir is where the built files are served, below Base.
const assetDir = "assets/"

// Policy is the Content-Security-Policy of every page. It names no other host.
const Policy = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; img-src 'self'; " +
	"font-src 'self'; connect-src 'self'; manifest-src 'self'; worker-src 'self'; base-uri 'none'; form-action 'none'"

// ServeHTTP serves the table and the assets. Base is already cut from the path.
func (s *Site) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	if r.Method != http.MethodGet && r.Method != http.MethodHead {
		w.Header().Set("Allow", "GET, HEAD")
		http.Error(w, http.StatusText(http.StatusMethodNotAllowed), http.StatusMethodNotAllowed)
		return
	}
	path := strings.TrimPrefix(r.URL.Path, "/")
	if name, ok := strings.CutPrefix(path, assetDir); ok {
		for _, asset := range s.assets {
			if asset.File == name {
				serveAsset(w, r, asset)
				return
			}
		}
	}
	s.servePath(w, r, path)
}

func (s *Site) servePath(w http.ResponseWriter, r *http.Request, path string) {
	if path == "" {
		w.Header().Add("Vary", "Accept-Language")
		if lang, ok := acceptedLang(r); ok {
			http.Redirect(w, r, s.Base+string(lang)+"/", http.StatusFound)
			return
		}
	}
	switch {
	case s.Origin == "" && (path == robotsFile || path == sitemapFile):
		serveFile(w, r, s.forHost(r, path))
	case s.files[path] != nil:
		serveFile(w, r, s.files[path])
	case s.files[path+"/"] != nil:
		http.Redirect(w, r, s.Base+path+"/", http.StatusMovedPermanently)
	default:
		s.serveNotFound(w, r, path)
	}
}

// rendered returns a file's body, or answers with the failure and returns nil.
func rendered(w http.ResponseWriter, f *file) *body {
	b, err := f.body()
	if err != nil {
		slog.Error("a page could not be rendered", "page", f.name, "error", err)
		http.Error(w, http.StatusText(http.StatusInternalServerError), http.StatusInternalServerError)
	}
	return b
}

// encoded returns the form of a body that the client accepts, and its name.
func encoded(w http.ResponseWriter, r *http.Request, b *body) ([]byte, string) {
	data, encoding := b.plain, negotiate(w, r)
	switch encoding {
	case "br":
		data = b.br()
	case "gzip":
		data = b.gz()
	}
	w.Header().Set("Cache-Control", "no-cache")
	return data, encoding
}

func serveFile(w http.ResponseWriter, r *http.Request, f *file) {
	b := rendered(w, f)
	if b == nil {
		return
	}
	data, encoding := encoded(w, r, b)
	label(w, r, f.name, b.hash+encoding, int64(len(data)))
	if r.Header.Get("Range")+r.Header.Get("If-None-Match")+r.Header.Get("If-Match") != "" {
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(data))
		return
	}
	// One write costs much less than ServeContent's copying.
	_, _ = w.Write(data) // the client has gone
}

func serveAsset(w http.ResponseWriter, r *http.Request, asset web.Asset) {
	w.Header().Set("Cache-Control", "public, max-age=31536000, immutable")
	encoding := ""
	if asset.Compressed {
		encoding = negotiate(w, r)
	}
	content, size := asset.Open(encoding)
	if seeker, ok := content.(io.ReadSeeker); ok {
		label(w, r, asset.File, asset.File+encoding, size)
		http.ServeContent(w, r, "", time.Time{}, seeker)
		return
	}
	w.Header().Set("Content-Type", pack.MediaType(asset.File))
	w.Header().Set("Content-Length", strconv.FormatInt(size, 10))
	_, _ = io.Copy(w, content) // the client has gone
}

// label sets the headers that describe a body.
func label(w http.ResponseWriter, r *http.Request, name, tag string, size int64) {
	h := w.Header()
	h.Set("Content-Type", pack.MediaType(name))
	h.Set("ETag", `"`+tag+`"`)
	if r.Header.Get("Range") == "" {
		// ServeContent leaves the length out of an encoded reply.
		h.Set("Content-Length", strconv.FormatInt(size, 10))
	}
}

// negotiate picks the best encoding that the client accepts and announces it.
func negotiate(w http.ResponseWriter, r *http.Request) string {
	w.Header().Add("Vary", "Accept-Encoding")
	best := ""
	for offer := range strings.SplitSeq(r.Header.Get("Accept-Encoding"), ",") {
		name, weight, weighted := strings.Cut(strings.ReplaceAll(offer, " ", ""), ";q=")
		if refused := weighted && strings.Trim(weight, "0.") == ""; !refused && (name == "br" || name == "gzip" && best == "") {
			best = name
		}
	}
	if best != "" {
		w.Header().Set("Content-Encoding", best)
	}
	return best
}
