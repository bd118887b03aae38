package web

import (
	"embed"
	"encoding/json"
	"html/template"

	"darban/i18n"
	"darban/robotswasm/msg"
)

// rendered holds what cmd/guide makes of the Markdown. Doing that in the build
// keeps a Markdown parser's start-up cost out of the command line.
//
//go:embed all:rendered
var rendered embed.FS

// BooksFile is where cmd/guide writes, below this folder.
const BooksFile = "rendered/books.json"

// Book is one language's prose. English has no chapters.
type Book struct {
	About    *Article
	Chapters []*Article
}

// Article is one Markdown file, rendered. Its links are relative.
type Article struct {
	Slug, Title, Description string
	// Checked is the day on which its facts were checked, as 2006-01-02. The About page has none.
	Checked string
	HTML    template.HTML
	// Sections holds the plain text. The first has no heading.
	Sections []Section
}

// Section is the text from one heading to the next.
type Section struct {
	ID      string `json:"id"`
	Heading string `json:"heading"`
	Text    string `json:"text"`
}

// Books returns the embedded prose of every language.
func Books() (map[i18n.Lang]Book, error) {
	data, err := rendered.ReadFile(BooksFile)
	if err != nil {
		return nil, msg.New("server.no-assets")
	}
	var books map[i18n.Lang]Book
	err = json.Unmarshal(data, &books)
	return books, err
}
