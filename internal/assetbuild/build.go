// Package assetbuild turns the sources under web/ and cmd/wasm/ into the
// minified, hashed and compressed files that the server embeds.
package assetbuild

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"sync"

	"github.com/andybalholm/brotli"
	"github.com/natefinch/atomic"
	"golang.org/x/sync/errgroup"

	"darban/internal/pack"
	"darban/web"
)

const (
	distDir = "web/dist"
	// cacheDir keeps compressed files between builds: brotli's best quality
	// takes many seconds on the wasm.
	cacheDir = ".cache/assets"
)

type builder struct {
	quality int
	mu      sync.Mutex
	assets  map[string]web.Asset
	kept    map[string]bool
}

// Run rebuilds web/dist. With quick, it compresses lightly.
func Run(quick bool) error {
	b := &builder{quality: brotli.BestCompression, assets: map[string]web.Asset{}, kept: map[string]bool{".keep": true}}
	if quick {
		b.quality = 4
	}
	if err := os.MkdirAll(cacheDir, 0o755); err != nil {
		return err
	}
	// Styles name the static files by their hashes, so those come first.
	if err := each("web/static/*", b.static); err != nil {
		return err
	}
	var group errgroup.Group
	group.Go(func() error { return each("cmd/wasm/*", b.wasm) })
	group.Go(func() error { return each("web/styles/*", b.style) })
	group.Go(func() error { return each("web/scripts/*.js", b.script) })
	group.Go(b.messages)
	if err := group.Wait(); err != nil {
		return err
	}
	index, err := json.Marshal(b.assets)
	if err != nil {
		return err
	}
	if err := b.write(web.IndexFile, index); err != nil {
		return err
	}
	return each(distDir+"/*", func(path string) error {
		if b.kept[filepath.Base(path)] {
			return nil
		}
		return os.Remove(path)
	})
}

func each(pattern string, do func(path string) error) error {
	paths, err := filepath.Glob(pattern)
	if err != nil {
		return err
	}
	var group errgroup.Group
	for _, path := range paths {
		group.Go(func() error {
			if err := do(path); err != nil {
				return fmt.Errorf("%s: %w", path, err)
			}
			return nil
		})
	}
	return group.Wait()
}

// add stores one asset under its plain name.
func (b *builder) add(name string, data []byte) error {
	data, err := pack.Minify(name, data)
	if err != nil {
		return err
	}
	ext := filepath.Ext(name)
	asset := web.Asset{File: strings.TrimSuffix(name, ext) + "." + pack.Hash(data) + ext, Size: len(data), Compressed: pack.Compressible(name)}
	b.mu.Lock()
	b.assets[name] = asset
	b.mu.Unlock()
	if !asset.Compressed {
		return b.write(asset.File, data)
	}
	cached := filepath.Join(cacheDir, fmt.Sprintf("%s.%d.br", asset.File, b.quality))
	br, err := os.ReadFile(cached)
	if err != nil {
		br = pack.Brotli(data, b.quality)
		if err := atomic.WriteFile(cached, bytes.NewReader(br)); err != nil {
			return err
		}
	}
	if err := b.write(asset.File+".br", br); err != nil {
		return err
	}
	return b.write(asset.File+".gz", pack.Gzip(data))
}

func (b *builder) write(file string, data []byte) error {
	b.mu.Lock()
	b.kept[file] = true
	b.mu.Unlock()
	return os.WriteFile(filepath.Join(distDir, file), data, 0o644)
}
