package urllist_test

import (
	"io"
	"strings"
	"testing"

	"darban/robotswasm/input"
	"darban/robotswasm/urllist"
	"darban/robotswasm/urllist/listtest"
)

func urlset(locs ...string) string {
	return "<urlset>\n<url><loc>" + strings.Join(locs, "</loc></url>\n<url><loc>") + "</loc></url>\n</urlset>"
}

func index(locs ...string) string {
	return strings.NewReplacer("urlset", "sitemapindex", "url>", "sitemap>").Replace(urlset(locs...))
}

func TestSitemaps(t *testing.T) {
	long := strings.Repeat("x", 3*input.Window)
	for content, want := range map[string]string{
		urlset("/?a=1&amp;b=&#x6A9;&#1740;", "/?a&b=2"):                 "/?a=1&b=کی /?a&b=2||",
		"<b>Warning</b>: oops<br />\n" + urlset("/a"):                   "/a||",
		"This XML file has no style information.\n" + urlset("/a"):      "/a||",
		"<!-- <url><loc>/no</loc></url> " + long + "-->" + urlset("/a"): "/a||",

		`<s:urlset xmlns:s="x"><s:url><s:loc>/a</s:loc><link href="/b?>"/></s:url></s:urlset>`: "/a||",
		`<!DOCTYPE urlset [<!ENTITY x SYSTEM "secret.txt">]>` + urlset("/&x;"):                 "|1 lists.entities|",
		`<!DOCTYPE urlset SYSTEM "secret.dtd">` + urlset("/&x;", "/a"):                         "/a|2 lists.unknown-entity|",

		urlset("/a", "", "/"+long, "/b"):                                 "/a /b|3 lists.empty-cell, 4 error.url-too-long|",
		"<urlset>\n<url><loc>/a</url>":                                   "|2 lists.broken-xml|",
		"<urlset>\n<url><Loc>/a</Loc></url>\n<loc>/b</loc><x/></urlset>": "|2 lists.no-loc, 3 lists.no-loc|",
		"<urlset>" + urlset("/a") + "</urlset>":                          "|3 lists.no-loc|",
		"<urlset><sitemap><loc>/b.xml</loc></sitemap></urlset>":          "|lists.index-partial|",
		"<urlset></urlset>":                                              "|lists.no-url|",
		"<rss><item><link>/a</link></item></rss>":                        "|lists.other-xml|",
	} {
		if got := read(content).String(); got != want {
			t.Errorf("%.80q: got %.100s, want %s", content, got, want)
		}
	}
}

func TestASitemapCutAnywhereIsAnError(t *testing.T) {
	whole := listtest.Forms()["sitemap.xml"]
	for n := range strings.Index(whole, "</urlset>") + len("</urlset>") {
		if got := read(whole[:n]); len(got.problems) != 1 || !strings.HasPrefix(strings.Join(listtest.URLs(), " "), strings.Join(got.urls, " ")) {
			t.Errorf("cut at %d: %s", n, got)
		}
	}
}

// spaces never ends.
type spaces struct{}

func (spaces) Read(p []byte) (int, error) { return copy(p, strings.Repeat(" ", 4096)), nil }

func TestASitemapPastTheLimitIsRefused(t *testing.T) {
	for _, f := range []input.File{
		{Reader: strings.NewReader(urlset("/a")), Size: urllist.MaxSitemapBytes + 1},
		{Reader: io.MultiReader(strings.NewReader("<urlset>"), spaces{})},
	} {
		if got := readFiles("", f).String(); got != "|lists.sitemap-too-large|" {
			t.Error(got)
		}
	}
}

func TestAnIndexIsHeldAgainstItsChildren(t *testing.T) {
	const site = "https://shop.example/"
	for _, c := range []struct {
		children, files []string
		complete        bool
	}{
		{[]string{"post-sitemap.xml", "page-sitemap.xml.gz"}, []string{"saved/post-sitemap.xml", `saved\Page-Sitemap.xml`}, true},
		{[]string{"sitemap.xml?page=1", "%DA%A9.xml"}, []string{"sitemap.xml_page=1", "ک.xml"}, true},
		{[]string{"fa/pages.xml", "ar/pages.xml"}, []string{"fa/pages.xml", "ar/pages.xml"}, true},
		{[]string{"a.xml"}, []string{site + "a.xml"}, true},
		{[]string{"a.xml", "b.xml"}, []string{"a.xml", "c.xml"}, false},
		{[]string{"a.xml", "b.xml"}, []string{"a.xml", "a (1).xml"}, false},
		{[]string{"fa/pages.xml", "ar/pages.xml"}, []string{"pages.xml"}, false},
		{[]string{"fa/sitemap.xml"}, []string{"other.xml"}, false},
	} {
		var locs []string
		for _, child := range c.children {
			locs = append(locs, site+child)
		}
		files := []input.File{file("sitemap.xml", index(locs...))}
		for _, name := range c.files {
			files = append(files, file(name, urlset("/a")))
		}
		want := "|lists.index-partial|"
		if c.complete {
			want = "||lists.index-complete"
		}
		if got := readFiles("", files...).String(); !strings.HasSuffix(got, want) {
			t.Errorf("%+v: %s", c, got)
		}
	}
}
