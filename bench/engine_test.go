//go:build !js

package bench

import (
	"maps"
	"net/url"
	"slices"
	"testing"
	"time"

	"github.com/temoto/robotstxt"

	"darban/internal/corpus"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
)

// BenchmarkPerURL starts both sides from the same full URL, on a parsed file.
func BenchmarkPerURL(b *testing.B) {
	perURL(b, "temoto", func(b *testing.B, src string, urls []string) time.Duration {
		peer, err := robotstxt.FromString(src)
		must(b, err)
		group := peer.FindGroup("Googlebot")
		return fastest(func() {
			for _, raw := range urls {
				u, err := url.Parse(raw)
				must(b, err)
				group.Test(u.RequestURI())
			}
		})
	})
}

// BenchmarkParseAndAsk parses each real file afresh and asks it one question.
func BenchmarkParseAndAsk(b *testing.B) {
	const question = "https://example.com/shop/item-42?page=2"
	files := slices.Collect(maps.Values(corpus.RealSites(b)))
	agent := catalog.Lookup("Googlebot").Agent().Agent
	ours := fastest(func() {
		for _, src := range files {
			u, err := robotswasm.ReadURL(question)
			must(b, err)
			robotswasm.Parse(src).Matcher(agent).Decide(u.Path)
		}
	})
	report(b, len(files), ours, "temoto", fastest(func() {
		for _, src := range files {
			u, err := url.Parse(question)
			must(b, err)
			// temoto refuses some real files, which only saves it time.
			if peer, err := robotstxt.FromString(src); err == nil {
				peer.TestAgent(u.RequestURI(), "Googlebot")
			}
		}
	}))
}
