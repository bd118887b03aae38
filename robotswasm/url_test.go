package robotswasm_test

import (
	"errors"
	"strings"
	"testing"

	"darban/robotswasm"
)

func TestReadURL(t *testing.T) {
	for raw, want := range map[string]string{
		"https://a.example":                "a.example /",
		"HTTP://u:p@a.example:8080?q#f":    "a.example:8080 /?q",
		"https://a.example//x/../y?":       "a.example //x/../y?",
		"https://[::1]:80/x":               "[::1]:80 /x",
		"https://مثال.ایران/ک":             "مثال.ایران /%DA%A9",
		"\u200F\u00A0 a.example/x\u202C\n": "a.example /x",
		"localhost:8080/x":                 "localhost:8080 /x",
		"//a.example/x":                    "a.example /x",
		"//x/y":                            " //x/y",
		"/go?to=https://b.example/":        " /go?to=https://b.example/",
		"cart/":                            " /cart/",
		"index.php?p=1":                    " /index.php?p=1",
		"?s=%d8%a7":                        " /?s=%D8%A7",
		"/a b\x01\x7F%zz%4":                " /a%20b%01%7F%zz%4",
		"/a\u200Cb":                        " /a%E2%80%8Cb",
	} {
		if u, err := robotswasm.ReadURL(raw); err != nil || u.Host+" "+u.Path != want {
			t.Errorf("%q: got %+v, %v; want %q", raw, u, err, want)
		}
	}
}

func TestUnreadableURLs(t *testing.T) {
	longest := "/" + strings.Repeat("a", robotswasm.MaxURLBytes-1)
	for raw, want := range map[string]error{
		" \u200E":                robotswasm.ErrURLEmpty,
		longest:                  nil,
		longest + "a":            robotswasm.ErrURLTooLong,
		"mailto:a@example.com":   robotswasm.ErrURLScheme,
		"htp://a.example/":       robotswasm.ErrURLScheme,
		"https:/a.example/":      robotswasm.ErrURLScheme,
		"https://":               robotswasm.ErrURLHost,
		"https:///x":             robotswasm.ErrURLHost,
		"https://https://a.ir/":  robotswasm.ErrURLScheme,
		"https://a b.example/":   robotswasm.ErrURLHost,
		"https://a.example:x/":   robotswasm.ErrURLHost,
		"http://[::1/":           robotswasm.ErrURLHost,
		"not an address, really": robotswasm.ErrURLHost,
	} {
		if _, err := robotswasm.ReadURL(raw); !errors.Is(err, want) {
			t.Errorf("%.40q: got %v, want %v", raw, err, want)
		}
	}
}
