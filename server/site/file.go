package site

import (
	"strings"
	"sync"

	"darban/internal/pack"
)

// pageQuality is brotli's quality for what is compressed while a visitor waits.
const pageQuality = 5

// file is one entry of the table. It is rendered when first asked for, and
// again only when its stamp changes.
type file struct {
	name   string // gives the media type
	render func() ([]byte, error)
	stamp  func() string

	mu   sync.Mutex
	kept *body
}

// body is compressed only when a client asks for that form: an export and the
// service worker's list need neither.
type body struct {
	plain       []byte
	br, gz      func() []byte
	hash, stamp string
}

// AddFile serves what render returns at a path below Base. With a stamp, it is
// rendered again whenever the stamp changes; with nil, only once.
func (s *Site) AddFile(path string, stamp func() string, render func() ([]byte, error)) {
	name := path
	if path == "" || strings.HasSuffix(path, "/") {
		name += "index.html"
	}
	s.files[path] = &file{name: name, render: render, stamp: stamp}
}

func (f *file) body() (*body, error) {
	stamp := ""
	if f.stamp != nil {
		stamp = f.stamp()
	}
	f.mu.Lock()
	defer f.mu.Unlock()
	if f.kept != nil && f.kept.stamp == stamp {
		return f.kept, nil
	}
	data, err := f.render()
	if err == nil {
		data, err = pack.Minify(f.name, data)
	}
	if err != nil {
		return nil, err
	}
	f.kept = &body{
		plain: data, hash: pack.Hash(data), stamp: stamp,
		br: sync.OnceValue(func() []byte { return pack.Brotli(data, pageQuality) }),
		gz: sync.OnceValue(func() []byte { return pack.Gzip(data) }),
	}
	return f.kept, nil
}
