package lint_test

import (
	"strings"

	"darban/robotswasm"
)

// mistake is a file with the findings that it must give.
type mistake struct {
	src string
	// want lists "line check severity" for every finding.
	want string
	// fixed is what Fix returns, and empty when it must change nothing.
	fixed string
}

const (
	star = "User-agent: *\n"
	cart = star + "Disallow: /cart/\n"
)

// rule returns a file whose second line disallows path.
func rule(path string) string { return star + "Disallow: " + path + "\n" }

// The first mistake that gives a check is its example in docs/checks.md.
func mistakes() []mistake {
	return append(append(byteMistakes(), scriptMistakes()...), append(structureMistakes(), ruleMistakes()...)...)
}

func byteMistakes() []mistake {
	padding := strings.Repeat("# "+strings.Repeat("x", 997)+"\n", robotswasm.DecidingBytes/1000)
	return []mistake{
		{"<!DOCTYPE html>\n<html><body>Not found</body></html>\n", "1 not-robots-txt error", ""},
		{`{"error": "not found"}`, "1 not-robots-txt error", ""},
		{"https://shop.example/robots.txt", "1 not-robots-txt error", ""},
		{"{\\rtf1\\ansi User-agent: *\\par\n}", "1 not-robots-txt error", ""},
		{"PK\x03\x04\x14\x00", "1 not-robots-txt error", ""},
		{"\xFF\xFE" + strings.Join(strings.Split(cart, ""), "\x00") + "\x00", "1 utf-16 error", cart},
		{"\x00" + strings.Join(strings.Split(cart, ""), "\x00"), "1 utf-16 error", cart},
		{star + strings.Join(strings.Split("Disallow: /cart/\n", ""), "\x00") + "\x00", "1 utf-16 error", ""},
		{rule("/\xC8\xCD\xCB/"), "2 windows-1256 error", rule("/بحث/")},
		{"# \xC8\xCD\xCB\r\nUser-agent: *\r\nDisallow: /\x98\xCA\xC7\xC8/\r\n", "3 windows-1256 error", "# بحث\r\nUser-agent: *\r\nDisallow: /کتاب/\r\n"},
		{rule("/soci\xE9t\xE9/"), "2 invalid-utf-8 error", ""},
		{star + "Disallow:\xA0/cart/\n", "2 invalid-utf-8 error", cart},
		{rule("/Ø¨Ø±Ú¯/"), "2 double-encoded error", rule("/برگ/")},
		{rule("/ط¨ط±ع¯/"), "2 double-encoded error", rule("/برگ/")},
		{rule("/ÈÍË/"), "2 double-encoded error", rule("/بحث/")},
		{"ï»¿" + cart, "1 double-encoded error", cart},
		{rule("/Ø¨Ø Ø«/"), "2 double-encoded error", ""},
		{rule("/%25D8%25A8%25D8%25AD/"), "2 double-encoded warning", ""},
		{rule("/????/"), "2 lost-letters warning", ""},
		{rule("/\uFFFD\uFFFD/"), "2 lost-letters error", ""},
		{"User-agent: CCBot\nDisallow: /tag/\n\uFEFF" + cart, "3 misplaced-bom error", "User-agent: CCBot\nDisallow: /tag/\n" + cart},
		{"\uFEFF\uFEFF" + cart, "1 misplaced-bom error", "\uFEFF" + cart},
		{rule("/cart/\x1B"), "2 control-character error", cart},
		{rule("/ca\x00rt/"), "2 control-character error", cart},
		{rule("/" + strings.Repeat("a", robotswasm.GoogleLineBytes)), "2 long-line warning", ""},
		{star + padding + "Disallow: /cart/\n", "513 too-large error, 514 lost-rule error", ""},
	}
}

func scriptMistakes() []mistake {
	const ban = "User-agent: GPTBot\nDisallow: /\n"
	return []mistake{
		{cart + "\n\u200F" + ban, "4 invisible-character error", cart + "\n" + ban},
		{star + "\u202BDisallow: /cart/\u202C\n", "2 invisible-character error", cart},
		{rule("/cart/\u200C"), "2 invisible-character error", cart},
		{rule("/ca\u00ADrt/"), "2 invisible-character error", cart},
		{rule("/کیف\u200F/ # \u200F"), "2 invisible-character error", rule("/کیف/ # \u200F")},
		{rule("/کتاب\u200C\u200Cها/"), "2 invisible-character error", rule("/کتاب\u200Cها/")},
		{rule("/خانه\u200C-من/"), "2 invisible-character note", ""},
		{star + "\u0650Disallow: /cart/\n", "2 invisible-character error", cart},
		{cart + "\u200F\n", "3 invisible-character note", ""},
		{cart + "Sitemap: https://shop.example/s.xml\u200E\n", "3 invisible-character error", cart + "Sitemap: https://shop.example/s.xml\n"},
		{star + "\u200FDisallow: /\n", "2 invisible-character error", ""},
		{"\u200F" + rule("/"), "1 invisible-character error", ""},
		{star + "Disallow:\u00A0/cart/\n", "2 no-break-space error", cart},
		{"User-agent: *\u202F\nDisallow: /cart/\n", "1 no-break-space error", cart},
		{star + "Disallow:&nbsp;/cart/\n", "2 stray-characters error", cart},
		{rule("/\uFE91\uFEA4\uFE9A/"), "2 presentation-forms error", rule("/بحث/")},
		{rule("/*؟s="), "2 look-alike-punctuation error", rule("/*?s=")},
		{rule("/٪D8٪A8/"), "2 look-alike-punctuation error", rule("/%D8%A8/")},
		{rule("/کتاب¬ها/"), "2 look-alike-punctuation error", rule("/کتاب\u200Cها/")},
		{"User-agent: MJ۱۲b\u043Et\nDisallow: /\n", "1 look-alike-punctuation warning", "User-agent: MJ12bot\nDisallow: /\n"},
		{rule("/جستجو؟"), "2 look-alike-punctuation warning", ""},
		{rule("/٭.pdf"), "2 look-alike-punctuation error", rule("/*.pdf")},
		{rule("/wp–admin/"), "2 look-alike-punctuation error", rule("/wp-admin/")},
		{"User–agent： ×\nDisallow؛ /cart/\n", "1 look-alike-punctuation error, 2 look-alike-punctuation warning", cart},
		{"وكيل المستخدم: *\nعدم السماح: /cart/\n", "1 translated-directive error, 2 translated-directive error", cart},
		{"عامل کاربر: *\nغیر مجاز: /cart/\n", "1 translated-directive error, 2 translated-directive error", cart},
		{star + "نبین: /cart/\n", "2 translated-directive error", ""},
		{rule("$pdf.*/"), "2 reversed error", rule("/*.pdf$")},
		{rule("کیف/"), "2 reversed error", ""},
		{"* :User-agent\n/cart/ :Disallow\n", "1 reversed error, 2 reversed error", cart},
		{rule("/ wp-content /"), "2 space-in-path error", rule("/wp-content/")},
		{rule("/سبد خرید/"), "2 space-in-path error", rule("/سبد%20خرید/")},
		{rule("/cart/ /tag/"), "2 space-in-path error", cart + "Disallow: /tag/\n"},
		{rule("/cart/، /tag/"), "2 space-in-path error", cart + "Disallow: /tag/\n"},
		{rule("/cart/ سبد خرید"), "2 space-in-path error", ""},
		{rule("/ cart"), "2 space-in-path error", rule("/cart")},
		{rule("/كیف/"), "2 mixed-letters note", ""},
	}
}

func structureMistakes() []mistake {
	const rest = "Disallow: /\n"
	return []mistake{
		{rule(`"/cart/"`), "2 stray-characters error", cart},
		{rule("«/cart/»"), "2 stray-characters error", cart},
		{rule("/cart/;"), "2 stray-characters error", cart},
		{rule("/cart،"), "2 stray-characters error", rule("/cart")},
		{"۱. User-agent: *\n• Disallow: /cart/<br>\n", "1 stray-characters error, 2 stray-characters error", cart},
		{"User-agent: * Disallow: /cart/\n", "1 joined-lines error", cart},
		{star + "Dissalow: /cart/\n", "2 misspelt-directive warning", cart},
		{"User_agent: *\nDis allow: /cart/\n", "1 misspelt-directive error, 2 misspelt-directive error", cart},
		{star + "DisallowAITraining: /cart/\n", "2 misspelt-directive error", ""},
		{star + "Disallow /cart/\n", "2 missing-colon warning", cart},
		{star + "Disallow=/cart/\n", "2 missing-colon error", cart},
		{star + "Block: /cart/\n", "2 unknown-line warning", ""},
		{star + "Disallow:\n/cart/\n", "3 unknown-line warning", ""},
		{cart + "این فایل فروشگاه است\n", "3 unknown-line note", ""},
		{"Disallow: /cart/\n", "1 outside-group error", cart},
		{"Disallow: /tag/\n" + cart, "1 outside-group error", ""},
		{
			star + "Crawl-delay: 5\n\nUser-agent: GPTBot\n" + rest, "1 joined-group error, 2 crawl-delay note",
			star + "Crawl-delay: 5\nDisallow:\n\nUser-agent: GPTBot\n" + rest,
		},
		{"User-agent: bingbot\nCrawl-delay: 5\n\n" + cart, "1 joined-group warning, 2 crawl-delay note", ""},
		{"User-agent: GPTBot, CCBot\n" + rest, "1 several-crawlers error", "User-agent: GPTBot\nUser-agent: CCBot\n" + rest},
		{"User-agent: GPTBot/CCBot\n" + rest, "1 several-crawlers error", "User-agent: GPTBot\nUser-agent: CCBot\n" + rest},
		{"User-agent: GPTBot و CCBot\n" + rest, "1 several-crawlers error", "User-agent: GPTBot\nUser-agent: CCBot\n" + rest},
		{"User-agent: Mozilla/5.0 (compatible; GPTBot/1.2; +https://openai.com/gptbot)\n" + rest, "1 header-as-name warning", "User-agent: GPTBot\n" + rest},
		{"User-agent: Mozilla/5.0 (compatible; PestBot/3.0)\n" + rest, "1 header-as-name warning", ""},
		{"User-agent: Goglebot\nDisallow: /a/\n", "1 misspelt-crawler warning", "User-agent: Googlebot\nDisallow: /a/\n"},
		{"User-agent: GPT-Bot\n" + rest, "1 misspelt-crawler warning", "User-agent: GPTBot\n" + rest},
		{"User-agent: Googlebot Image\nDisallow: /a/\n", "1 misspelt-crawler warning", "User-agent: Googlebot-Image\nDisallow: /a/\n"},
		{"User-agent: Google bot\n" + rest, "1 misspelt-crawler warning", ""},
		{"User-agent: ChatGPT\n" + rest, "1 misspelt-crawler warning", ""},
		{"User-agent: گوگل\n" + rest, "1 names-nobody error", ""},
		{"User-agent:\n" + rest, "1 names-nobody error", ""},
		{"User-agent: Google*\n" + rest, "1 names-nobody warning", ""},
		{"User-agent: * همه\nDisallow: /a/\n", "1 names-nobody warning", ""},
		{star + "Noindex: /cart/\n", "2 noindex warning", ""},
		{"User-agent: Googlebot\nCrawl-delay: 5\nDisallow: /cart/\n", "2 crawl-delay warning", ""},
		{cart + "Crawl-delay: ۱۰\n", "3 crawl-delay warning", cart + "Crawl-delay: 10\n"},
		{cart + "Host: shop.example\n", "3 host warning", ""},
		{"Sitemap: /sitemap.xml\n", "1 relative-sitemap warning", ""},
		{"Sitemap: https: //shop.example/sitemap.xml\n", "1 relative-sitemap warning", ""},
		{"Sitemap: https://shop.example / sitemap.xml\n", "1 relative-sitemap warning", ""},
		{"Sitemap: https://shop.example/a.xml, https://shop.example/b.xml\n", "1 relative-sitemap warning", ""},
		{star + "Content-Signals: ai-train=no\nAllow: /\n", "2 signal-spelling warning", star + "Content-Signal: ai-train=no\nAllow: /\n"},
		{star + "Content-Usage: train-ai=no\nAllow: /\n", "2 signal-value warning", star + "Content-Usage: train-ai=n\nAllow: /\n"},
		{"Content-Signal: ai-train=no\n" + cart, "1 signal-placement warning", ""},
		{cart + "Content-Signal: ai-train=no\nContent-Usage: train-ai=y\n", "4 signal-contradiction warning", ""},
	}
}

func ruleMistakes() []mistake {
	const cdn = "# BEGIN Cloudflare Managed content\n" + star + "Allow: /\n# END Cloudflare Managed Content\n"
	return []mistake{
		{rule("https://shop.example/cart/"), "2 full-url error", cart},
		{rule("www.shop.ir/cart/"), "2 full-url error", cart},
		{rule("//shop.ir/cart/"), "2 full-url error", cart},
		{rule("https://blog.shop.ir/cart/"), "2 full-url error", ""},
		{rule("https://shop.example/"), "2 full-url error", ""},
		{rule("/https://shop.example/cart/"), "2 full-url warning", ""},
		{rule("/home/shop/public_html/cart/"), "2 full-url warning", ""},
		{rule("/cart/،/tag/"), "2 space-in-path error", cart + "Disallow: /tag/\n"},
		{rule("/cart,/tag"), "2 space-in-path error", rule("/cart") + "Disallow: /tag\n"},
		{rule("/myـcart/"), "2 look-alike-punctuation error", rule("/my_cart/")},
		{rule("/c\u0430rt/"), "2 look-alike-punctuation error", cart},
		{star + "**Disallow:** /cart/\n", "2 stray-characters error", cart},
		{star + "- **Disallow**: /cart/\n", "2 stray-characters error", cart},
		{cart + "Sitemap: https://https://shop.example/s.xml\n", "3 relative-sitemap warning", ""},
		{rule("cart/"), "2 no-leading-slash error", cart},
		{rule("?s="), "2 no-leading-slash error", ""},
		{rule("all"), "2 no-leading-slash error", ""},
		{rule("/*.pdf$/"), "2 dollar-in-middle warning", ""},
		{rule("/$pdf.*"), "2 dollar-in-middle warning", ""},
		{rule("/page/[0-9]+/"), "2 regular-expression warning", ""},
		{rule(`^/.*\.pdf$`), "2 regular-expression warning", rule("/*.pdf$")},
		{rule("/*.(jpg|png)$"), "2 regular-expression warning", ""},
		{rule("/cart|checkout"), "2 regular-expression warning", ""},
		{rule(`\cart\`), "2 regular-expression warning", cart},
		{rule("/%D8%A8%D8%A/"), "2 broken-escape warning", ""},
		{rule("/%D8%A8%D8/x"), "2 broken-escape warning", ""},
		{rule("/shop#reviews"), "2 fragment-in-rule warning", ""},
		{rule(`/cart\`), "2 regular-expression warning", cart},
		{cart + "Allow: /cart/\n", "2 never-decides warning", ""},
		{star + "Disallow: /blog/*\nAllow: /blog/\n", "3 never-decides warning", ""},
		{cart + "Disallow: /cart/\n", "3 never-decides note", ""},
		{rule("/robots.txt"), "2 never-decides note", ""},
		{rule("/"), "2 site-closed error", ""},
		{rule("/*") + "Allow: /wp-admin/admin-ajax.php\n", "2 site-closed error", ""},
		{rule("/") + "\nUser-agent: Googlebot\nAllow: /\n", "2 site-closed note", ""},
		{cart + "\nUser-agent: Googlebot\nAllow: /*.css$\n", "4 drops-star-rules warning", ""},
		{cdn + rule("/"), "6 cdn-cancels error", ""},
		{rule("/wp-content/themes/"), "2 css-js-blocked warning", ""},
		{rule("/*.js$"), "2 css-js-blocked warning", ""},
		{rule("/*.xml$") + "Sitemap: https://shop.example/sitemap.xml\n", "3 sitemap-blocked warning", ""},
		{rule("/backup/db.sql"), "2 advertises-secret warning", ""},
		{rule("/secret-admin-panel/"), "2 advertises-secret warning", ""},
		{star + "Allow: /p\nDisallow: /p$\n", "2 read-differently warning", ""},
		{"User-agent: Yandex\nDisallow:\nDisallow: /\n", "2 read-differently warning", ""},
		{"User-agent: Yandex\n\nUser-agent: GPTBot\nDisallow: /a/\n", "1 read-differently warning", ""},
		{"User-agent: YandexBot/3.0\nDisallow: /a/\n", "1 read-differently warning", ""},
		{rule("/docs/") + "Allow: /docs/index.html\n", "3 read-differently warning", ""},
	}
}

// correctFiles must give no warning or error.
func correctFiles() []string {
	return []string{
		"", "\n", "# \u200F\xC8\xCD توضیح؟ ٪\x1B\n", "\uFEFF" + cart, strings.ReplaceAll(cart, "\n", "\r"), rule(""), star + "Allow: /\n",
		"user-AGENT:*\n\tdisallow : /cart/  # سبد\u00A0خرید\u200F\n",
		rule("/کتاب\u200Cها/"), rule("/می\u200Cخواهم-۱۴۰۵/"), rule("/كتب/"), rule("/مُحَمَّد/"), rule("/تخفیف-۵۰٪/"), rule("/سئو-چیست؟/"),
		rule("/چرا،-چگونه/"), rule("/%da%a9%db%8c%d9%81/"), rule("/%E2%80%8C"), rule("/*%"), rule("/سبد%20خرید/"), rule("/تصنيف:*"),
		rule("/café/"), rule("/каталог/"), rule("/中文/"), rule("/❤\uFE0F/"), rule("/ابعاد-۳×۴/"),
		rule("*/feed/"), rule("/*?"), rule("/*?*filter[]="), rule("/*.php$"), rule("/*.php*"), rule("/*;jsessionid"), rule("/c++/"),
		rule("/*?$filter="), rule("/wiki/Sitemap:Help"), rule("/*?to=https://a.example/"), rule("/Foo_(bar)"), rule("/$"),
		rule("/wp-login.php"), rule("/admin/"), rule("/private/"), rule("/lost-password/"), rule("/online-backup/"), rule("/secret-santa/"),
		rule("/public_html/"), rule("/home/page/"), rule("/www.html"), rule("/1445هـ/"), rule("/*,/"),
		rule("/*.json$"), rule("/*.sql$"), rule("/") + "Allow: /$\nAllow: /blog/\n",
		rule("/wp-includes/") + "Allow: /wp-includes/*.js\nAllow: /wp-includes/*.css\n",
		rule("/wp-content/uploads/wc-logs/") + "Disallow: /*?add-to-cart=\nDisallow: /*?*add-to-cart=\nDisallow: /wp-admin/\n" +
			"Allow: /wp-admin/admin-ajax.php\n\n# START YOAST BLOCK\n" + rule("") + "\nSitemap: https://shop.example/نقشه.xml\n",
		cart + "Sitemap: https://shop.example/a.xml\nSitemap: https://cdn.example/cart/a.xml\n",
		cart + "Crawl-delay: 5\n", cart + "Clean-param: utm_source&ref /shop/\n",
		cart + "\nUser-agent: GPTBot\nUser-agent: MJ12bot\nUser-agent: anthropic-ai\nUser-agent: Offline Explorer\nDisallow: /\n",
		cart + "\nUser-agent: Baiduspider\nDisallow: /\n\nUser-agent: Googlebot-Image\nDisallow: /\n",
		cart + "\nUser-agent: Mediapartners-Google*\nDisallow:\n\nUser-agent: OAI-SearchBot\nAllow: /\n",
		cart + "\nUser-agent: Googlebot\nDisallow: /cart/\nDisallow: /tag/\n",
		"License: https://shop.example/license.xml\n" + star + "Content-Signal: search=yes, ai-train=no\nContent-Usage: train-ai=n\nAllow: /\n\n" +
			"User-agent: __usage_ai-training\nDisallow: /\n",
	}
}
