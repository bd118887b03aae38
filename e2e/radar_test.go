package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"darban/i18n"
	"darban/internal/browsertest"
	"darban/server"
	"darban/server/radar/radartest"
)

const shownStories = `[...document.querySelectorAll("#bots .story")].filter((s) => s.checkVisibility()).map((s) => s.id).join()`

func TestRadarLooksRight(t *testing.T) {
	t.Parallel()
	api, data, b := radartest.Start(t), t.TempDir(), browsertest.New(t)
	site := listen(t, newServer(t, server.Config{Data: data})).URL
	b.Go(site + "/fa/radar/")
	b.CheckLook("radar-embedded-fa")

	api.Answer("USER_AGENT", radartest.Result(
		`"summary_0":{"<script>document.title='hit'</script>":"60","`+strings.Repeat("LongBot", 25)+`":"30","Bot (new)":"10"}`,
		`"confidenceInfo":{"level":2,"annotations":[{"description":"Data is <b>late</b>.","startDate":"2026-12-30T00:00:00Z"}]}`))
	api.Refresh(t, data)
	api.Answer("", radartest.Reply(http.StatusForbidden, "<html>blocked</html>"))
	api.Refresh(t, data)
	for _, lang := range i18n.Langs {
		b.Go(site + "/" + string(lang) + "/radar/")
		b.WaitFor(`#radar-notice[data-cause="unreachable"]`)
		b.WaitText("#crawlers .headline", "<script>document.title='hit'</script>")
		b.WaitText("#crawlers .telling", "Data is <b>late</b>.")
		b.Do(`for (const details of document.querySelectorAll("details")) details.open = true;`)
		b.CheckLook("radar-" + string(lang))
		b.Resize(320, 640)
		if clashes := browsertest.Eval[[]string](b, clashingLabels); len(clashes) > 0 {
			t.Errorf("%s: at 320 px these labels overlap or leave their panel: %q", lang, clashes)
		}
	}
}

const clashingLabels = `[...document.querySelectorAll(".charts figure")].filter((f) => f.checkVisibility()).flatMap((figure) => {
	const frame = figure.getBoundingClientRect();
	const labels = [...figure.querySelectorAll("text")].map((t) => ({ text: t.textContent, box: t.getBoundingClientRect() }));
	const meet = (a, b) => a.left < b.right && b.left < a.right && Math.abs(a.top - b.top) < 8;
	return labels.filter((a) => a.box.left < frame.left - 2 || a.box.right > frame.right + 2 ||
		labels.some((b) => a !== b && meet(a.box, b.box))).map((a) => a.text);
})`

func TestRadarPicksACountryWithNoScript(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	_, err := chromedp.Call(b.Ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	b.Must(err)
	for lang, opening := range map[string]string{"fa": "IR", "ar": "arab"} {
		b.Go(site + "/" + lang + "/radar/")
		b.Wait(shownStories+" === %s", opening)
		b.Click(".picker summary")
		for _, id := range []string{"EG", "IR", "arab"} {
			b.Click(`.picker a[href="#` + id + `"]`)
			b.Wait(shownStories+" === %s", id)
		}
	}
}

// Chromium's own calendar is the judge of every date that the server wrote.
func TestRadarDatesAreSolarHijriInPersian(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.Go(site + "/fa/radar/")
	b.Wait(`document.querySelectorAll("time").length > 50`)
	wrong := browsertest.Eval[[]string](b, `[...document.querySelectorAll("time")].filter((time) =>
		!new Date(time.dateTime).toLocaleDateString("fa-IR", { day: "numeric", month: "long", year: "numeric", timeZone: "UTC" })
			.startsWith(time.textContent)).map((time) => time.outerHTML)`)
	if len(wrong) > 0 {
		t.Errorf("Chromium disagrees with %q", wrong)
	}
}
