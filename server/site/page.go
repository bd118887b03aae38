package site

import (
	"bytes"
	"html/template"
	"strings"

	"darban/i18n"
	"darban/robotswasm/msg"
	"darban/web"
)

// Page is one page, in each of its languages.
type Page struct {
	// Path follows the language: "radar/" is served at /fa/radar/ and so on.
	Path string
	// Langs is nil for every language.
	Langs []i18n.Lang
	// Template is a file of web/templates that defines "main", and may define "head".
	Template string
	// Styles and Scripts name the assets that it needs beside the site's own.
	Styles, Scripts []string
	// Stamp is nil for a page that never changes. Otherwise the page is
	// rendered again whenever Stamp returns something new.
	Stamp func() string
	// Unlisted keeps the page out of the sitemap and of search engines.
	Unlisted bool
	// Fill sets the view's Title, Description and Data.
	Fill func(*View) error
}

// in returns the page's path in a language, below Base.
func (p *Page) in(lang i18n.Lang) string { return string(lang) + "/" + p.Path }

// View is what a template sees.
type View struct {
	*i18n.Printer
	Site               *Site
	Page               *Page
	Title, Description string
	Data               any
	// Schema adds to, or replaces, the properties of the page's structured data.
	Schema map[string]any
}

// AddPage adds a page to the site.
func (s *Site) AddPage(p Page) {
	if p.Langs == nil {
		p.Langs = i18n.Langs
	}
	s.pages = append(s.pages, &p)
	for _, lang := range p.Langs {
		s.AddFile(p.in(lang), p.Stamp, func() ([]byte, error) { return s.render(&p, lang) })
	}
}

func (s *Site) render(p *Page, lang i18n.Lang) ([]byte, error) {
	view := &View{Printer: s.printers[lang], Site: s, Page: p}
	if err := p.Fill(view); err != nil {
		return nil, err
	}
	return execute(view, "layout.html", p.Template)
}

// execute runs the first template, which may call what the second defines.
func execute(view *View, outer, inner string) ([]byte, error) {
	t, err := template.ParseFS(web.Templates, "templates/"+outer, "templates/"+inner, "templates/common.html")
	if err != nil {
		return nil, err
	}
	var out bytes.Buffer
	err = t.Execute(&out, view)
	return out.Bytes(), err
}

// Describe sets Title and Description from the messages key.title and key.description.
func (v *View) Describe(key string) {
	v.Title, v.Description = v.T(key+".title"), v.T(key+".description")
}

// Link returns the address of a page in the view's language.
func (v *View) Link(path string) string { return v.Site.Base + string(v.Lang) + "/" + path }

// H words the message with this key as HTML.
func (v *View) H(key string, args ...msg.Arg) template.HTML { return v.HTML(msg.New(key, args...)) }

// HTML words a message with its code isolated, and links the guide if it names a chapter.
func (v *View) HTML(m msg.Message) template.HTML {
	var out strings.Builder
	for _, span := range v.Spans(m) {
		if text := template.HTMLEscapeString(span.Text); span.Code {
			out.WriteString(`<code dir="ltr">` + text + `</code>`)
		} else {
			out.WriteString(text)
		}
	}
	for _, link := range v.GuideLinks(m) {
		out.WriteString(` <a class="more" lang="` + string(link.Lang) + `" href="` + template.HTMLEscapeString(v.Site.Base+link.Path) + `">` + link.Text + `</a>`)
	}
	return template.HTML(out.String())
}
