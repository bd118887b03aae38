package policy_test

import (
	"math/rand/v2"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/policy"
)

// generator makes small, awkward files, and requests and paths to try on them.
type generator struct{ *rand.Rand }

func newGenerator(seed int) generator { return generator{rand.New(rand.NewPCG(uint64(seed), 1))} }

func (g generator) pick(from ...string) string { return from[g.IntN(len(from))] }

// token favours the crawlers that fall back on each other or differ in dialect.
func (g generator) token() string {
	return g.pick("Googlebot", "Googlebot-Image", "Applebot", "GoogleOther", "GoogleOther-Image", "AdsBot-Google", "bingbot",
		"YandexBot", "YandexImages", "GPTBot", "ClaudeBot", "CCBot", "MJ12bot", "Perplexity-User")
}

func (g generator) pattern() string {
	p := g.pick("/", "/", "/", "/", "/", "*", "", "a")
	for range g.IntN(3) {
		p += g.pick("a", "b", "/", "*", "*", "")
	}
	return p + g.pick("", "", "", "", "", "$")
}

func (g generator) line() string {
	switch n := g.IntN(100); {
	case n < 35:
		return "User-agent: " + g.pick(g.token(), g.token(), g.token(), "*", g.pick("Yandex", "msnbot", "FooBot", "gptbot/1.0", "YandexBot x"))
	case n < 55:
		return "Disallow: " + g.pattern()
	case n < 63:
		return "Disallow: /"
	case n < 75:
		return "Allow: " + g.pattern()
	case n < 85:
		return ""
	}
	return g.pick("# remark", "Crawl-delay: 5", "Sitemap: https://a.example/s.xml", "Disalow: /b", "Disallow /a", "junk",
		"User agent: "+g.token(), "User-agent "+g.token(), "User-agent: "+g.token()+" # why", "Disallow: / # shut",
		"Allow: /index.html", "Disallow: /a b", "Content-Signal: ai-train=no", robotswasm.BOM+"User-agent: *")
}

func (g generator) lines(most int) string {
	var src strings.Builder
	ending := g.pick("\n", "\n", "\r\n", "mixed")
	for range g.IntN(most) {
		src.WriteString(g.line() + strings.Replace(ending, "mixed", g.pick("\n", "\r", "\r\n"), 1))
	}
	return src.String()
}

func (g generator) file() string {
	src := g.pick("", "", "", robotswasm.BOM)
	if g.IntN(6) == 0 {
		src += managedStart + g.lines(8) + managedEnd
	}
	return src + g.lines(20) + g.pick("", g.line())
}

func (g generator) request() policy.Request {
	request := policy.Request{}
	for range 1 + g.IntN(5) {
		c := catalog.Lookup(g.pick(g.token(), g.token(), catalog.Crawlers[g.IntN(len(catalog.Crawlers))].Token))
		request[c] = policy.Wish(g.pick("block", "allow"))
	}
	return request
}

// allPaths returns every path of up to n letters after its slash. Patterns never hold z.
func allPaths(n int) []string {
	paths := []string{"/"}
	for i := 0; len(paths[i]) <= n; i++ {
		for _, c := range "ab/z" {
			paths = append(paths, paths[i]+string(c))
		}
	}
	return append(paths, "/index.html", "/a%20b")
}
