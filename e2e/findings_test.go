package e2e

import (
	"fmt"
	"strings"
	"testing"

	"darban/i18n"
	"darban/internal/browsertest"
	"darban/robotswasm"
)

func TestRepairingAWindows1256File(t *testing.T) {
	t.Parallel()
	const legacy = "User-agent: *\r\nDisallow: /\xC8\xCD\xCB/\r\n"
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/ar/")
	b.Upload("#picker", b.TempFile("robots.txt", legacy))
	b.Fill("#url", "https://shop.example/%D8%A8%D8%AD%D8%AB/")
	b.WaitFor(`#verdict[data-allowed="true"]`)
	b.WaitText(`.row[data-line="2"][data-severity="error"]`, "C8")

	b.Click(`[data-check="windows-1256"] .fix`)
	b.WaitText("#repair ins", "/بحث/")
	b.WaitText("#repair", "Googlebot")
	b.Wait(`document.activeElement.id === "repair" && verdict.dataset.allowed === "true"`)
	b.CheckLook("findings-preview-ar")

	b.Click("#repair-apply")
	b.WaitFor(`#verdict[data-allowed="false"]`)
	b.WaitFor(`#repaired a[href$="/ar/guide/wordpress/#publish"]`)
	b.Wait(`document.activeElement.id === "repaired"`)
	if got := b.Download("#repaired-download"); got != "User-agent: *\r\nDisallow: /بحث/\r\n" {
		t.Errorf("downloaded %q", got)
	}
	b.Click("#repaired-undo")
	b.WaitFor(`[data-check="windows-1256"]`)
	if got := b.Download("#download"); got != legacy {
		t.Errorf("after undo, downloaded %q", got)
	}
}

func TestFixAllLeavesAClosingRuleAsleep(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/en/")
	b.WaitText("#findings", "No mistakes found")
	b.Fill("#robots", "User-agent: *\n\u200FDisallow: /\nDisallow: <b>/\nDisallow: /*؟s=\n")
	b.WaitText("#findings-pasted", "encoding could not be checked")
	b.Click("#fix-all")
	b.WaitText("#repair", "would close the whole site")
	b.Click("#repair-apply")
	b.Wait(`robots.value === %s`, "User-agent: *\n\u200FDisallow: /\nDisallow: <b>/\nDisallow: /*?s=\n")
	b.Wait(`!document.querySelector("#fix-all, #findings b")`)
}

func TestEditorDrawsWhatTheTextareaHides(t *testing.T) {
	t.Parallel()
	const file = "# فروشگاه من\nUser-agent: *\nDisallow: /کیف/چرم/*?s=\nDisallow: /%da%a9%db%8c%d9%81/\nCrawl-delay: 5\n\u200FUser-agent: GPTBot\nDisallow: /\n"
	site, b := serve(t), browsertest.New(t)
	for _, lang := range i18n.GuideLangs {
		b.Tester(site + "/" + string(lang) + "/")
		b.Fill("#robots", file)
		b.WaitText(`.row[data-line="6"][data-severity="error"] .named`, "RLM")
		b.WaitText(`.row[data-line="4"] .readable`, "/کیف/")
		b.Wait(`(([a, b]) => a.offsetLeft < b.offsetLeft)(document.querySelectorAll('.row[data-line="3"] [data-role="word"]'))`)

		b.Click(`[data-check="invisible-character"] .go-to`)
		b.Wait(`robots.value.slice(robots.selectionStart, robots.selectionEnd) === %s`, "\u200F")
		b.Click("#inspector summary")
		b.WaitText("#inspector .cells", "E2 80 8F")
		b.CheckLook("findings-" + string(lang))
		b.Do("localStorage.clear(); sessionStorage.clear();")
	}

	b.Click(`[data-check="invisible-character"] .go-to`)
	b.Wait(`document.activeElement === robots`)
	b.Do(`document.execCommand("delete")`)
	b.WaitFor("#findings .badge.good")
	b.Do(`document.execCommand("undo")`)
	b.Wait(`robots.value === %s`, file)
	b.WaitFor(`[data-check="invisible-character"]`)
}

// timeKeystroke types or deletes a letter that turns the verdict and a finding, and
// resolves to the milliseconds until the frame that shows both has been drawn.
const timeKeystroke = `new Promise((resolve) => {
	const state = () => [verdict.dataset.allowed, document.getElementById("findings-summary").textContent];
	const was = state(), start = performance.now();
	const watch = new MutationObserver(() => {
		if (state().some((now, i) => now === was[i])) return;
		watch.disconnect();
		requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
	});
	watch.observe(tester, { subtree: true, childList: true, characterData: true, attributes: true });
	document.execCommand(%s, false, "x");
})`

func BenchmarkKeystroke(b *testing.B) {
	site := serve(b)
	for name, size := range map[string]int{"400-lines": 400 * 30, "500KiB": robotswasm.DecidingBytes - 100} {
		b.Run(name, func(b *testing.B) {
			var file strings.Builder
			file.WriteString("User-agent: *\nDisallow: /cart/\n")
			for i := 0; file.Len() < size; i++ {
				fmt.Fprintf(&file, [...]string{"Disallow: /shop/item-%d/\n", "Disallow: /دسته/کیف-%d/\n", "Disallow: /*?filter-%d=\n"}[i%3], i)
			}
			tab := browsertest.New(b)
			tab.Tester(site + "/fa/")
			waitSaved(tab, "tester")
			tab.Upload("#picker", tab.TempFile("robots.txt", file.String()))
			tab.Fill("#url", "/cart/")
			tab.Wait(`robots.value.length > 5000 && verdict.dataset.allowed === "false"`)
			tab.Do(`robots.focus(); robots.setSelectionRange(24, 24)`)
			times, started := make([]float64, 20), tab.ThreadMS()
			for i := range times {
				times[i] = browsertest.Eval[float64](tab, timeKeystroke, [...]string{"insertText", "delete"}[i%2])
			}
			report(b, times, "ms")
			b.ReportMetric((tab.ThreadMS()-started)/float64(len(times)), "cpu-ms")
		})
	}
}
