package e2e

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"darban/i18n"
	"darban/internal/browsertest"
	"darban/internal/corpus"
	"darban/robotswasm/urllist/listtest"
)

// dropFromDisk drags a file or a folder onto an element.
func dropFromDisk(b *browsertest.Tab, selector, path string) {
	b.T.Helper()
	at := browsertest.Eval[[2]float64](b, `((e) => {
		e.scrollIntoView({ block: "center", behavior: "instant" });
		const box = e.getBoundingClientRect();
		return [box.x + 5, box.y + 5];
	})(document.querySelector(%s))`, selector)
	data := &input.DragData{Items: []*input.DragDataItem{}, Files: []string{path}, DragOperationsMask: 1}
	for _, drag := range []input.DispatchDragEventParams{{Type: "dragEnter"}, {Type: "dragOver"}, {Type: "drop"}} {
		drag.X, drag.Y, drag.Data = at[0], at[1], data
		_, err := chromedp.Call(b.Ctx, input.DispatchDragEvent, drag)
		b.Must(err)
	}
}

func madeUpLog() string {
	var log strings.Builder
	for i, agent := range []string{"Googlebot/2.1", "bingbot/2.0", "GPTBot/1.2", "Bytespider", "Mozilla/5.0 Firefox/128.0"} {
		for n := range 120 / (i + 1) {
			path := "/shoes/"
			if n < 6*i && i > 1 {
				path = []string{"/%DA%A9%DB%8C%D9%81/", "/cart/", "/cart/"}[n%3]
			}
			fmt.Fprintf(&log, "192.0.2.1 - - [2%d/Mar/2025:10:00:00 +0330] \"GET %s HTTP/1.1\" 200 5 \"-\" %q\n", i, path, agent)
		}
	}
	return log.String()
}

func TestComparingTheDraft(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	openTool(b, site+"/en/", "User-agent: *\nDisallow: /cart/\n", "diff")
	waitJob(b, "diff", "The two files are the same")
	b.Do(`robots.focus(); robots.setSelectionRange(24, 30);`)
	b.Insert("/کیف/")
	waitJob(b, "diff", "not a proof")
	b.WaitText(`#diff-rows tbody tr:first-child[data-allowed="false"]`, "/کیف/")

	b.Click("#diff-list summary")
	giveFiles(b, "diff", "Newly blocked: 2. Newly allowed: 2.", b.TempFile("sitemap.xml", listtest.Forms()["sitemap.xml"]))
	want := "https://shop.example/کیف/چرمی/ Googlebot true false"
	if got := csvRows(b, b.Download("#diff-download"), 4); len(got) != 1+4 || got[1] != want {
		t.Errorf("the download holds %q", got)
	}

	b.Click("#diff-other summary")
	b.Fill("#diff-old-text", "User-agent: *\nDisallow: /کیف/")
	waitJob(b, "diff", "No verdict in the list changes")
	giveFiles(b, "diff", "comparison is incomplete", b.TempFile("cut.xml", listtest.Forms()["sitemap.xml"][:700]))
	b.Upload("#diff-old-files", b.TempFile("page.txt", "<!doctype html>"))
	waitJob(b, "diff", "The old file is not a usable")
}

func TestLogsAreCharted(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	openTool(b, site+"/en/", listtest.Robots, "logs")
	giveFiles(b, "logs", "From crawlers: 250. Of those, forbidden by the file: 30.", b.TempFile("access.log.gz", listtest.Gzip(madeUpLog())))
	waitJob(b, "logs", "only a claim")
	widths := browsertest.Eval[[]string](b, `[...document.querySelectorAll('[data-agent="Bytespider"] rect')].map((r) => r.getAttribute("width"))`)
	if !slices.Equal(widths, []string{"25.00%", "15.00%"}) {
		t.Errorf("the bars of 30 and 18 out of 120 are %q wide", widths)
	}
	b.Click(`[data-agent="Bytespider"] summary`)
	b.WaitText(`[data-agent="Bytespider"]`, "line 2, Disallow: /کیف/")
	if got := csvRows(b, b.Download("#logs-download"), 3); !slices.Contains(got, "GPTBot 40 12") {
		t.Errorf("the download holds %q", got)
	}
	b.Do(`const f = document.querySelector("#logs-since"); f.value = "2025-03-23"; f.dispatchEvent(new Event("input"));`)
	waitJob(b, "logs", "From crawlers: 30.")
	giveFiles(b, "logs", "No line could be read", b.TempFile("error.log", "[error] oops\n"))
}

func TestTheJobTabsLookRight(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	for _, lang := range []string{"fa", "ar"} {
		openTool(b, site+"/"+lang+"/", listtest.Robots, "lists")
		b.Click(`#lists-agents [value="bingbot"]`)
		giveFiles(b, "lists", "bingbot", b.TempFile("sitemap.xml", listtest.Forms()["sitemap.xml"]))
		b.Click(".tally summary")
		b.CheckLook("lists-" + lang)

		b.Click("#tab-logs")
		b.WaitFor("#logs-choose")
		giveFiles(b, "logs", "Bytespider", b.TempFile("access.log", madeUpLog()+"bad line\n"))
		b.Click(".job-chart summary")
		b.CheckLook("logs-" + lang)

		b.Click("#tab-diff")
		b.Click("#diff-other summary")
		b.Fill("#diff-old-text", strings.Replace(listtest.Robots, "/کیف/", "/کفش/", 1))
		waitJob(b, "diff", "/کفش/")
		b.CheckLook("diff-" + lang)
	}
}

// BenchmarkBrowserList times a list from the choice of its file to the table, and
// the longest that the page went without running a timer meanwhile.
func BenchmarkBrowserList(t *testing.B) {
	robots, urls := string(corpus.Read(t, "bench/rules-120.txt")), string(corpus.Read(t, "bench/rules-120.urls.gz"))
	for _, times := range []int{5, 50} {
		t.Run(fmt.Sprint(20_000*times), func(t *testing.B) {
			site, b := serve(t), browsertest.New(t)
			path := b.TempFile("urls.txt", strings.Repeat(urls, times))
			b.Tester(site + "/en/")
			b.Wait(`navigator.serviceWorker.controller`)
			openTool(b, site+"/en/", robots, "lists")
			b.Do(`window.stall = 0; let last = performance.now();
				setInterval(() => { stall = Math.max(stall, performance.now() - last); last = performance.now(); }, 5);
				window.took = new Promise((done) => addEventListener("change", ({ timeStamp }) => {
					new MutationObserver(([{ target }]) => {
						if (target.dataset.state === "done") requestAnimationFrame(() => done(performance.now() - timeStamp));
					}).observe(document.querySelector("#lists-result"), { attributeFilter: ["data-state"] });
				}, true));`)
			b.Upload("#lists-files", path)
			t.ReportMetric(browsertest.Eval[float64](b, "took"), "ms")
			t.ReportMetric(browsertest.Eval[float64](b, "stall"), "stall-ms")
			waitJob(b, "lists", i18n.English.Count(3505*times)+" blocked")
			start := time.Now()
			b.Fill("#lists-filter", "no such page")
			b.WaitText("#lists-place", "No row")
			t.ReportMetric(time.Since(start).Seconds()*1000, "filter-ms")
			t.ReportMetric(0, "ns/op")
		})
	}
}
