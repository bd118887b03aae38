package i18n_test

import (
	"strings"
	"testing"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"

	"darban/i18n"
	"darban/robotswasm/msg"
)

func TestPluralFormsFollowCLDR(t *testing.T) {
	names := map[plural.Form]string{
		plural.Zero: "zero", plural.One: "one", plural.Two: "two", plural.Few: "few", plural.Many: "many", plural.Other: "other",
	}
	for _, lang := range i18n.Langs {
		for n := range 1200 {
			want := names[plural.Cardinal.MatchPlural(language.Make(string(lang)), n, 0, 0, 0, 0)]
			if got := lang.PluralForm(n); got != want {
				t.Errorf("%s, %d: got %s, want %s", lang, n, got, want)
			}
		}
	}
}

func TestWording(t *testing.T) {
	templates := map[string]string{"m.other": "{n} `{x}` {line} {paths}", "value": "{value}", "comma": "، "}
	p := i18n.Printer{Lang: i18n.Persian, Template: func(key string) string { return templates[key] }}
	got := p.T("m", msg.Count("n", 1234567), msg.Number("line", 1234), msg.Codes("paths", "/{n}", "/\x1B"))
	if want := "۱٬۲۳۴٬۵۶۷ {x} 1234 /{n}، /<U+001B>"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestVisible(t *testing.T) {
	for text, want := range map[string]string{
		"/کتاب\u200Cها": "/کتاب\u200Cها",
		"/a\u200Cb":     "/a<U+200C>b",
		"\u200F/\u00A0": "<U+200F>/<U+00A0>",
		"/\xC8\u009B\n": `/\xC8<U+009B><U+000A>`,
	} {
		if got := i18n.Visible(text); got != want {
			t.Errorf("%q: got %q, want %q", text, got, want)
		}
	}
}

func TestPlainDigit(t *testing.T) {
	if got := strings.Map(i18n.PlainDigit, "۰۱۲۳۴۵۶۷۸۹ ٠١٢٣٤٥٦٧٨٩ 09 ٪ک"); got != "0123456789 0123456789 09 ٪ک" {
		t.Errorf("got %q", got)
	}
}
