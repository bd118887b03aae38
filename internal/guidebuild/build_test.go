package guidebuild

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"darban/i18n"
	"darban/robotswasm/share"
	"darban/web"
	"darban/web/messages"
)

const frontMatter = "---\ntitle: T\ndescription: D\nchecked: 2027-01-02\n---\n"

func fenced(kind, body string) string { return "```" + kind + "\n" + body + "\n```\n" }

func readSource(source string) (*web.Article, error) {
	const name = "guide/fa/01-a.md"
	return readArticle(fstest.MapFS{name: {Data: []byte(source)}}, name, messages.Printer(i18n.English))
}

func TestFaultsStopTheBuild(t *testing.T) {
	const file = "User-agent: *\nDisallow: /a\n---\n"
	for source, want := range map[string]string{
		frontMatter + fenced("example", file+"Googlebot /a allowed"):                     `line 7: the example expects "Googlebot /a allowed", but the engine says blocked`,
		frontMatter + fenced("example", file+"Googlebot /a blocked\nbingbot /b blocked"): "the engine says allowed",
		frontMatter + fenced("example", "<html>\n---\nGooglebot /a allowed"):             "the engine says unusable",
		frontMatter + fenced("example", file+"Googlebot /a"):                             "is not CRAWLER URL",
		frontMatter + fenced("example", "User-agent: *"):                                 "one question or more",
		frontMatter + fenced("exmaple", file+"Googlebot /a allowed"):                     "a fence is one of",
		frontMatter + fenced("figure", "none"):                                           "no figure named",
		frontMatter + "\n    Disallow: /\n":                                              "a fence",
		frontMatter + "## No anchor\n":                                                   "line 6: a heading needs an anchor",
		frontMatter + "## A {#a}\n## B {#a}\n":                                           "line 7: the anchor",
		frontMatter + "Write <meta> there.\n":                                            "HTML is shown only",
		"no front matter":                                                                "must start with front matter",
		strings.Replace(frontMatter, "2027-01-02", "soon", 1):                            "checked date",
		strings.Replace(frontMatter, "title", "titel", 1):                                "no field",
	} {
		if _, err := readSource(source); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", source, err, want)
		}
	}
}

func TestAnExampleShowsItsMarksAndSharesItsBytes(t *testing.T) {
	source := frontMatter + fenced("example", "User-agent: *\n<U+200F>Disallow: /<b>\n---\nGooglebot /<b> allowed")
	a, err := readSource(source)
	if err != nil {
		t.Fatal(err)
	}
	page := string(a.HTML)
	if strings.Contains(page, "\u200F") || strings.Contains(page, "<b>") || !strings.Contains(page, "<mark>&lt;U+200F&gt;</mark>") {
		t.Errorf("got %s", page)
	}
	link, err := share.Decode(regexp.MustCompile(`#share[^"]+`).FindString(page))
	if want := (share.Link{File: "User-agent: *\n\u200FDisallow: /<b>\n", URL: "/<b>", Agent: "Googlebot"}); link != want || err != nil {
		t.Errorf("the link holds %q, %v", link, err)
	}
	if windows, err := readSource("\uFEFF" + strings.ReplaceAll(source, "\n", "\r\n")); err != nil || windows.HTML != a.HTML {
		t.Errorf("saved on Windows, it differs: %v", err)
	}
}

func TestRunNeedsTheSameChapters(t *testing.T) {
	dir := t.TempDir()
	if err := os.CopyFS(dir, fstest.MapFS{
		"guide/fa/01-a.md": {Data: []byte(frontMatter)}, "guide/ar/01-b.md": {Data: []byte(frontMatter)}, "rendered/.keep": {},
	}); err != nil {
		t.Fatal(err)
	}
	err := Run(dir)
	if _, missing := os.Stat(filepath.Join(dir, web.BooksFile)); err == nil || !strings.Contains(err.Error(), "same chapters") || missing == nil {
		t.Errorf("got %v, and %v for the output", err, missing)
	}
}

func BenchmarkReadBook(b *testing.B) {
	for b.Loop() {
		book(b, i18n.Persian)
	}
}
