package e2e

// The tests of this file follow an owner through a whole task. An administrator's is in cli/task_test.go.

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp"

	"darban/internal/browsertest"
)

const wooCommerce = `User-agent: *
Disallow: /wp-admin/
Allow: /wp-admin/admin-ajax.php
Disallow: /cart/
Disallow: /*?add-to-cart=
`

func TestTaskRepairAShopOnAPhone(t *testing.T) {
	t.Parallel()
	const broken = wooCommerce + "\n\u200FUser-agent: GPTBot\nDisallow: /\n"
	site, b := serve(t), browsertest.New(t)
	browsertest.Run(b, chromedp.EmulateViewport(390, 800, chromedp.EmulateMobile, chromedp.EmulateTouch))
	b.Tester(site + "/fa/")
	b.Fill("#robots", broken)
	b.Fill("#url", "shop.example/product/کیف-چرم/")
	b.WaitText(`#verdict[data-allowed="false"]`, "Disallow: /")
	b.Shot("task-fa-blocked")
	b.Click("#to-findings a")
	b.WaitText(`#findings:focus [data-check="invisible-character"]`, "Googlebot")

	b.Click("#fix-all")
	b.WaitText("#repair", "Googlebot")
	b.Shot("task-fa-preview")
	b.Click("#repair-apply")
	b.WaitFor(`#verdict[data-allowed="true"]`)
	b.WaitFor(".ask:has(#to-findings[hidden])")
	b.Fill("#agent", "GPTBot")
	b.WaitFor(`#verdict[data-allowed="false"]`)

	b.Do(`navigator.clipboard.writeText = async (text) => { window.copied = text; };`)
	b.Click("#repaired-copy")
	b.Wait("window.copied === %s", strings.Replace(broken, "\u200F", "", 1))
	b.Shot("task-fa-copied")
	b.Click("#repaired a")
	b.WaitFor("#publish:target")
	b.Do("history.back();")
	b.Wait(`document.querySelector("#robots")?.value.includes("\nUser-agent: GPTBot")`)
}

func TestTaskBlockTrainingAndProveTheRest(t *testing.T) {
	t.Parallel()
	const sitemap = `<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
<url><loc>https://shop.example/</loc></url>
<url><loc>https://shop.example/product/%d8%ad%d9%82%d9%8a%d8%a8%d8%a9/</loc></url>
<url><loc>https://shop.example/cart/</loc></url>
</urlset>`
	site, b := serve(t), browsertest.New(t)
	b.Tester(site + "/ar/")
	b.Fill("#robots", wooCommerce)
	b.Click("#tab-policy")
	b.Click(policyTick("ai-training", "block"))
	b.WaitText("#policy-changes", "GPTBot")
	b.Click("#policy-apply")
	b.WaitFor("#policy-applied")
	b.Shot("task-ar-applied")

	b.Click("#tab-diff")
	b.Click("#diff-list summary")
	const unchanged = "لا يتغير حكم أي عنوان"
	giveFiles(b, "diff", unchanged, b.TempFile("sitemap.xml", sitemap))
	for _, name := range []string{"bingbot", "YandexBot", "Applebot"} {
		b.Click(`#diff-agents [value="` + name + `"]`)
	}
	b.Wait(`((text) => text.includes(%s) && text.includes("YandexBot"))(document.querySelector('#diff-result[data-state="done"]')?.innerText ?? "")`, unchanged)
	b.Shot("task-ar-compared")

	// The cart was closed to GPTBot already.
	b.Click(`#diff-agents [value="GPTBot"]`)
	b.WaitText("#diff-rows", "حقيبة")
	want := []string{"url agent", "https://shop.example/ GPTBot", "https://shop.example/product/%d8%ad%d9%82%d9%8a%d8%a8%d8%a9/ GPTBot"}
	if got := csvRows(b, b.Download("#diff-download"), 2); !slices.Equal(got, want) {
		t.Errorf("the changes are %q", got)
	}
	if got := b.Download("#download"); !strings.HasPrefix(got, wooCommerce) || !strings.Contains(got, "User-agent: ClaudeBot\n") {
		t.Errorf("the new file is %q", got)
	}
}
