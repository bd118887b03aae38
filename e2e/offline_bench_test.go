package e2e

import (
	"net/http"
	"slices"
	"testing"

	"darban/internal/browsertest"
	"darban/server"
)

func report(b *testing.B, values []float64, unit string) {
	slices.Sort(values)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(values[len(values)/2], "median-"+unit)
	b.ReportMetric(values[len(values)-1], "worst-"+unit)
}

// BenchmarkFirstVisitToAChapter weighs the page and all that it loads, headers included.
func BenchmarkFirstVisitToAChapter(b *testing.B) {
	darban := newServer(b, server.Config{})
	site, tab := listen(b, darban).URL, browsertest.New(b)
	tab.BeforeLoad("delete Navigator.prototype.serviceWorker;") // it starts only after this, and would answer the next visit
	var sizes []float64
	for _, path := range guidePages(darban) {
		tab.Go("about:blank")
		emptyHTTPCache(tab)
		tab.Go(site + path)
		sizes = append(sizes, browsertest.Eval[float64](tab,
			"document.fonts.ready.then(() => performance.getEntries().reduce((sum, e) => sum + (e.transferSize ?? 0), 0) / 1000)"))
	}
	report(b, sizes, "KB")
}

// BenchmarkSavedPages times pages that the service worker holds, against a server that never answers.
func BenchmarkSavedPages(b *testing.B) {
	darban := newServer(b, server.Config{})
	l, tab := newLink(b, darban), browsertest.New(b)
	tab.ExpectConsoleErrors()
	tab.BeforeLoad(`addEventListener("load", () => document.getElementById("tester") || (window.usable = performance.now()));
		new MutationObserver(() => (window.usable ??= performance.now())).observe(document, { subtree: true, attributeFilter: ["data-tone"] });`)
	tab.Go(l.URL + "/fa/")
	waitSaved(tab, "tester")
	l.become(http.HandlerFunc(neverAnswer))
	for name, paths := range map[string][]string{
		"guide": guidePages(darban), "tester": slices.Repeat([]string{"/fa/"}, 7), "radar": {"/fa/radar/", "/ar/radar/", "/en/radar/"},
	} {
		b.Run(name, func(b *testing.B) {
			var times []float64
			for _, path := range paths {
				tab.Go("about:blank")
				tab.Go(l.URL + path)
				tab.Wait("window.usable")
				times = append(times, browsertest.Eval[float64](tab, "usable"))
			}
			report(b, times, "ms")
		})
	}
}
