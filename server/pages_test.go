package server_test

import (
	"encoding/json"
	"encoding/xml"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"golang.org/x/net/html"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/lint"
	"darban/robotswasm/share"
	"darban/server"
)

// element is a tag's attributes, with its name under "" and its first text under "#text".
type element map[string]string

type document []element

// find returns the elements whose attribute has this value.
func (d document) find(attribute, value string) document {
	return slices.DeleteFunc(slices.Clone(d), func(e element) bool { return e[attribute] != value })
}

// one returns an attribute of the only element that find returns, or "".
func (d document) one(attribute, value, wanted string) string {
	if found := d.find(attribute, value); len(found) == 1 {
		return found[0][wanted]
	}
	return ""
}

// documents parses every page of the site, by its path from the host's root.
func documents(t *testing.T, s *server.Server) map[string]document {
	t.Helper()
	all := map[string]document{}
	for _, path := range s.Site.Paths() {
		reply := request(s, s.Site.Base+path)
		if reply.Code != http.StatusOK {
			t.Errorf("%s: %d", path, reply.Code)
		}
		if !strings.HasPrefix(reply.Header().Get("Content-Type"), "text/html") {
			continue
		}
		root, _ := html.Parse(reply.Body) // a buffer never fails
		for n := range root.Descendants() {
			if n.Type != html.ElementNode {
				continue
			}
			e := element{"": n.Data}
			for _, a := range n.Attr {
				e[a.Key] = a.Val
			}
			if n.FirstChild != nil && n.FirstChild.Type == html.TextNode {
				e["#text"] = n.FirstChild.Data
			}
			all[s.Site.Base+path] = append(all[s.Site.Base+path], e)
		}
	}
	return all
}

// deadEnd says why a link on this site leads nowhere, or returns "".
func deadEnd(s *server.Server, all map[string]document, to *url.URL) string {
	target, isPage := all[to.Path]
	switch {
	case !strings.HasPrefix(to.Path, s.Site.Base):
		return "it leaves the base path"
	case to.Path == "/api/trap/" && s.Site.Trap:
	case !isPage:
		// An export holds each wasm module as FILE.gz.
		if code := request(s, strings.TrimSuffix(to.Path, ".gz")).Code; code != http.StatusOK {
			return http.StatusText(code)
		}
	case to.Fragment == "" || len(target.find("id", to.Fragment)) == 1:
	case len(target.find("id", "tester")) == 0:
		return "no one element has that id"
	case to.Fragment == "findings": // the tools draw it, and a browser test follows the link
	case !strings.HasPrefix(to.Fragment, "agent="):
		if _, err := share.Decode("#" + to.Fragment); err != nil {
			return err.Error()
		}
	}
	return ""
}

func TestNoLinkIsDead(t *testing.T) {
	for _, config := range []server.Config{{}, {NoTrap: true}, {BaseURL: "https://example.com/web/darban/", Static: true}} {
		config.Data = t.TempDir()
		s, err := server.New(config)
		if err != nil {
			t.Fatal(err)
		}
		all, seen := documents(t, s), map[string]bool{}
		for path, elements := range all {
			for _, e := range elements {
				to, err := (&url.URL{Scheme: "https", Host: "example.com", Path: path}).Parse(e["href"] + e["src"])
				switch {
				case err != nil, to.Host != "example.com" && e[""] != "a":
					t.Errorf("%s: %v is broken, or loads from another host", path, e)
				case to.Host == "example.com" && !seen[to.String()]:
					seen[to.String()] = true
					if why := deadEnd(s, all, to); why != "" {
						t.Errorf("%s leads to %.100s: %s (trap: %t)", path, to, why, s.Site.Trap)
					}
				}
			}
		}
	}
}

func TestEveryPageDescribesItself(t *testing.T) {
	const origin = "https://example.com"
	s := start(t, origin+"/darban/")
	all, titles := documents(t, s), map[string]string{}
	var sitemap struct {
		URLs []string `xml:"url>loc"`
	}
	if err := xml.Unmarshal(request(s, "/darban/sitemap.xml").Body.Bytes(), &sitemap); err != nil {
		t.Fatal(err)
	}
	listed := 0
	for path, d := range all {
		title, lang := d.one("", "title", "#text"), i18n.Lang(d.one("", "html", "lang"))
		if title == "" || d.one("name", "description", "content") == "" || d.one("", "html", "dir") != lang.Dir() {
			t.Errorf("%s lacks a title, a description or its direction", path)
		}
		if d.one("name", "robots", "content") == "noindex" || path == s.Site.Base {
			continue
		}
		if listed++; !slices.Contains(sitemap.URLs, origin+path) || d.one("rel", "canonical", "href") != origin+path {
			t.Errorf("%s is not in the sitemap, or not its own canonical", path)
		}
		if other := titles[title]; other != "" {
			t.Errorf("%s has the title of %s", path, other)
		}
		titles[title] = path
		var data struct{ URL, InLanguage string }
		if err := json.Unmarshal([]byte(d.one("type", "application/ld+json", "#text")), &data); err != nil || data.URL != origin+path || data.InLanguage != string(lang) {
			t.Errorf("%s has the structured data %+v: %v", path, data, err)
		}
		translations := d.find("rel", "alternate")
		for _, e := range translations {
			if all[strings.TrimPrefix(e["href"], origin)].find("rel", "alternate").one("hreflang", string(lang), "href") != origin+path {
				t.Errorf("%s does not lead back to %s", e["href"], path)
			}
		}
		if len(translations) < len(i18n.GuideLangs) {
			t.Errorf("%s names %d translations", path, len(translations))
		}
	}
	if listed != len(sitemap.URLs) {
		t.Errorf("the sitemap has %d addresses for %d pages", len(sitemap.URLs), listed)
	}
}

func TestRobotsClosesOnlyTheTrap(t *testing.T) {
	s := start(t, "")
	text := request(s, "/robots.txt").Body.String()
	if !strings.Contains(text, "\nSitemap: http://example.com/sitemap.xml\n") {
		t.Errorf("with no base URL, the request's host should name the sitemap:\n%s", text)
	}
	for _, finding := range lint.Lint(robotswasm.Parse(text)).Findings {
		t.Errorf("line %d: %s", finding.Line, finding.Check.Name)
	}
	matcher := robotswasm.Parse(text).Matcher(catalog.Lookup(catalog.Default).Agent().Agent)
	for _, path := range append(s.Site.Paths(), "api/trap/") {
		if matcher.Decide("/"+path).Allowed == (path == "api/trap/") {
			t.Errorf("%s has the wrong verdict", path)
		}
	}
}

func TestTheVisitorsLanguage(t *testing.T) {
	s := start(t, "")
	for _, c := range []struct{ path, accept, want string }{
		{"/ar/guide/nothing/", "fa", "ar"}, {"/nothing", "de, ar-EG;q=0.8, en;q=0.5", "ar"}, {"/assets/old.js", "en-GB", "en"}, {"/fa/%00", "", "fa"},
	} {
		w := request(s, c.path, "Accept-Language", c.accept)
		if body := w.Body.String(); w.Code != http.StatusNotFound || !strings.Contains(body, `<html lang="`+c.want) || !strings.Contains(body, "noindex") {
			t.Errorf("%+v: %d %.80s", c, w.Code, body)
		}
	}
	for accept, want := range map[string]string{"fa-IR,en;q=0.5": "/fa/", "ar": "/ar/", "de": "", ";;;": ""} {
		if got := request(s, "/", "Accept-Language", accept).Header().Get("Location"); got != want {
			t.Errorf("%q leads to %q", accept, got)
		}
	}
}

func BenchmarkChapter(b *testing.B) {
	s, err := server.New(server.Config{Data: b.TempDir()})
	if err != nil {
		b.Fatal(err)
	}
	for b.Loop() {
		request(s, "/fa/guide/matching/", "Accept-Encoding", "br")
	}
}
