package site

import (
	"maps"
	"slices"
	"strings"

	"darban/i18n"
)

// Link is an entry of a menu, or a translation of a page.
type Link struct {
	Text, Href string
	Lang       i18n.Lang
	// Current is the value of aria-current, or empty.
	Current string
}

// Menu returns links to those of the named sections that the site has.
func (v *View) Menu(sections ...string) []Link {
	var links []Link
	for _, section := range sections {
		path := strings.TrimPrefix(section+"/", "tester/")
		if v.Site.files[string(v.Lang)+"/"+path] == nil {
			continue
		}
		link := Link{Text: v.T("site.nav." + section), Href: v.Link(path)}
		if path == v.Page.Path {
			link.Current = "page"
		} else if path != "" && strings.HasPrefix(v.Page.Path, path) {
			link.Current = "true"
		}
		links = append(links, link)
	}
	return links
}

// Languages returns the language switch. It keeps the page where it can, and
// otherwise leads to the page's section or to the tester.
func (v *View) Languages() []Link {
	section, _, _ := strings.Cut(v.Page.Path, "/")
	links := make([]Link, len(i18n.Langs))
	for i, lang := range i18n.Langs {
		path := string(lang) + "/"
		switch {
		case v.Page.Unlisted:
		case slices.Contains(v.Page.Langs, lang):
			path += v.Page.Path
		case v.Site.files[path+section+"/"] != nil:
			path += section + "/"
		}
		links[i] = Link{Text: lang.Name(), Href: v.Site.Base + path, Lang: lang}
		if lang == v.Lang {
			links[i].Current = "true"
		}
	}
	return links
}

// Canonical returns the page's own address. It is only a path when the site
// does not know its host.
func (v *View) Canonical() string { return v.Site.Origin + v.Link(v.Page.Path) }

// Alternates returns the page's translations for search engines.
func (v *View) Alternates() []Link { return v.Site.alternates(v.Site.Origin, v.Page) }

func (s *Site) alternates(origin string, p *Page) []Link {
	var links []Link
	for _, lang := range p.Langs {
		links = append(links, Link{Lang: lang, Href: origin + s.Base + p.in(lang)})
	}
	if p.Path == "" {
		links = append(links, Link{Lang: "x-default", Href: origin + s.Base})
	}
	return links
}

// StructuredData describes the page in the terms of schema.org.
func (v *View) StructuredData() map[string]any {
	data := map[string]any{
		"@context": "https://schema.org", "@type": "WebPage", "url": v.Canonical(),
		"name": v.Title, "description": v.Description, "inLanguage": v.Lang,
		"isPartOf": map[string]any{"@type": "WebSite", "name": v.T("site.name"), "url": v.Site.Origin + v.Site.Base},
	}
	if v.Page.Path == "" {
		data["@type"], data["applicationCategory"], data["isAccessibleForFree"] = "WebApplication", "DeveloperApplication", true
	}
	maps.Copy(data, v.Schema)
	return data
}

// Policy returns the Content-Security-Policy, for a page that must carry its own.
func (*Site) Policy() string { return Policy }
