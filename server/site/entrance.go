package site

import (
	"net/http"
	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/language"

	"darban/i18n"
	"darban/internal/pack"
)

const (
	// notFoundFile is the name that static hosts look for.
	notFoundFile = "404.html"
	// offlinePath is what the service worker shows for a page that it lacks.
	offlinePath = "offline/"
)

// addEntrances adds the pages that a visitor meets without having chosen them.
func (s *Site) addEntrances() {
	s.addEntrance("", "site.tester")
	s.addEntrance(notFoundFile, "site.missing")
	s.addDeadEnd(notFoundFile, "site.missing")
	s.addDeadEnd(offlinePath, "site.unsaved")
}

// addEntrance adds a page that speaks every language, for a path that has none.
func (s *Site) addEntrance(path, key string) {
	page := &Page{Path: path, Langs: i18n.Langs, Unlisted: path != ""}
	s.AddFile(path, nil, func() ([]byte, error) {
		views := make([]*View, len(i18n.Langs))
		for i, lang := range i18n.Langs {
			views[i] = &View{Printer: s.printers[lang], Site: s, Page: page}
			views[i].Describe(key)
		}
		outer := *views[0]
		outer.Data = views
		return execute(&outer, "entrance.html", "dead-end.html")
	})
}

func (s *Site) addDeadEnd(path, key string) {
	s.AddPage(Page{Path: path, Template: "dead-end.html", Unlisted: true, Fill: func(v *View) error {
		v.Describe(key)
		return nil
	}})
}

// acceptedLang returns the first of the site's languages that the browser asks for.
func acceptedLang(r *http.Request) (i18n.Lang, bool) {
	tags, _, _ := language.ParseAcceptLanguage(r.Header.Get("Accept-Language")) // a bad header asks for nothing
	for _, tag := range tags {
		base, _, _ := tag.Raw()
		if lang := i18n.Lang(base.String()); slices.Contains(i18n.Langs, lang) {
			return lang, true
		}
	}
	return "", false
}

// serveNotFound answers in the language of the path, or else of the browser, or else in all.
func (s *Site) serveNotFound(w http.ResponseWriter, r *http.Request, path string) {
	first, _, _ := strings.Cut(path, "/")
	f := s.files[first+"/"+notFoundFile]
	if f == nil {
		w.Header().Add("Vary", "Accept-Language")
		f = s.files[notFoundFile]
		if lang, ok := acceptedLang(r); ok {
			f = s.files[string(lang)+"/"+notFoundFile]
		}
	}
	if b := rendered(w, f); b != nil {
		data, _ := encoded(w, r, b)
		w.Header().Set("Content-Type", pack.MediaType(notFoundFile))
		w.Header().Set("Content-Length", strconv.Itoa(len(data)))
		w.WriteHeader(http.StatusNotFound)
		_, _ = w.Write(data) // the client has gone
	}
}
