package tally_test

import (
	"slices"
	"strings"
	"testing"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/tally"
)

func TestCountsByRule(t *testing.T) {
	file := robotswasm.Parse("User-agent: *\nDisallow: /a # why\nAllow: /a/index.html\nDisallow: /never\n")
	sum := tally.New(tally.Robots{File: file}, catalog.Lookup("Googlebot").Agent())
	for _, path := range []string{"/a/", "/a/index.html", "/ab", "/other"} {
		sum.Decide(path, false)
	}
	used, idle := sum.Rules()
	wantUsed := []tally.Rule{{Line: 3, Text: "Allow: /a/index.html", Allow: true, Count: 2}, {Line: 2, Text: "Disallow: /a", Count: 1}}
	if !slices.Equal(used, wantUsed) || !slices.Equal(idle, []tally.Rule{{Line: 4, Text: "Disallow: /never"}}) {
		t.Errorf("used %+v, idle %+v", used, idle)
	}
	if sum.Total != 4 || sum.Blocked != 1 || sum.Unmatched() != 1 || len(sum.Warnings()) != 0 {
		t.Errorf("%+v", sum)
	}
	if sum.Decide("/ab", true); len(sum.Warnings()) != 1 {
		t.Error("a blocked URL of a sitemap is not called out")
	}
	if quoted, rest := tally.Quote(used, 1); len(quoted) != 1 || rest[0].Args[0].List[0].Args[0].N != 2 {
		t.Errorf("quoted %+v, and then %+v", quoted, rest)
	}
}

func TestNamed(t *testing.T) {
	got := tally.Named(robotswasm.Parse("User-agent: *\nUser-agent: gptbot/1.2\nUser-agent: MJ12bot\nUser-agent: My-Bot 2\nUser-agent:\n"))
	if want := []string{"*", "GPTBot", "MJ12bot", "My-Bot"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

// crawlers returns a file that gives n crawlers one group of so many rules, and the crawlers.
func crawlers(n, rules int) (src string, agents []catalog.Agent) {
	for i := range n {
		name := "bot" + strings.Repeat("x", i)
		agent, _ := catalog.Resolve(name)
		src, agents = src+"User-agent: "+name+"\n", append(agents, agent)
	}
	return src + strings.Repeat("Disallow: /a\n", rules), agents
}

func TestCrawlersOfOneGroupShareAMatcher(t *testing.T) {
	src, agents := crawlers(2, 1)
	matchers := tally.Robots{File: robotswasm.Parse(src)}.Matchers()
	first, _ := matchers.For(agents[0])
	second, _ := matchers.For(agents[1])
	other, _ := matchers.For(catalog.Lookup("Googlebot").Agent())
	if first != second || first.Decide("/a").Allowed || !other.Decide("/a").Allowed {
		t.Errorf("%+v, %+v, %+v", first, second, other)
	}
}

func TestMatchersStopAtTheirLimit(t *testing.T) {
	const rules = 30_000
	src, agents := crawlers(tally.MaxRules/rules+2, rules)
	for _, agent := range agents {
		src += "User-agent: " + agent.Name + "\nDisallow: /own\n"
	}
	matchers := tally.Robots{File: robotswasm.Parse(src)}.Matchers()
	for i, agent := range agents {
		if _, err := matchers.For(agent); (err != nil) != (i == len(agents)-1) {
			t.Errorf("crawler %d: %v", i, err)
		}
	}
}
