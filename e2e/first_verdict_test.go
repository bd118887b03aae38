package e2e

import (
	"testing"

	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/chromedp"

	"darban/internal/browsertest"
)

// noteFirstVerdict records when #verdict first holds an answer, in milliseconds
// from the start of the navigation.
const noteFirstVerdict = `new MutationObserver(() => {
	if (document.querySelector("#verdict[data-allowed]")) window.firstVerdict ??= performance.now();
}).observe(document, { subtree: true, attributeFilter: ["data-allowed"] });`

// reportRuns reports n results of measure, in milliseconds.
func reportRuns(b *testing.B, n int, measure func() float64) {
	times := make([]float64, n)
	for i := range times {
		times[i] = measure()
	}
	report(b, times, "ms")
}

func firstVerdict(tab *browsertest.Tab, url string) float64 {
	tab.Go("about:blank")
	tab.Go(url)
	tab.Wait("window.firstVerdict")
	return browsertest.Eval[float64](tab, "firstVerdict")
}

func BenchmarkFirstVerdict(b *testing.B) {
	url := serve(b) + "/fa/"
	for _, link := range []struct {
		name          string
		bits, delayMS float64
	}{{"1.6Mbit-150ms", 1.6e6, 150}, {"10Mbit-40ms", 10e6, 40}} {
		b.Run(link.name, func(b *testing.B) {
			reportRuns(b, 3, func() float64 {
				tab := browsertest.New(b)
				defer func() { tab.Must(chromedp.Cancel(tab.Ctx)) }()
				tab.BeforeLoad(noteFirstVerdict)
				_, err := chromedp.Call(tab.Ctx, network.EmulateNetworkConditionsByRule, network.EmulateNetworkConditionsByRuleParams{
					MatchedNetworkConditions: []*network.Conditions{{Latency: link.delayMS, DownloadThroughput: link.bits / 8, UploadThroughput: link.bits / 8}},
				})
				tab.Must(err)
				return firstVerdict(tab, url)
			})
		})
	}
}
