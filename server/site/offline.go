package site

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"darban/i18n"
	"darban/internal/pack"
)

const workerFile = "sw.js"

// release is what web/scripts/offline/release.js reads. Paths are below Base.
type release struct {
	Version string          `json:"version"`
	Sets    map[string]*set `json:"sets"`
	// Live lists what changes between releases, and so is no part of Version.
	Live []string `json:"live"`
}

// set is what one feature needs offline. Files maps a path to its content's hash.
type set struct {
	Assets []string          `json:"assets"`
	Files  map[string]string `json:"files"`
}

// worker returns the service worker. A browser takes any change in it for a new release.
func (s *Site) worker() ([]byte, error) {
	r := release{Sets: map[string]*set{}, Live: []string{}}
	for _, name := range []string{"guide", "tester", "live"} {
		r.Sets[name] = &set{Assets: []string{}, Files: map[string]string{}}
	}
	s.listAssets(&r)
	if err := s.listFiles(&r); err != nil {
		return nil, err
	}
	code := s.Asset("offline.js")
	contents, _ := json.Marshal(r) // it holds only strings
	r.Version = pack.Hash(append(contents, code...))
	data, err := json.Marshal(r)
	return fmt.Appendf(nil, "self.release=%s;importScripts(%q);", data, code), err
}

func (s *Site) listAssets(r *release) {
	for _, name := range slices.Sorted(maps.Keys(s.assets)) {
		into, url := r.Sets["guide"], s.Asset(name)
		switch {
		case name == "offline.js": // the browser keeps a worker's own code
			continue
		case strings.HasSuffix(name, ".wasm"):
			into, url = r.Sets["tester"], s.wasm(name).URL
		case name == "worker.js", strings.HasPrefix(name, "tester."), strings.HasPrefix(name, "messages-"):
			into = r.Sets["tester"]
		}
		into.Assets = append(into.Assets, strings.TrimPrefix(url, s.Base))
	}
}

func (s *Site) listFiles(r *release) error {
	for _, path := range s.Paths() {
		f, into := s.files[path], r.Sets["guide"]
		switch {
		case path == workerFile, path == robotsFile, path == sitemapFile, strings.HasSuffix(path, notFoundFile):
			continue
		case f.stamp != nil:
			r.Live = append(r.Live, path)
			if strings.HasSuffix(path, "/") {
				r.Sets["live"].Files[path] = ""
			}
			continue
		case slices.Contains(i18n.Langs, i18n.Lang(strings.TrimSuffix(path, "/"))):
			into = r.Sets["tester"]
		}
		b, err := f.body()
		if err != nil {
			return err
		}
		into.Files[path] = b.hash
	}
	return nil
}
