package e2e

import (
	"strings"
	"testing"

	"darban/i18n"
	"darban/internal/browsertest"
	"darban/internal/corpus"
	"darban/robotswasm/catalog"
)

const expandPurposes = `for (const d of document.querySelectorAll(".purpose details")) d.open = true;`

func policyTick(choice, wish string) string {
	return `.purposes input[name="` + choice + `"][value="` + wish + `"]`
}

func TestBlockingTrainingInTheTester(t *testing.T) {
	t.Parallel()
	const src = "# mine\nUser-agent: *\nContent-Signal: ai-train=no, search=y\nDisallow: /cart/\n\nUser-agent: AhrefsBot\nDisallow: /*\n"
	site, b := serve(t), browsertest.New(t)
	for _, lang := range i18n.GuideLangs {
		b.Tester(site + "/" + string(lang) + "/")
		b.Fill("#robots", src)
		b.Click("#tab-policy")
		b.WaitText(`[data-purpose="seo"] [data-access="blocked"]`, "AhrefsBot")
		b.WaitText("#signals", "Content-Signal")
		b.Wait(`!document.querySelector(".policy :checked")`)

		b.Click(policyTick("ai-training", "block"))
		b.Click(`details[data-purpose="ai-training"] summary`)
		b.Click(policyTick("Amazonbot", "block"))
		b.Wait(`!document.querySelector(%s).checked`, policyTick("ai-training", "block"))
		b.Click(`#policy-notes input[name="CCBot"]`)
		b.WaitText("#policy-changes", "CCBot")
		b.CheckLook("policy-" + string(lang))
		if changes := b.Text("#policy-changes"); strings.Contains(changes, "Amazonbot") || b.Value("#robots") != src {
			t.Errorf("before it is applied, the file is %q and the plan %q", b.Value("#robots"), changes)
		}

		b.Click("#policy-apply")
		b.WaitFor("#policy-applied")
		b.WaitFor(`li[data-agent="GPTBot"][data-access="blocked"]`)
		b.WaitFor(`li[data-agent="Amazonbot"][data-access="partial"]`)
		b.Wait(`robots.value.startsWith(%s) && !document.querySelector(".policy :checked")`, src)
		b.Click("#undo")
		b.Wait(`robots.value === %s && !document.querySelector("#policy-applied")`, src)
	}
}

func TestPolicyOfAFileThatCannotBeUsed(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/en/")
	b.Click("#tab-policy")
	b.WaitFor("#plan")
	b.Do(expandPurposes)
	b.Wait(`document.querySelectorAll(".crawler-rows li").length === %s`, len(catalog.Crawlers))
	b.WaitText(`li[data-agent="GPTBot"]`, "group * (line 1), rules on lines 2, 4, 5; says it obeys")

	b.Click("#suppose summary")
	b.Do(`const s = document.querySelector("#status"); s.value = "503"; s.dispatchEvent(new Event("change"));`)
	b.WaitText(`#verdict[data-allowed="false"]`, "first 12 hours")
	b.WaitFor(`li[data-agent="Googlebot"][data-access="blocked"]`)
	b.WaitFor(`li[data-agent="YandexBot"][data-access="open"]`)
	b.Fill("#agent", "Amazonbot")
	b.WaitText(`#verdict[data-allowed="true"]`, "as absent")

	b.Upload("#picker", b.TempFile("robots.txt", "<!doctype html><p>Not found"))
	b.WaitText(".policy.unusable", "not a usable robots.txt")
	b.Click(policyTick("search", "block"))
	b.WaitText("#plan", "nothing was changed")
	b.Wait(`!document.querySelector("#policy-apply")`)
}

func TestStartersFillAnEmptyEditor(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/fa/")
	b.Click("#clear")
	b.WaitFor("#starters")
	b.CheckLook("starters-fa")
	b.Click(`#starters [name="woocommerce"]`)
	b.WaitText(`#verdict[data-allowed="false"]`, "Disallow: /cart/")
	b.Wait(`!document.querySelector("#starters")`)
}

func TestCrawlersPageLeadsToTheTester(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	for _, lang := range i18n.Langs {
		b.Go(site + "/" + string(lang) + "/crawlers/")
		b.Wait(`document.querySelectorAll("article").length === %s`, len(catalog.Crawlers))
		if text := b.Text("main"); strings.Contains(text, "crawlers.f") || strings.Contains(text, "crawlers.b") || strings.Contains(text, "{") {
			t.Errorf("%s has an unworded message:\n%s", lang, text)
		}
	}
	for id, want := range map[string]string{
		"#bingbot": "Known only from third parties: the order of tokens", "#Bytespider": "rests on third parties",
		"#ClaudeBot": "April 7, 2026", "#Amazonbot": "Edition of 2026-11",
		"#Googlebot": "googlebot.com", "#AdsBot-Google": "It ignores *",
	} {
		b.WaitText(id, want)
	}
	b.Click("#GPTBot .test")
	b.WaitText("#verdict", "Blocked for GPTBot")
}

// BenchmarkPolicyTable times a click on the tab up to the laid-out table of a
// file that it has not seen. After the first click, every row is on show.
func BenchmarkPolicyTable(b *testing.B) {
	tab := browsertest.New(b)
	tab.Tester(serve(b) + "/fa/")
	waitSaved(tab, "tester")
	tab.Do("window.file = %s;", string(corpus.Read(b, "bench/rules-4997.txt")))
	times := map[string][]float64{}
	for i := range 9 {
		tab.Click("#tab-logs")
		tab.Do(`darban.sheet.load(new TextEncoder().encode("#\n".repeat(%s) + file)); await new Promise((r) => setTimeout(r, 3000));`, i)
		before := tab.ThreadMS()
		times["ms"] = append(times["ms"], browsertest.Eval[float64](tab, `new Promise((done) => {
			const panel = document.getElementById("panel-policy"), start = performance.now();
			new MutationObserver((_, observer) => {
				if (panel.offsetHeight === 0) return;
				observer.disconnect();
				done(performance.now() - start);
			}).observe(panel, { subtree: true, childList: true, characterData: true, attributes: true });
			document.getElementById("tab-policy").click();
		})`))
		times["cpu-ms"] = append(times["cpu-ms"], tab.ThreadMS()-before)
		tab.Do(expandPurposes)
		tab.WaitFor(`li[data-agent="GPTBot"]`)
	}
	for unit, all := range times {
		b.ReportMetric(all[0], "first-"+unit)
		report(b, all, unit)
	}
}
