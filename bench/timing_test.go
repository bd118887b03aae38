package bench

import (
	"runtime"
	"testing"
	"time"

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
	runtime.GC() // so that collecting the set-up is charged to neither side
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

// perURL runs Darban on each file of the benchmark set, and then the peer,
// which returns its time for all the URLs.
func perURL(b *testing.B, name string, peer func(b *testing.B, src string, urls []string) time.Duration) {
	for _, size := range sizes {
		b.Run("rules-"+size, func(b *testing.B) {
			src, urls := string(corpus.Read(b, "bench/rules-"+size+".txt")), corpus.Lines(b, "bench/rules-"+size+".urls.gz")
			m := robotswasm.Parse(src).Matcher(catalog.Lookup("Googlebot").Agent().Agent)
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
			report(b, len(urls), ours, name, peer(b, src, urls))
		})
	}
}
