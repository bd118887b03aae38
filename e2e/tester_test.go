package e2e

import (
	"strings"
	"testing"

	"darban/i18n"
	"darban/internal/browsertest"
)

func TestPersianRuleBlocksEverySpelling(t *testing.T) {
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
