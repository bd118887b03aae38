package guidebuild

import (
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"darban/i18n"
	"darban/internal/corpus"
	"darban/web"
	"darban/web/messages"
)

// book reads the real Markdown, so these tests need no build.
func book(t testing.TB, lang i18n.Lang) web.Book {
	t.Helper()
	b, err := readBook(os.DirFS(filepath.Join(corpus.Root(t), "web")), messages.Printer(lang))
	if err != nil {
		t.Fatal(err)
	}
	return b
}

// landmark finds the anchors, examples, verdicts, snippets and figures of a page.
var landmark = regexp.MustCompile(`<h\d id="[^"]+"|class="(?:example|snippet)|data-allowed="\w+"|<svg viewBox="[^"]+"`)

func compareOutlines(t *testing.T, persian, other *web.Article) {
	t.Helper()
	if a, b := landmark.FindAllString(string(persian.HTML), -1), landmark.FindAllString(string(other.HTML), -1); !slices.Equal(a, b) {
		t.Errorf("%q and %q differ:\n%s\n%s", persian.Title, other.Title, a, b)
	}
}

func TestLanguagesHaveTheSameOutline(t *testing.T) {
	fa, ar := book(t, i18n.Persian), book(t, i18n.Arabic)
	if !slices.Equal(slugs(fa), slugs(ar)) {
		t.Fatalf("the chapters differ: %v and %v", slugs(fa), slugs(ar))
	}
	for i := range fa.Chapters {
		compareOutlines(t, fa.Chapters[i], ar.Chapters[i])
	}
	compareOutlines(t, fa.About, ar.About)
	compareOutlines(t, fa.About, book(t, i18n.English).About)
}

var (
	codeElement = regexp.MustCompile(`(?s)<code.*?</code>`)
	tag         = regexp.MustCompile(`<[^>]*>`)
)

// prose returns an article's words without its code.
func prose(a *web.Article) string {
	return a.Title + " " + a.Description + " " + tag.ReplaceAllString(codeElement.ReplaceAllString(string(a.HTML), " "), " ")
}

func TestEachLanguageKeepsItsOwnLetters(t *testing.T) {
	for lang, foreign := range map[i18n.Lang]string{i18n.Persian: "يك", i18n.Arabic: "یک"} {
		b := book(t, lang)
		for _, a := range append(b.Chapters, b.About) {
			text := prose(a)
			if a.Slug != "addresses" { // the chapter whose examples teach the difference
				text += string(a.HTML)
			}
			for word := range strings.FieldsSeq(text) {
				if strings.ContainsAny(word, foreign) || strings.ContainsFunc(word, func(r rune) bool { return r != '\u200C' && i18n.Invisible(r) }) {
					t.Errorf("%s, %s: %+q has the other language's yeh or kaf, or a hidden mark", lang, a.Title, word)
				}
			}
		}
	}
}

func TestTheGuidesAreWhole(t *testing.T) {
	for _, lang := range i18n.GuideLangs {
		b, words, drawn := book(t, lang), 0, ""
		for _, a := range b.Chapters {
			words += len(strings.Fields(prose(a)))
			drawn += string(a.HTML)
			if _, sources, _ := strings.Cut(string(a.HTML), `id="sources"`); !strings.Contains(sources, `href="https://`) {
				t.Errorf("%s, %s: no source is linked", lang, a.Slug)
			}
		}
		t.Logf("%s: %d words, %d examples", lang, words, strings.Count(drawn, `class="example`))
		if len(b.Chapters) < 16 || words < 6000 {
			t.Errorf("%s has %d chapters and %d words", lang, len(b.Chapters), words)
		}
		for name := range figures {
			if !strings.Contains(drawn, messages.Printer(lang).T("figure."+name+".caption")) {
				t.Errorf("%s never shows the figure %s", lang, name)
			}
		}
		if key := regexp.MustCompile(`(figure|site)\.[a-z]+\.[a-z0-9-]+<`).FindString(drawn); key != "" {
			t.Errorf("%s shows the bare key %s", lang, key)
		}
	}
}

// reference finds what is passed to See, and any string of that form, since many reach it through a table.
var reference = regexp.MustCompile(`\.See\("([^"]+)"\)|\bGuide: +"([^"]+)"|"([a-z][a-z-]+#[a-z0-9][a-z0-9-]+)"`)

func TestEveryReferenceInTheSourceExists(t *testing.T) {
	// How many of the guides have each place. The comments' own example counts as everywhere.
	places := map[string]int{"slug#anchor": len(i18n.GuideLangs)}
	for _, lang := range i18n.GuideLangs {
		for _, a := range book(t, lang).Chapters {
			for _, section := range a.Sections {
				places[strings.TrimSuffix(a.Slug+"#"+section.ID, "#")]++
			}
		}
	}
	root, found := os.DirFS(corpus.Root(t)), 0
	err := fs.WalkDir(root, ".", func(path string, d fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".go" || strings.HasSuffix(path, "_test.go") {
			if err == nil && (d.Name() == "node_modules" || d.Name() == ".cache") && d.IsDir() {
				return fs.SkipDir
			}
			return err
		}
		source, err := fs.ReadFile(root, path)
		for _, m := range reference.FindAllStringSubmatch(string(source), -1) {
			if found++; places[m[1]+m[2]+m[3]] != len(i18n.GuideLangs) {
				t.Errorf("%s leads to %s, which a guide lacks", path, m[1]+m[2]+m[3])
			}
		}
		return err
	})
	if err != nil || found == 0 {
		t.Fatalf("found %d references: %v", found, err)
	}
}
