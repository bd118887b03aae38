package e2e

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/browser"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"darban/internal/browsertest"
	"darban/server"
)

// strayLabels lists the words of figures that leave their picture, or the box that they start in.
const strayLabels = `[...document.querySelectorAll(".figure text")].filter((text) => {
	const t = text.getBoundingClientRect(), x = t.left + t.width / 2, y = t.top + t.height / 2;
	const frames = [text.ownerSVGElement, ...text.ownerSVGElement.querySelectorAll("rect")].map((e) => e.getBoundingClientRect());
	return frames.some((f) => f.left < x && x < f.right && f.top < y && y < f.bottom && (t.left < f.left || t.right > f.right));
}).map((text) => text.textContent)`

// markedExamples lists the listings that, selected by hand, give hidden marks or lines other than their own.
const markedExamples = `[...document.querySelectorAll(".prose pre")].map((pre) => {
	getSelection().selectAllChildren(pre);
	const selected = getSelection().toString();
	getSelection().removeAllRanges();
	return /(?!\u200C)[\p{Cf}\u00A0]/u.test(selected) || selected.trim() !== pre.textContent.trim() ? selected : "";
}).filter(Boolean)`

func TestEveryPageLooksRight(t *testing.T) {
	t.Parallel()
	darban := newServer(t, server.Config{})
	site, b := listen(t, darban).URL, browsertest.New(t)
	// With a language to go by, the root would lead on at once.
	b.BeforeLoad(`Object.defineProperty(navigator, "languages", { value: [] });`)
	_, err := chromedp.Call(b.Ctx, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: "Test", AcceptLanguage: "de"})
	b.Must(err)
	for _, path := range darban.Site.Paths() {
		if !strings.HasSuffix("/"+path, "/") && !strings.HasSuffix(path, ".html") {
			continue
		}
		b.Go(site + "/" + path)
		b.Wait(`location.pathname === %s && (!document.getElementById("tester") || document.getElementById("tab-policy"))`, "/"+path)
		b.Do("await document.fonts.ready;")
		b.CheckLook("page-" + strings.ReplaceAll(strings.Trim(path, "/"), "/", "-"))
		if faults := browsertest.Eval[[]string](b, "["+strayLabels+", "+markedExamples+"].flat()"); len(faults) > 0 {
			t.Errorf("%s: stray labels or marked examples: %q", path, faults)
		}
	}
}

func TestAChapterReadsWithNoScript(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	_, err := chromedp.Call(b.Ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.Must(err)
	b.Go(site + "/fa/guide/file/")
	b.Click(`.neighbours [rel="next"]`)
	b.Wait(`location.pathname === "/fa/guide/matching/" && document.readyState === "complete"`)
	b.Click(`.languages [lang="ar"]`)
	b.Wait(`location.pathname === "/ar/guide/matching/"`)
	for _, selector := range []string{".figure svg", `.verdicts [data-allowed="false"]`, "#checked"} {
		b.WaitFor(selector)
	}
	b.Wait(`![...document.querySelectorAll("button, input")].some((control) => control.checkVisibility())`)
}

func TestPrintingLeavesOnlyTheChapter(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.Go(site + "/fa/guide/matching/")
	waitSaved(b, "guide")
	_, err := chromedp.Call(b.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: "print"})
	b.Must(err)
	b.Wait(`![...document.querySelectorAll("nav, button, input, .toast")].some((e) => e.checkVisibility())`)
	b.Wait(`getComputedStyle(document.querySelector('.prose a[href^="https"]'), "::after").content.includes("https://")`)
	b.Shot("print")
}

// clipboard lets the page at origin use the clipboard, and returns a reader of it.
func clipboard(b *browsertest.Tab, origin string) func() string {
	b.T.Helper()
	for _, name := range []string{"clipboard-read", "clipboard-write"} {
		_, err := chromedp.Call(b.Ctx, browser.SetPermission, browser.SetPermissionParams{
			Permission: &browser.PermissionDescriptor{Name: name}, Setting: "granted", Origin: origin,
		})
		b.Must(err)
	}
	return func() string { return browsertest.Eval[string](b, "navigator.clipboard.readText()") }
}

func TestAnExampleCopiesAndOpensInTheTester(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	pasted := clipboard(b, site)
	b.Go(site + "/fa/guide/matching/")
	b.Click(".example [data-copy]")
	b.Wait(`document.querySelector(".example [role=status]").textContent`)
	copied := pasted()
	if !strings.HasPrefix(copied, "User-agent: *\nDisallow: /") {
		t.Errorf("copied %q", copied)
	}
	allowed := browsertest.Eval[string](b, `document.querySelector(".verdicts li").dataset.allowed`)
	b.Click(".example .actions a")
	b.Wait(`robots.value === %s && verdict.dataset.allowed === %s && !location.hash`, copied, allowed)

	// An example is not the visitor's own work, so the next one replaces it unasked.
	b.Go(site + "/fa/guide/addresses/")
	b.Click(".example:has(pre mark) .actions a")
	b.Wait(`/[\p{Cf}\u00A0]/u.test(robots.value) && !location.hash`)
}

func TestSearchTreatsSpellingsAlike(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	results := func(query string) []string {
		b.Fill("#search", "qqqq")
		b.Wait(`!document.querySelector("#search-results li") && document.getElementById("search-status").textContent`)
		b.Fill("#search", query)
		b.WaitFor("#search-results mark")
		return browsertest.Eval[[]string](b, `[...document.querySelectorAll("#search-results a")].map((a) => a.href)`)
	}
	for lang, groups := range map[string][][]string{
		"fa": {{"404", "۴۰۴", "٤٠٤"}, {"ایندکس", "ايندكس", "ایندِکس"}, {"نیم\u200Cفاصله", "نیم فاصله", "نيمفاصله"}},
		"ar": {{"429", "٤٢٩", "۴۲۹"}, {"وكيل", "وکیل", "وَكِيل"}},
	} {
		b.Go(site + "/" + lang + "/guide/")
		for _, spellings := range groups {
			want := results(spellings[0])
			for _, query := range spellings[1:] {
				if got := results(query); !slices.Equal(got, want) {
					t.Errorf("%s finds %v, and %s finds %v", query, got, spellings[0], want)
				}
			}
		}
		b.CheckLook("search-" + lang)
		b.Click("#search-results a")
		b.WaitFor(".prose")
	}
}
