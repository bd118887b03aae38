package catalog_test

import (
	"encoding/json"
	"slices"
	"testing"

	"darban/internal/corpus"
	"darban/robotswasm/catalog"
)

func TestResolve(t *testing.T) {
	for name, want := range map[string]string{
		" gptbot\u200F":  "GPTBot",
		"Googlebot/2.1":  "Googlebot",
		"Googlebot-Next": "Googlebot-Next",
		"360Spider":      "360Spider",
		"User-Agent: Mozilla/5.0 (compatible;PetalBot;+https://a.example)": "PetalBot",
		"TelegramBot (like TwitterBot)":                                    "TelegramBot",
		"Mozilla/5.0 (compatible; PestBot/3.0; +https://a.example/gptbot)": "PestBot",
		"curl/8.1 bingbot@a.example":                                       "curl",
	} {
		if got, err := catalog.Resolve(name); err != nil || got.Name != want {
			t.Errorf("%q: got %q, %v; want %q", name, got.Name, err, want)
		}
	}
	if _, err := catalog.Resolve(" "); err == nil {
		t.Error("an empty name was accepted")
	}
}

func TestCatalogueMatchesTheReference(t *testing.T) {
	var reference struct {
		Crawlers []struct {
			Token  string
			Header string   `json:"user_agent"`
			Chain  []string `json:"fallback_chain"`
		}
	}
	if err := json.Unmarshal(corpus.Read(t, "reference/crawlers.json"), &reference); err != nil {
		t.Fatal(err)
	}
	for _, want := range reference.Crawlers {
		if want.Chain == nil {
			want.Chain = []string{want.Token, "*"}
		}
		if c := catalog.Lookup(want.Token); c == nil || !slices.Equal(c.Chain, want.Chain) {
			t.Errorf("%s: got %+v", want.Token, c)
		}
		// BingPreview sends bingbot's header.
		if want.Header != "" && want.Token != "BingPreview" {
			if c := catalog.InHeader(want.Header); c == nil || c.Token != want.Token {
				t.Errorf("%s: its header gives %+v", want.Token, c)
			}
		}
	}
}
