// Package guidebuild renders the guide and the About page from Markdown, and
// holds every example to the engine's verdict. docs/guide.md describes the format.
package guidebuild

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"darban/i18n"
	"darban/web"
	"darban/web/messages"
)

// Run reads the Markdown below dir, and writes web.BooksFile there.
func Run(dir string) error {
	books := map[i18n.Lang]web.Book{}
	for _, lang := range i18n.Langs {
		book, err := readBook(os.DirFS(dir), messages.Printer(lang))
		if err != nil {
			return err
		}
		books[lang] = book
	}
	if fa, ar := slugs(books[i18n.Persian]), slugs(books[i18n.Arabic]); !slices.Equal(fa, ar) {
		return fmt.Errorf("the guides need the same chapters in the same order: fa has %v, and ar has %v", fa, ar)
	}
	var out bytes.Buffer
	encoder := json.NewEncoder(&out)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(books); err != nil {
		return err
	}
	return atomic.WriteFile(filepath.Join(dir, web.BooksFile), &out)
}

func slugs(book web.Book) []string {
	var names []string
	for _, chapter := range book.Chapters {
		names = append(names, chapter.Slug)
	}
	return names
}

func readBook(files fs.FS, p *i18n.Printer) (web.Book, error) {
	var book web.Book
	var errs []error
	names, _ := fs.Glob(files, "guide/"+string(p.Lang)+"/*.md") // fails only on a bad pattern
	about, _ := fs.Glob(files, "about/"+string(p.Lang)+".md")
	for _, name := range append(names, about...) {
		article, err := readArticle(files, name, p)
		switch {
		case err != nil:
			errs = append(errs, fmt.Errorf("%s: %w", name, err))
		case path.Dir(name) == "about":
			book.About = article
		default:
			_, article.Slug, _ = strings.Cut(strings.TrimSuffix(path.Base(name), ".md"), "-")
			book.Chapters = append(book.Chapters, article)
		}
	}
	return book, errors.Join(errs...)
}

func readArticle(files fs.FS, name string, p *i18n.Printer) (*web.Article, error) {
	data, err := fs.ReadFile(files, name)
	if err != nil {
		return nil, err
	}
	// An editor on Windows may add a byte order mark and carriage returns.
	source := strings.ReplaceAll(strings.TrimPrefix(string(data), "\uFEFF"), "\r\n", "\n")
	rest, opened := strings.CutPrefix(source, "---\n")
	front, body, closed := strings.Cut(rest, "\n---\n")
	if !opened || !closed {
		return nil, errors.New("the file must start with front matter between two lines of ---")
	}
	article, err := readFrontMatter(front, path.Dir(name) != "about")
	if err != nil {
		return nil, err
	}
	// Blank lines in place of the front matter keep the line numbers of errors true.
	padding := strings.Repeat("\n", strings.Count(source[:len(source)-len(body)], "\n"))
	return article, render(article, []byte(padding+body), p)
}

func readFrontMatter(front string, dated bool) (*web.Article, error) {
	a := &web.Article{}
	fields := map[string]*string{"title": &a.Title, "description": &a.Description, "checked": &a.Checked}
	for line := range strings.Lines(front) {
		key, value, _ := strings.Cut(line, ":")
		if fields[key] == nil {
			return nil, fmt.Errorf("the front matter has no field %q", strings.TrimSpace(key))
		}
		*fields[key] = strings.TrimSpace(value)
	}
	if _, err := time.Parse(time.DateOnly, a.Checked); err != nil && (dated || a.Checked != "") {
		return nil, errors.New("the front matter needs a checked date such as 2027-01-31")
	}
	if a.Title == "" || a.Description == "" {
		return nil, errors.New("the front matter needs a title and a description")
	}
	return a, nil
}
