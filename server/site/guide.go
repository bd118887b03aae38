package site

import (
	"encoding/json"

	"darban/i18n"
	"darban/robotswasm/msg"
	"darban/web"
)

const (
	guidePath  = "guide/"
	searchPath = guidePath + "search.json"
)

// shelf is one language's chapters, as guide.html lists them.
type shelf struct {
	Lang     i18n.Lang
	Chapters []*web.Article
}

// articleData is the Data of article.html. Position is empty outside the guide.
type articleData struct {
	*web.Article
	Position       string
	Previous, Next *web.Article
}

func (s *Site) addProse(books map[i18n.Lang]web.Book) {
	s.AddPage(prosePage(guidePath, "guide.html", nil, func(v *View) { fillContents(v, books) }))
	s.AddPage(prosePage("about/", "article.html", nil, func(v *View) { fillArticle(v, articleData{Article: books[v.Lang].About}) }))
	for i, chapter := range books[i18n.Persian].Chapters {
		s.AddPage(prosePage(guidePath+chapter.Slug+"/", "article.html", i18n.GuideLangs, func(v *View) { fillChapter(v, books[v.Lang].Chapters, i) }))
	}
	for _, lang := range i18n.GuideLangs {
		s.AddFile(string(lang)+"/"+searchPath, nil, func() ([]byte, error) { return searchIndex(books[lang].Chapters) })
	}
}

func prosePage(path, template string, langs []i18n.Lang, fill func(*View)) Page {
	return Page{Path: path, Langs: langs, Template: template, Styles: []string{"guide.css"}, Scripts: []string{"guide.js"},
		Fill: func(v *View) error {
			fill(v)
			return nil
		}}
}

// fillContents lists the language's own guide. English has none, and offers both.
func fillContents(v *View, books map[i18n.Lang]web.Book) {
	v.Describe("site.guide")
	var shelves []shelf
	for _, lang := range i18n.GuideLangs {
		if v.Lang == lang || v.Lang == i18n.English {
			shelves = append(shelves, shelf{lang, books[lang].Chapters})
		}
	}
	v.Data, v.Schema = shelves, map[string]any{"@type": "CollectionPage"}
}

func fillArticle(v *View, data articleData) {
	v.Title, v.Description, v.Data = data.Title, data.Description, data
	v.Schema = map[string]any{"@type": "AboutPage"}
}

func fillChapter(v *View, chapters []*web.Article, i int) {
	data := articleData{Article: chapters[i], Position: v.T("site.guide.chapter", msg.Count("number", i+1), msg.Count("total", len(chapters)))}
	if i > 0 {
		data.Previous = chapters[i-1]
	}
	if i+1 < len(chapters) {
		data.Next = chapters[i+1]
	}
	fillArticle(v, data)
	v.Schema["@type"], v.Schema["headline"], v.Schema["dateModified"] = "TechArticle", data.Title, data.Checked
	v.Schema["publisher"] = map[string]any{"@type": "Organization", "name": v.T("site.name")}
}

// searchIndex returns the JSON that web/scripts/site/search.js reads.
func searchIndex(chapters []*web.Article) ([]byte, error) {
	index := make([]map[string]any, len(chapters))
	for i, c := range chapters {
		index[i] = map[string]any{"slug": c.Slug, "title": c.Title, "sections": c.Sections}
	}
	return json.Marshal(index)
}
