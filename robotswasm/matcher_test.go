package robotswasm_test

import (
	"fmt"
	"strings"
	"testing"

	"darban/robotswasm"
)

const star = "User-agent: *\n"

// Each case gives the deciding line, negative where it blocks and 0 where no
// rule decides, in Google's dialect and then in the RFC's.
func TestDecisions(t *testing.T) {
	for _, c := range []struct {
		name, robots, url string
		google, rfc       int
	}{
		{"a raw rule matches an encoded URL", star + "Disallow: /خبر/", "/%D8%AE%D8%A8%D8%B1/1", -2, -2},
		{"a lower-case escape matches a raw URL", star + "Disallow: /%d8%ae", "/خبر", -2, -2},
		{"a colon in a raw rule", star + "Disallow: /رده:*", "/%D8%B1%D8%AF%D9%87:x", -2, -2},
		{"an escaped dollar", star + "Disallow: /a%24", "/a$b", 0, -2},
		{"an escaped star is no wildcard", star + "Disallow: /a%2Ab", "/axb", 0, 0},
		{"an escaped star", star + "Disallow: /a%2ab", "/a*b", 0, -2},
		{"a dollar in the middle is literal", star + "Disallow: /a$b", "/a$b", -2, -2},
		{"an escaped letter in the rule", star + "Disallow: /%6Eews", "/news", 0, -2},
		{"an escaped letter in the URL", star + "Disallow: /news", "/%6eews", 0, -2},
		{"reserved characters compare as written", star + "Disallow: /go?u=a%2Fb", "/go?u=a/b", 0, 0},
		{"the query is matched", star + "Disallow: /p/*k=*red*", "/p/x?k=%3Ared%3A", -2, -2},
		{"a final question mark is literal", star + "Disallow: /*?", "/news", 0, 0},
		{"a bare question mark stays in the URL", star + "Disallow: /*?", "/news?", -2, -2},
		{"the longest wins, not the first", star + "Disallow: /\nAllow: /news", "/news/1", 3, 3},
		{"Allow wins a tie", star + "Disallow: /a\nAllow: /a", "/a", 3, 3},
		{"the earliest of equal rules", star + "Disallow: /*b\nDisallow: /ab", "/ab", -2, -2},
		{"a wildcard counts in the length", star + "Allow: /a\nDisallow: /a*", "/a", -3, -3},
		{"a Persian letter counts six", star + "Disallow: /*?sort\nAllow: /کی", "/کی?sort", 3, 3},
		{"an anchor", star + "Disallow: /*.pdf$", "/a.pdf?x", 0, 0},
		{"an anchored piece may not overlap the one before", star + "Disallow: /*ab*b$", "/ab", 0, 0},
		{"an empty Disallow", star + "Disallow:", "/", 0, 0},
		{"Crawl-delay ends no run", star + "Crawl-delay: 1\n\nUser-agent: Other\nDisallow: /", "/", -5, -5},
		{"a named group replaces the star group", "User-agent: bot\nAllow: /*.js$\n" + star + "Disallow: /", "/a", 0, 0},
		{"an empty named group", star + "Disallow: /\nUser-agent: Bot", "/a", 0, 0},
		{"repeated groups merge", star + "Disallow: /a\n" + star + "Disallow: /b", "/b", -4, -4},
		{"a rule above every group", "Disallow: /\n" + star, "/", 0, 0},
		{"a byte order mark", robotswasm.BOM + star + "Disallow: /", "/", -2, -2},
		{"a whole header names its first word", "User-agent: Mozilla/5.0 (compatible; Bot/1)\nDisallow: /", "/", 0, 0},
		{"a version after the token", "User-agent: Bot/2.1\nDisallow: /", "/", -2, -2},
		{"a longer token", "User-agent: Bot-News\nDisallow: /", "/", 0, 0},
		{"an unknown field ends no group", star + "Content-Signal: search=yes\nDisallow: /", "/", -3, -3},
		{"every line ending", "User-agent: *\r\r\n\nDisallow: /", "/", -4, -4},
		{"a typo", star + "Disalow: /", "/", -2, 0},
		{"a key that runs on", star + "DisallowAI: /", "/", -2, 0},
		{"a missing colon", star + "Disallow /", "/", -2, 0},
		{"a missing colon and three words", star + "Disallow / x", "/", 0, 0},
		{"a NUL ends the line", star + "Disallow: /a\x00b", "/ax", -2, -2},
		{"index.html allows its folder", star + "Disallow: /\nAllow: /d/index.html", "/d/", 3, -2},
		{"the line cap", star + "Disallow: /" + strings.Repeat("*", 17000) + "x", "/a", -2, 0},
		{"the size limit", star + strings.Repeat("#\n", 256_000) + "Disallow: /", "/", 0, 0},
		{"a rule cut by the size limit", star + "#" + strings.Repeat(" ", 512_000-28) + "\nDisallow: /abc", "/ax", -3, -3},
		{"robots.txt itself", star + "Disallow: /", "/robots.txt", 0, 0},
	} {
		t.Run(c.name, func(t *testing.T) {
			for dialect, line := range map[string]int{"google": c.google, "rfc9309": c.rfc} {
				want := robotswasm.Decision{Allowed: line >= 0, Line: max(line, -line)}
				if got := decide(t, robotswasm.Parse(c.robots), dialect, "Bot", c.url); got != want {
					t.Errorf("%s: got %+v, want %+v", dialect, got, want)
				}
			}
		})
	}
}

func TestChains(t *testing.T) {
	f := robotswasm.Parse(star + "Disallow: /\nUser-agent: Googlebot\nDisallow: /\n" +
		"User-agent: MJ\nDisallow: /\nUser-agent: MJ12bot/1\nDisallow: /\nUser-agent: Googlebot-News\nDisallow: /")
	for agent, want := range map[string]int{
		"Googlebot-Image": 4, "Applebot": 4, "Googlebot-News": 10, "GoogleOther": 2, "AdsBot-Google": 0,
		"mj12bot": 8, "Unheard-Of": 2, "Perplexity-User": 0,
	} {
		if got := decide(t, f, "", agent, "/").Line; got != want {
			t.Errorf("%s: line %d, want %d", agent, got, want)
		}
	}
}

func TestNoAllocationPerURL(t *testing.T) {
	f := robotswasm.Parse(star + "Disallow: /a\nDisallow: /*one\nDisallow: /*two\nDisallow: /*three\nAllow: /*four$")
	for _, d := range []robotswasm.Dialect{robotswasm.Google, robotswasm.RFC9309} {
		m, urls := f.Matcher(robotswasm.Agent{Dialect: d, Chain: []string{"*"}}), robotswasm.URLReader{}
		m.UseIndex()
		for _, raw := range []string{"https://a.example/x/two?y#z", "HTTP://a.example:80?%da b", "a.example/four", " /a "} {
			if n := testing.AllocsPerRun(20, func() {
				u, _ := urls.Read(raw)
				m.Decide(u.Path)
			}); n != 0 {
				t.Errorf("%s, %q: %v allocations", d, raw, n)
			}
		}
	}
}

// hostile holds inputs on which a backtracking or rule-by-rule matcher stalls.
func hostile() map[string][2]string {
	var many strings.Builder
	for i := 0; many.Len() < robotswasm.DecidingBytes-100; i++ {
		fmt.Fprintf(&many, "Disallow:*1%016b*2\n", i)
	}
	var bits strings.Builder
	for i := 0; bits.Len() < 60<<10; i++ {
		fmt.Fprintf(&bits, "%b", i*7919)
	}
	long := "/" + strings.Repeat("a", 60<<10)
	return map[string][2]string{
		"pairs":     {star + "Disallow: /" + strings.Repeat("*a", 8000) + "b", long},
		"all-pairs": {star + strings.Repeat("Disallow: /"+strings.Repeat("*a", 8000)+"b\n", 31), long},
		"wildcards": {star + many.String(), "/" + bits.String()},
	}
}

func TestHostileInputsAreAnswered(t *testing.T) {
	for name, c := range hostile() {
		f := robotswasm.Parse(c[0])
		if !decide(t, f, "google", "Bot", c[1]).Allowed || decide(t, f, "google", "Bot", c[1]+"b2").Allowed {
			t.Errorf("%s: wrong verdict", name)
		}
	}
}

func BenchmarkHostile(b *testing.B) {
	for name, c := range hostile() {
		b.Run(name, func(b *testing.B) {
			for b.Loop() {
				robotswasm.Parse(c[0]).Matcher(robotswasm.Agent{Chain: []string{"*"}}).Decide(c[1])
			}
		})
	}
}
