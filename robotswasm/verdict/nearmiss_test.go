package verdict_test

import (
	"fmt"
	"strings"
	"testing"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/verdict"
	"darban/web/messages"
)

func nearMissesOf(t testing.TB, rules, url string) []verdict.NearMiss {
	u, err := robotswasm.ReadURL(url)
	if err != nil {
		t.Skip(err)
	}
	file := robotswasm.Parse("User-agent: *\n" + rules)
	return verdict.Ask(verdict.Question{File: file, Agent: catalog.Lookup(catalog.Default).Agent(), URL: u}).NearMisses()
}

func TestNearMisses(t *testing.T) {
	printer := messages.Printer(i18n.Persian)
	for _, c := range []struct{ rules, url, want string }{
		{"Disallow: /كيف/", "/کیف/", "2 yeh"},
		{"Disallow: /%d9%83%d8%aa%d8%a7%d8%a8/", "/کتاب/1", "2 kaf"},
		{"Disallow: /*/أخبار$", "/ar/اخبار", "2 alef"},
		{"Disallow: /مكتبة/", "/مكتبه/", "2 heh"},
		{"Disallow: /کتاب\u200Cها/", "/کتابها/", "2 half-space"},
		{"Disallow: /کتاب-ها/", "/کتاب\u200Cها/", "2 half-space"},
		{"Disallow: /سبد_خرید/", "/سبد-خرید/", "2 separator"},
		{"Disallow: /۱۴۰۵/", "/١٤٠٥/", "2 digits"},
		{"Disallow: /محمّد/", "/محمد/", "2 marks"},
		{"Disallow: /cart/%E2%80%8F", "/cart/", "2 invisible"},
		{"Disallow: /*؟s=", "/?s=x", "2 punctuation"},
		{"Disallow: /Cart/", "/cart/", "2 case"},
		{"Disallow: /my_cart/", "/my-cart/", "2 separator"},
		{"Disallow: /بحث/", "/%25D8%25A8%25D8%25AD%25D8%25AB/", "2 encoding"},
		{"Disallow: /my cart/", "/my cart/", "2 encoding"},
		{"Disallow: /%7Eme/", "/~me/", "2 encoding"},
		{"Disallow: /cart/", "/cart?x=1", "2 trailing-slash"},
		{"Disallow: /cart$", "/cart/", "2 trailing-slash"},
		{"Disallow: /*.pdf$", "/a.pdf?v=1", "2 query"},
		{"Disallow: /*?b=", "/shop/?a=1&b=2", "2 parameter-order"},
		{"Disallow: /*&b=", "/shop/?b=2", "2 parameter-order"},
		{"Disallow: /\nAllow: /Blog/", "/blog/", "3 case"},
		{"Disallow: /cart/\nUser-agent: Googlebot\nDisallow: /tag/", "/cart/", "2 other-group"},
		{"Disallow: /tag/\nUser-agent: bingbot\nDisallow: /cart/", "/cart/", "4 other-group"},

		{"Disallow: /cart/", "/cart/", ""},
		{"Disallow: /cart/", "/carts/", ""},
		{"Disallow: /کیف/", "/کفش/", ""},
		{"Disallow: /a-b/", "/ab/", ""},
		{"Disallow: /Cart/\nDisallow: /cart/", "/cart/", ""},
		{"Disallow: /Cart/\nAllow: /cart/help", "/cart/help", ""},
		{"Disallow: /Robots", "/robots.txt", ""},
	} {
		var got []string
		for _, miss := range nearMissesOf(t, c.rules, c.url) {
			got = append(got, fmt.Sprint(miss.Line, " ", miss.Reason))
			if text := printer.Text(miss.Message); strings.Contains(text, "near-miss") {
				t.Errorf("%s is worded as %s", miss.Reason, text)
			}
		}
		if strings.Join(got, ", ") != c.want {
			t.Errorf("%q on %q: got %q, want %q", c.rules, c.url, got, c.want)
		}
	}
}

func FuzzNearMisses(f *testing.F) {
	f.Add("Disallow: /كيف\u200C*%D8$", "/کیف/?a=%&b")
	f.Fuzz(func(t *testing.T, rules, url string) {
		for _, miss := range nearMissesOf(t, rules, url) {
			if miss.Line < 2 || miss.Reason == "" {
				t.Errorf("got %+v", miss)
			}
		}
	})
}
