package site

import (
	"fmt"
	"html"
	"net/http"
	"strings"

	"darban/server/trap"
)

const (
	robotsFile  = "robots.txt"
	sitemapFile = "sitemap.xml"
)

func (s *Site) addRobots() {
	for _, name := range []string{robotsFile, sitemapFile} {
		s.files[name] = s.crawlerFile(name, s.Origin)
	}
}

// forHost stands in for a missing base URL, since both files need whole
// addresses. The result is never kept: the Host header is the client's word.
func (s *Site) forHost(r *http.Request, name string) *file {
	if r.Host == "" {
		return s.files[name]
	}
	scheme := "http://"
	if r.Header.Get("X-Forwarded-Proto") == "https" {
		scheme = "https://"
	}
	return s.crawlerFile(name, scheme+r.Host)
}

func (s *Site) crawlerFile(name, origin string) *file {
	write := s.robots
	if name == sitemapFile {
		write = s.sitemap
	}
	return &file{name: name, render: func() ([]byte, error) { return []byte(write(origin)), nil }}
}

func (s *Site) robots(origin string) string {
	text := "User-agent: *\nDisallow: " + s.Base + trap.Path + "\n"
	if origin != "" {
		text += "\nSitemap: " + origin + s.Base + sitemapFile + "\n"
	}
	return text
}

func (s *Site) sitemap(origin string) string {
	var out strings.Builder
	out.WriteString(`<?xml version="1.0" encoding="UTF-8"?>` + "\n" +
		`<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">` + "\n")
	for _, p := range s.pages {
		if p.Unlisted {
			continue
		}
		for _, lang := range p.Langs {
			fmt.Fprintf(&out, "<url><loc>%s</loc>", html.EscapeString(origin+s.Base+p.in(lang)))
			for _, other := range s.alternates(origin, p) {
				fmt.Fprintf(&out, `<xhtml:link rel="alternate" hreflang="%s" href="%s"/>`, other.Lang, html.EscapeString(other.Href))
			}
			out.WriteString("</url>\n")
		}
	}
	return out.String() + "</urlset>\n"
}
