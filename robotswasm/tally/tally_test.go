package tally_test

import (
	"slices"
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
