package browsertest

import (
	"slices"

	"github.com/chromedp/cdproto/performance"
	"github.com/chromedp/chromedp"
)

// ThreadMS returns the processor time that the page's main thread has used, which
// other programs disturb less than they do the clock.
func (b *Tab) ThreadMS() float64 {
	_, err := chromedp.Call(b.Ctx, performance.Enable, performance.EnableParams{})
	b.Must(err)
	result, err := chromedp.Call(b.Ctx, performance.GetMetrics, struct{}{})
	b.Must(err)
	return 1000 * result.Metrics[slices.IndexFunc(result.Metrics, func(m *performance.Metric) bool { return m.Name == "ThreadTime" })].Value
}
