package catalog_test

import (
	"strings"
	"testing"

	"darban/robotswasm/catalog"
)

func TestSuggest(t *testing.T) {
	for name, want := range map[string]string{
		"Googelbot": "Googlebot", "google bot": "Googlebot", "GTPBot": "GPTBot", "GPT-Bot": "GPTBot",
		"claudbot": "ClaudeBot", "Google_Extended": "Google-Extended", "PerplexityBt": "PerplexityBot",
		"bingbot": "bingbot", "FooBot": "", "dotbot": "", "": "", strings.Repeat("Googlebot", 1000): "",
	} {
		got := ""
		if c := catalog.Suggest(name); c != nil {
			got = c.Token
		}
		if got != want {
			t.Errorf("Suggest(%.20q) = %q, want %q", name, got, want)
		}
	}
}

func TestDistance(t *testing.T) {
	for pair, want := range map[[2]string]int{
		{"", "abc"}: 3, {"abc", "abc"}: 0, {"abc", "acb"}: 1, {"kitten", "sitting"}: 3, {"ab", "b"}: 1,
	} {
		if got := catalog.Distance(pair[0], pair[1]); got != want || catalog.Distance(pair[1], pair[0]) != want {
			t.Errorf("Distance%q = %d, want %d both ways", pair, got, want)
		}
	}
}
