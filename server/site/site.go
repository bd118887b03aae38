// Package site renders the pages, and serves them with the built assets. All
// that it serves is in one table, which a static export writes out.
package site

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"darban/i18n"
	"darban/robotswasm/msg"
	"darban/web"
	"darban/web/messages"
)

// Options are what the pages depend on.
type Options struct {
	// BaseURL is the site's public address. It may be empty, or only a path.
	BaseURL string
	// Static is set for an export, which has no server behind it.
	Static bool
	// Fetch is set when the server fetches sites for visitors.
	Fetch bool
	// Trap asks for the trap. A Site's Trap says whether it can be had.
	Trap bool
}

// Site is the table of all that is served.
type Site struct {
	Options
	// Origin is the scheme and host of BaseURL, or empty. Base is its path,
	// which starts and ends with a slash.
	Origin, Base string

	assets   map[string]web.Asset
	printers map[i18n.Lang]*i18n.Printer
	pages    []*Page
	files    map[string]*file
}

// New returns a site with its own pages. Others may be added before it serves.
func New(options Options) (*Site, error) {
	assets, err := web.Assets()
	if err != nil {
		return nil, err
	}
	books, err := web.Books()
	if err != nil {
		return nil, err
	}
	s := &Site{Options: options, assets: assets, printers: map[i18n.Lang]*i18n.Printer{}, files: map[string]*file{}}
	if s.Origin, s.Base, err = splitBaseURL(options.BaseURL); err != nil {
		return nil, err
	}
	// Crawlers read robots.txt only at the root, so elsewhere a hit proves nothing.
	s.Trap = s.Trap && !s.Static && s.Base == "/"
	for _, lang := range i18n.Langs {
		s.printers[lang] = messages.Printer(lang)
	}
	s.addTester()
	s.addProse(books)
	s.addEntrances()
	s.addRobots()
	s.addManifests()
	s.AddFile(workerFile, nil, s.worker)
	return s, nil
}

func splitBaseURL(raw string) (origin, base string, err error) {
	u, err := url.Parse(raw)
	absolute := err == nil && (u.Scheme == "http" || u.Scheme == "https") && u.Host != ""
	if err != nil || !absolute && raw != "" && (raw[0] != '/' || u.Host != "") || u.RawQuery != "" || u.Fragment != "" || u.User != nil {
		return "", "", msg.New("server.bad-base-url", msg.Code("url", raw))
	}
	if absolute {
		origin = u.Scheme + "://" + u.Host
	}
	return origin, strings.TrimRight(u.EscapedPath(), "/") + "/", nil
}

// Printer returns the printer for a language.
func (s *Site) Printer(lang i18n.Lang) *i18n.Printer { return s.printers[lang] }

// Asset returns the path of a built file, given its plain name.
func (s *Site) Asset(name string) string {
	asset, ok := s.assets[name]
	if !ok {
		panic("no asset is named " + name)
	}
	return s.Base + assetDir + asset.File
}

// Paths returns every path of the table, below Base, without the assets.
func (s *Site) Paths() []string { return slices.Sorted(maps.Keys(s.files)) }

// Content returns the bytes at one of Paths.
func (s *Site) Content(path string) ([]byte, error) {
	b, err := s.files[path].body()
	if err != nil {
		return nil, err
	}
	return b.plain, nil
}
