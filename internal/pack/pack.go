// Package pack prepares bytes for the wire: it minifies, hashes and compresses.
// The asset builder uses it at full effort, and the server for rendered pages.
package pack

import (
	"bytes"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"io"
	"path"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
	"github.com/klauspost/compress/gzip"
	"github.com/tdewolff/minify/v2"
	"github.com/tdewolff/minify/v2/css"
	"github.com/tdewolff/minify/v2/html"
	"github.com/tdewolff/minify/v2/js"
	"github.com/tdewolff/minify/v2/json"
	"github.com/tdewolff/minify/v2/svg"
)

// MediaType returns the Content-Type for a file name. The mime package would
// consult the host's tables, which differ from one machine to the next.
func MediaType(name string) string {
	switch path.Ext(name) {
	case ".html":
		return "text/html; charset=utf-8"
	case ".css":
		return "text/css; charset=utf-8"
	case ".js":
		return "text/javascript; charset=utf-8"
	case ".txt":
		return "text/plain; charset=utf-8"
	case ".json":
		return "application/json"
	case ".webmanifest":
		return "application/manifest+json"
	case ".xml":
		return "application/xml"
	case ".wasm":
		return "application/wasm"
	case ".svg":
		return "image/svg+xml"
	case ".png":
		return "image/png"
	case ".woff2":
		return "font/woff2"
	}
	return "application/octet-stream"
}

var minifier = sync.OnceValue(func() *minify.M {
	m := minify.New()
	m.Add("text/html", &html.Minifier{KeepDocumentTags: true, KeepEndTags: true, KeepQuotes: true, KeepDefaultAttrVals: true})
	m.AddFunc("text/css", css.Minify)
	m.AddFunc("text/javascript", js.Minify)
	m.AddFunc("application/json", json.Minify)
	m.AddFunc("image/svg+xml", svg.Minify)
	return m
})

// Minify shrinks a file of a kind that can be shrunk, and returns others as they are.
func Minify(name string, data []byte) ([]byte, error) {
	mediaType, _, _ := strings.Cut(MediaType(name), ";")
	small, err := minifier().Bytes(mediaType, data)
	if errors.Is(err, minify.ErrNotExist) {
		return data, nil
	}
	return small, err
}

// Hash returns a short name for the content.
func Hash(data []byte) string {
	sum := sha256.Sum256(data)
	return hex.EncodeToString(sum[:6])
}

// Compressible reports whether the file's format leaves anything to compress.
func Compressible(name string) bool {
	ext := path.Ext(name)
	return ext != ".woff2" && ext != ".png"
}

// Brotli compresses at a quality from 0 to 11.
func Brotli(data []byte, quality int) []byte {
	// A window no larger than the data keeps the encoder's memory small.
	window := 16
	for window < 24 && 1<<window < len(data) {
		window++
	}
	var out bytes.Buffer
	return compress(&out, brotli.NewWriterOptions(&out, brotli.WriterOptions{Quality: quality, LGWin: window}), data)
}

// Gzip compresses at the best level.
func Gzip(data []byte) []byte {
	var out bytes.Buffer
	w, _ := gzip.NewWriterLevel(&out, gzip.BestCompression) // fails only on a bad level
	return compress(&out, w, data)
}

func compress(out *bytes.Buffer, w io.WriteCloser, data []byte) []byte {
	_, _ = w.Write(data) // a bytes.Buffer takes every write
	_ = w.Close()
	return bytes.Clone(out.Bytes())
}
