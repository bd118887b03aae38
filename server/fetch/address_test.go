package fetch

import (
	"strings"
	"testing"

	"darban/robotswasm"
)

func mustParse(t testing.TB, raw string) Address {
	t.Helper()
	a, err := Parse(raw)
	if err != nil {
		t.Fatalf("%s: %v", raw, err)
	}
	return a
}

func TestParse(t *testing.T) {
	for raw, want := range map[string]string{
		"shop.example":                         "https://shop.example/",
		"\u200F HTTP://Shop.Example:80/a?b#c ": "http://shop.example/a?b",
		"https://shop.example:0443":            "https://shop.example/",
		"https://shop.example:80":              "https://shop.example:80/",
		"https://user:secret@shop.example/":    "https://shop.example/",
		"https://مثال.إختبار/کیف":              "https://xn--mgbh0fb.xn--kgbechtv/%DA%A9%DB%8C%D9%81",
		"https://نامه\u200Cای.example":         "https://xn--mgba3gch31f060k.example/",
		"https://my_shop.example":              "https://my_shop.example/",
		"http://[2001:DB8:0::1]:8080":          "http://[2001:db8::1]:8080/",
	} {
		if got := mustParse(t, raw).String(); got != want {
			t.Errorf("%s: got %s, want %s", raw, got, want)
		}
	}
	for _, raw := range []string{"", "/cart/", "ftp://shop.example/", "file:///robots.txt", "https://shop.example:99999", "https://a%2Fb.example", "https://aب.example"} {
		if a, err := Parse(raw); err == nil {
			t.Errorf("%s is read as %s", raw, a)
		}
	}
}

func TestResolve(t *testing.T) {
	base := mustParse(t, "https://shop.example/a/b%2Fc?q")
	for link, want := range map[string]string{
		"#top":                      "https://shop.example/a/b%2Fc?q",
		"?page=2":                   "https://shop.example/a/b%2Fc?page=2",
		"../../x.css?v=1/../2":      "https://shop.example/x.css?v=1/../2",
		" کیف 1.png\n":              "https://shop.example/a/%DA%A9%DB%8C%D9%81%201.png",
		"/%da%a9%2f100%":            "https://shop.example/%DA%A9%2F100%",
		"//CDN.example/x/../y.js":   "https://cdn.example/y.js",
		"http://shop.example//x.js": "http://shop.example//x.js",
		"javascript:void(0)":        "",
		"ftp://shop.example/x":      "",
	} {
		if got, err := base.Resolve(link); (err != nil) != (want == "") || err == nil && got.String() != want {
			t.Errorf("%q: got %s, %v; want %s", link, got, err, want)
		}
	}
}

func TestAFileGovernsOnlyItsOrigin(t *testing.T) {
	scope := mustParse(t, "https://مثال.example").Scope()
	for raw, governed := range map[string]bool{
		"/cart/": true, "مثال.example/cart/": true, "HTTPS://XN--MGBH0FB.example:443/": true,
		"http://مثال.example/": false, "https://www.مثال.example/": false, "https://مثال.example:8443/": false, "other.example/x": false,
	} {
		u, _ := robotswasm.ReadURL(raw)
		if err := scope.Check(&u); (err == nil) != governed {
			t.Errorf("%s: %v", raw, err)
		}
	}
}

func FuzzResolve(f *testing.F) {
	for _, seed := range []string{"../x?y#z", "//مثال.example:80/%zz", "http://[::1]/", "https://a@b.example", "//\x84"} {
		f.Add(seed)
	}
	base := mustParse(f, "https://shop.example/a/b?q")
	f.Fuzz(func(t *testing.T, link string) {
		a, err := base.Resolve(link)
		if err != nil {
			return
		}
		// What is reported must be what is requested.
		if again, err := Parse(a.String()); err != nil || again != a || !strings.HasPrefix(a.requestURL().String(), a.Origin.String()+"/") {
			t.Errorf("%q gives %s, which reads as %s (%v) and requests %s", link, a, again, err, a.requestURL())
		}
	})
}
