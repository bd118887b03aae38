package e2e

import (
	"strings"
	"testing"

	"darban/i18n"
	"darban/internal/browsertest"
	"darban/robotswasm"
)

func TestPersianRuleBlocksEverySpelling(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	for _, lang := range i18n.Langs {
		b.Tester(site + "/" + string(lang) + "/")
		b.CheckLook("tester-" + string(lang))
		b.Fill("#robots", "User-agent: *\nDisallow: /کیف/\n# mysecret\n")
		for _, url := range []string{"/کیف/", "/%da%a9%db%8c%d9%81/", "https://shop.example/%DA%A9%DB%8C%D9%81/"} {
			b.Fill("#url", "/open")
			b.WaitFor(`#verdict[data-allowed="true"]`)
			b.Fill("#url", url)
			b.WaitFor(`#verdict[data-allowed="false"]`)
			b.WaitText("#verdict", "/%DA%A9%DB%8C%D9%81/")
			b.WaitFor(`[data-line="2"][data-decides="blocked"]`)
		}
		b.Do("localStorage.clear(); sessionStorage.clear();")
	}
	for _, r := range b.Requests() {
		if r.HasPostData || strings.Contains(r.URL, "mysecret") || strings.Contains(strings.ToUpper(r.URL), "%DA%A9") {
			t.Errorf("a request may carry pasted text: %s", r.URL)
		}
	}
}

func TestBadInputInTheTester(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/en/#agent=ChatGPT-User")
	b.WaitText("#verdict", "may ignore")

	for _, text := range []string{"<!doctype html><img src=x onerror=alert(1)>", "https://shop.example/robots.txt"} {
		b.Click("#clear")
		b.WaitFor(`#verdict[data-tone="allowed"]`)
		b.Fill("#robots", text)
		b.WaitText(`#verdict[data-tone="unusable"] h2`, "not a usable robots.txt")
	}

	b.Fill("#robots", "User-agent: *\nDisallow: /<b>")
	b.Fill("#url", "/<b>")
	b.WaitText("#verdict", "Disallow: /<b>")
	b.Fill("#url", "mailto:a@example.com")
	b.WaitText("#verdict:not([data-allowed])", "not the address of a web page")

	b.Upload("#picker", b.TempFile("huge.txt", strings.Repeat("#", robotswasm.MaxFileBytes+1)))
	b.WaitFor(`[data-notice="too-large"]`)
	b.Wait(`robots.value.endsWith("/<b>")`)
}

func TestDroppingAFile(t *testing.T) {
	t.Parallel()
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/en/")
	b.Do(`const dataTransfer = new DataTransfer();
		dataTransfer.items.add(new File(["User-agent: *\nDisallow: /c"], "robots.txt"));
		robots.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));`)
	b.Wait(`answer.innerText.includes("Line 2 decided: Disallow: /c\n")`)
}
