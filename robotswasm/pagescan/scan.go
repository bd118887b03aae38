// Package pagescan finds what a page tells crawlers, and what it needs in order
// to be drawn. It reads the HTML as served and runs no script. The browser's
// modules do not import it, because an HTML tokenizer is a large download.
package pagescan

import (
	"slices"
	"strings"

	"golang.org/x/net/html"

	"darban/robotswasm/catalog"
)

// MaxResources is how many different resources of one page are kept.
const MaxResources = 2000

// Page is what a scan found.
type Page struct {
	// Noindex is the first meta tag that keeps the page out of the agent's index, or nil.
	Noindex *Meta
	// Base is the href of the first base element.
	Base string
	// Resources are the styles, scripts and images, as written and in order.
	Resources []string
	// More is set when there were more than MaxResources.
	More bool
}

type scanner struct {
	Page
	names []string
	seen  map[string]bool
}

// Scan reads a page, which must be UTF-8, for one agent.
func Scan(src string, agent catalog.Agent) Page {
	s := scanner{names: namesOf(agent), seen: map[string]bool{}}
	tokens := html.NewTokenizer(strings.NewReader(src))
	attr := map[string]string{}
	templates := 0 // what a template holds is inert
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		name, more := tokens.TagName()
		switch tag := string(name); {
		case tag == "template" && kind == html.EndTagToken:
			templates = max(0, templates-1)
		case tag == "template":
			templates++
		case tag == "noscript":
			// Crawlers that run no script read it, and lazy loaders keep the true image there.
			tokens.NextIsNotRawText()
		case templates > 0:
		case tag == "style" && kind == html.StartTagToken:
			if tokens.Next() == html.TextToken {
				s.addStyle(string(tokens.Text()))
			}
		case more:
			attributes(tokens, attr)
			s.element(tag, attr)
		}
	}
	return s.Page
}

var readAttributes = []string{
	"name", "content", "href", "rel", "as", "src", "srcset", "data-src", "data-srcset", "data-lazy-src", "poster", "style",
}

// attributes fills found. It keeps the first of a repeated attribute, as browsers do.
func attributes(tokens *html.Tokenizer, found map[string]string) {
	clear(found)
	for more := true; more; {
		var key, value []byte
		key, value, more = tokens.TagAttr()
		if i := slices.Index(readAttributes, string(key)); i >= 0 {
			if _, repeated := found[readAttributes[i]]; !repeated {
				found[readAttributes[i]] = string(value)
			}
		}
	}
}

func (s *scanner) element(tag string, attr map[string]string) {
	if style := attr["style"]; strings.Contains(style, "(") {
		s.addStyle(style)
	}
	switch tag {
	case "meta":
		name := strings.ToLower(strings.TrimSpace(attr["name"]))
		if s.Noindex == nil && slices.Contains(s.names, name) && saysNoindex(attr["content"], s.names) {
			s.Noindex = &Meta{attr["name"], attr["content"]}
		}
	case "base":
		if s.Base == "" {
			s.Base = attr["href"]
		}
	case "link":
		if loadsResource(attr["rel"], attr["as"]) {
			s.add(attr["href"])
		}
	case "script":
		s.add(attr["src"])
	case "video":
		s.add(attr["poster"])
	case "img":
		s.add(attr["src"])
		s.add(attr["data-src"])
		s.add(attr["data-lazy-src"])
		fallthrough
	case "source":
		s.addSet(attr["srcset"])
		s.addSet(attr["data-srcset"])
	}
}

func loadsResource(rel, as string) bool {
	rels := strings.Fields(strings.ToLower(rel))
	return slices.Contains(rels, "stylesheet") || slices.Contains(rels, "modulepreload") ||
		slices.Contains(rels, "preload") && slices.Contains([]string{"style", "script", "image"}, strings.ToLower(as))
}

func (s *scanner) add(link string) {
	link = strings.TrimSpace(link)
	switch {
	case link == "", link[0] == '#', strings.HasPrefix(link, "data:"), s.seen[link]:
	case len(s.Resources) == MaxResources:
		s.More = true
	default:
		s.seen[link] = true
		s.Resources = append(s.Resources, link)
	}
}

// addSet reads a srcset, whose URLs end at white space and may hold commas.
func (s *scanner) addSet(set string) {
	const space = " \t\r\n\f"
	for set != "" {
		set = strings.TrimLeft(set, space+",")
		end := strings.IndexAny(set, space)
		if end < 0 {
			end = len(set)
		}
		link := set[:end]
		if set = set[end:]; !strings.HasSuffix(link, ",") {
			_, set, _ = strings.Cut(set, ",")
		}
		s.add(strings.TrimRight(link, ","))
	}
}
