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

// blocked is how many of each file's 20,000 URLs Googlebot may not fetch.
var (
	sizes   = []string{"4", "120", "369", "4997"}
	blocked = map[string]int{"4": 4387, "120": 3505, "369": 3634, "4997": 3921}
)

// fastest returns the shortest of several runs: the one least disturbed by
// whatever else the machine was doing.
func fastest(run func()) time.Duration {
	best, begun := time.Hour, time.Now()
	for n := 0; n < 3 || time.Since(begun) < time.Second; n++ {
		start := time.Now()
		run()
		best = min(best, time.Since(start))
	}
	return best
}

// report gives both sides' time for one of n items, and their ratio.
func report(b *testing.B, n int, ours time.Duration, peer string, theirs time.Duration) {
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(ours)/float64(n), "darban-ns")
	b.ReportMetric(float64(theirs)/float64(n), peer+"-ns")
	b.ReportMetric(float64(theirs)/float64(ours), "times-faster")
}

func must(b *testing.B, err error) {
	if err != nil {
		b.Fatal(err)
	}
}

// BenchmarkPerURL starts both sides from the same full URL, on a parsed file.
func BenchmarkPerURL(b *testing.B) {
	for _, size := range sizes {
		b.Run("rules-"+size, func(b *testing.B) {
			src, urls := corpus.Read(b, "bench/rules-"+size+".txt"), corpus.Lines(b, "bench/rules-"+size+".urls.gz")
			m := robotswasm.Parse(string(src)).Matcher(catalog.Lookup("Googlebot").Agent().Agent)
			var reader robotswasm.URLReader
			ours := fastest(func() {
				n := 0
				for _, raw := range urls {
					u, err := reader.Read(raw)
					must(b, err)
					if !m.Decide(u.Path).Allowed {
						n++
					}
				}
				if n != blocked[size] {
					b.Fatalf("%d URLs are blocked, want %d", n, blocked[size])
				}
			})
			peer, err := robotstxt.FromBytes(src)
			must(b, err)
			group := peer.FindGroup("Googlebot")
			report(b, len(urls), ours, "temoto", fastest(func() {
				for _, raw := range urls {
					u, err := url.Parse(raw)
					must(b, err)
					group.Test(u.RequestURI())
				}
			}))
		})
	}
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
