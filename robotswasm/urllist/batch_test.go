package urllist_test

import (
	"fmt"
	"io"
	"maps"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"darban/internal/corpus"
	"darban/robotswasm"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/urllist"
	"darban/robotswasm/urllist/listtest"
)

// outcome is what a batch gave. Each message is its innermost key, after any row number.
type outcome struct{ urls, problems, remarks []string }

func brief(m msg.Message) string {
	line := ""
	for _, arg := range m.Args {
		switch arg.Name {
		case "line":
			line = fmt.Sprint(arg.N, " ")
		case "cause":
			return line + brief(arg.List[0])
		}
	}
	return m.Key
}

func readFiles(column string, files ...input.File) (o outcome) {
	batch := urllist.Batch{
		Column:   column,
		Problems: &input.Problems{Report: func(m msg.Message) { o.problems = append(o.problems, brief(m)) }},
		Visit: func(e urllist.Entry) bool {
			o.urls = append(o.urls, strings.Clone(e.Raw))
			return true
		},
	}
	for _, f := range files {
		batch.Read(f)
	}
	for _, m := range slices.Concat(batch.Close()) {
		o.remarks = append(o.remarks, brief(m))
	}
	return o
}

func file(name, content string) input.File {
	return input.File{Name: name, Reader: strings.NewReader(content)}
}

func read(content string) outcome { return readFiles("", file("list", content)) }

func (o outcome) String() string {
	return strings.Join(o.urls, " ") + "|" + strings.Join(o.problems, ", ") + "|" + strings.Join(o.remarks, ", ")
}

func TestEveryFormGivesTheCleanList(t *testing.T) {
	want := outcome{urls: listtest.URLs()}.String()
	for name, content := range listtest.Forms() {
		slow := input.File{Reader: iotest.OneByteReader(strings.NewReader(content))}
		for _, got := range []outcome{read(content), readFiles("", slow)} {
			if got.String() != want {
				t.Errorf("%s: %s", name, got)
			}
		}
	}
}

func TestALineThatIsNotJustItsURLIsReported(t *testing.T) {
	for line, want := range map[string]string{
		"/a.pdf 200": "lists.runs-on", "/کیف 2025-03-21T10:00:00Z daily 0.8": "lists.runs-on", "/a/ (قدیمی)": "lists.runs-on",
		"/a /b": "lists.runs-on", "/a/,/b/": "lists.runs-on", "/a.pdf،": "lists.runs-on", "/a.pdf,12": "lists.runs-on",
		"/a,https://shop.example/b": "lists.runs-on", "/a\uFEFFhttps://shop.example/b": "lists.runs-on",
		"https//shop.example/a": "error.url-scheme", "https://https://shop.example/a": "error.url-scheme",
		"https%3A%2F%2Fshop.example%2Fa": "error.url-scheme",
	} {
		if got := read("/x\n" + line).String(); got != "/x|2 "+want+"|" {
			t.Errorf("%q: %s", line, got)
		}
	}
}

func TestSpacesAndCommasMayBelongToAURL(t *testing.T) {
	for _, url := range []string{
		"/سبد خرید/", "/iphone 13", "/Screenshot 2025-03-21 at 10.png", "/a.pdf copy.pdf", "/node.js آموزش/", "/?q=a / b", "/سلام،-دنیا/",
		"/min/a.js,b.js", "/@35.6,51.3", "/w_100,h_100/a.jpg", "/go?to=a,https://b.example/", "/«خط»", "/a/,b",
	} {
		if got := read("/x\n" + url).String(); got != "/x "+url+"||" {
			t.Errorf("%q: %s", url, got)
		}
	}
}

func TestTextAndTables(t *testing.T) {
	for content, want := range map[string]string{
		"":                                        "|lists.no-url|",
		"URL,Clicks\n":                            "|lists.no-url|",
		"Top queries,Clicks\nshoes,3\n":           "|lists.no-url|",
		"User-agent: *\nDisallow: /a\n":           "|lists.no-url|",
		"<!DOCTYPE html><a href=/a>":              "|lists.html|",
		"My pages\n/a\n# old ones\n/b":            "/a /b||",
		"shop.example/a\nwww.shop.example":        "shop.example/a www.shop.example||lists.mixed-hosts",
		"mailto:a@b.example\n/a":                  "/a|1 error.url-scheme|",
		"URL,n\n/a,1\n,2\nTotal,3\n/b,4":          "/a /b|3 lists.empty-cell, 4 error.url-scheme|",
		"URL,n\n/a,1\nURL,n\n/b,2":                "/a /b||",
		"URL,n\n/a,1\n/b,c,2\n/d,3":               "/a /d|3 lists.extra-cells|",
		"/a\n/\xDF\xED\xDD\n":                     "/a|2 lists.not-utf8|",
		"/a\n/b https://shop.example/c":           "/a|2 lists.several-urls|",
		"/???/\n/????/":                           "/???/ /????/||lists.lost-letters",
		"url\n'=1+1\n/a":                          "=1+1 /a||",
		"/Ú©ØªØ§Ø¨/":                              "/Ú©ØªØ§Ø¨/||lists.misread-letters",
		"/ع©طھط§ط¨/":                              "/ع©طھط§ط¨/||lists.misread-letters",
		"نشانی،بازدید\n/a،۱۲":                     "/a||",
		"url\n/a/ b":                              "/a/ b||",
		"Pages\nURL\n/a":                          "/a||",
		"=1+1\ncart/item\n/a":                     "=1+1 cart/item /a||",
		"2025/03/21\n-----\n/a":                   "/a||",
		"https://shop.example/\n\nURL,n\n/a,4":    "/a||",
		"From,To\n/a,/b":                          "|lists.ambiguous-column|",
		"/a,1\n/b,2":                              "|lists.ambiguous-separator|",
		"/?c=red,blue\n/?c=tan,grey":              "/?c=red,blue /?c=tan,grey||lists.whole-lines",
		"https://a.example\nhttp://A.example:80/": "https://a.example http://A.example:80/||lists.mixed-hosts",

		"/a\n/" + strings.Repeat("x", robotswasm.MaxURLBytes) + "\n/b":   "/a /b|2 error.url-too-long|",
		"/a\n/" + strings.Repeat("x", 9*robotswasm.MaxURLBytes) + "\n/b": "/a /b|2 input.long-line|",
	} {
		if got := read(content).String(); got != want {
			t.Errorf("%.60q: got %.100s, want %s", content, got, want)
		}
	}
}

func TestNamingAColumn(t *testing.T) {
	for column, want := range map[string]string{"2": "/b||", "لینک مقصد": "/b||", "FROM": "/a||", "3": "|lists.no-such-column|"} {
		if got := readFiles(column, file("list", "Links;\nFrom;لينك مقصد\n/a;/b")).String(); got != want {
			t.Errorf("%s: got %s, want %s", column, got, want)
		}
	}
}

// Odd URLs of real sites, with commas, quotes and semicolons, must come out of a
// plain list as they went in.
func TestRealURLsSurviveAPlainList(t *testing.T) {
	lists := map[string][]string{}
	for _, row := range corpus.Lines(t, "conformance/real-sites.tsv.gz")[1:] {
		cells := strings.Split(row, "\t")
		lists[cells[0]] = append(lists[cells[0]], robotswasm.TrimURL(cells[2]))
	}
	for _, c := range corpus.Cases(t, "conformance/generated.jsonl.gz") {
		for _, question := range c.Cases {
			lists[c.Name] = append(lists[c.Name], robotswasm.TrimURL(question[1].(string)))
		}
	}
	// A fifth of the lists keeps the test quick as wasm too.
	for names := range slices.Chunk(slices.Sorted(maps.Keys(lists)), 5) {
		name, urls := names[0], lists[names[0]]
		if got := read(strings.Join(urls, "\n")); !slices.Equal(got.urls, urls) {
			t.Errorf("%s: %d of %d URLs, %q: %.200q", name, len(got.urls), len(urls), got.problems, slices.DeleteFunc(urls, func(u string) bool { return slices.Contains(got.urls, u) }))
		}
	}
}

func TestReadable(t *testing.T) {
	for url, want := range map[string]string{
		"/%da%a9%DB%8C%D9%81%2F%20?q=%25": "/کیف%2F%20?q=%25",
		"/%DA%A9%E2%80%8C%DA%A9%E2%80%8C": "/ک\u200Cک%E2%80%8C",
		"/%E2%80%AE%DF%ED%":               "/%E2%80%AE%DF%ED%",
	} {
		if got := urllist.Readable(url); got != want {
			t.Errorf("%s: got %q", url, got)
		}
	}
}

// FuzzBatch requires an answer for any bytes, however they arrive, and that
// showing a URL readably does not change its path.
func FuzzBatch(f *testing.F) {
	forms := listtest.Forms()
	for _, name := range slices.Sorted(maps.Keys(forms)) {
		f.Add(forms[name], "")
	}
	f.Add("a;b\n/a;\"/b\n", "2")
	f.Fuzz(func(t *testing.T, content, column string) {
		got := readFiles(column, file("list", content))
		if len(got.urls)+len(got.problems) == 0 {
			t.Error("neither a URL nor a problem")
		}
		if halved := readFiles(column, input.File{Reader: iotest.HalfReader(strings.NewReader(content))}); !slices.Equal(halved.urls, got.urls) {
			t.Errorf("%s in one piece, but %s in several", got, halved)
		}
		for _, raw := range got.urls {
			u, err := robotswasm.ReadURL(raw)
			if shown, _ := robotswasm.ReadURL(urllist.Readable(raw)); err != nil || raw[0] == '/' && u.Host == "" && shown.Path != u.Path {
				t.Errorf("%q is %q, and %q once readable: %v", raw, u.Path, shown.Path, err)
			}
		}
	})
}

func BenchmarkBatch(b *testing.B) {
	const n = 50_000
	for name, form := range map[string][3]string{
		"text":    {"", "https://shop.example/shoes/leather-%d?page=2\n", ""},
		"persian": {"", "https://shop.example/کفش/چرمی-مردانه-%d/\n", ""},
		"csv":     {"Address,Title,Status\r\n", "\"https://shop.example/shoes/%d\",\"کفش چرمی\",\"200\"\r\n", ""},
		"sitemap": {"<urlset>", "<url><loc>https://shop.example/shoes/%d</loc><lastmod>2025-03-21</lastmod></url>\n", "</urlset>"},
	} {
		var list strings.Builder
		for i := range n {
			fmt.Fprintf(&list, form[1], i)
		}
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				batch := urllist.Batch{Visit: func(urllist.Entry) bool { return true }}
				batch.Read(input.File{Reader: io.MultiReader(strings.NewReader(form[0]), strings.NewReader(list.String()), strings.NewReader(form[2]))})
			}
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(n*b.N), "ns/URL")
		})
	}
}
