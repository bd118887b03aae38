package urllist

import (
	"strings"
	"unicode/utf8"

	"darban/i18n"
	"darban/robotswasm/ascii"
)

// Readable decodes the escapes of a URL that stand for letters outside ASCII, such
// as Persian ones. A crawler would request the result just as it would the URL.
func Readable(url string) string {
	if !strings.Contains(url, "%") {
		return url
	}
	var out []byte
	for url != "" {
		r, size := escapedRune(url)
		// A half-space is spelling, but one at the end would be trimmed.
		if size > 0 && (!i18n.Invisible(r) || r == '\u200C' && len(url) > size) {
			out, url = utf8.AppendRune(out, r), url[size:]
		} else {
			out, url = append(out, url[0]), url[1:]
		}
	}
	return string(out)
}

// escapedRune returns the character outside ASCII whose escapes start s, and
// their size, which is 0 if there is none.
func escapedRune(s string) (rune, int) {
	var encoded [utf8.UTFMax]byte
	n := 0
	for ; n < len(encoded) && 3*n < len(s) && ascii.IsEscape(s, 3*n); n++ {
		encoded[n] = ascii.Unescape(s, 3*n)
	}
	if r, size := utf8.DecodeRune(encoded[:n]); size > 1 && r != utf8.RuneError {
		return r, 3 * size
	}
	return 0, 0
}
