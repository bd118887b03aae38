package i18n

import (
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

// maxCodeBytes bounds a user's text inside a sentence. It leaves room for the
// longest URL that browsers and sitemaps commonly allow.
const maxCodeBytes = 2100

const zwnj = '\u200C'

// Shorten cuts text to at most limit bytes and an ellipsis, between characters.
func Shorten(text string, limit int) string {
	if len(text) <= limit {
		return text
	}
	end := limit
	for end > 0 && end > limit-utf8.UTFMax && !utf8.RuneStart(text[end]) {
		end--
	}
	return text[:end] + "…"
}

// Invisible reports whether r draws nothing, passes for a plain space, or
// could steer a terminal.
func Invisible(r rune) bool {
	if r < utf8.RuneSelf {
		return r < ' ' || r == 0x7F
	}
	return unicode.IsControl(r) || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r)
}

// Visible draws what the eye would miss: an invisible character as <U+200F>,
// and a byte that is not UTF-8 as \xC8. A half-space after an Arabic-script
// letter and before another is spelling, and stays.
func Visible(text string) string {
	var out strings.Builder
	done, previous := 0, rune(0)
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		drawn := ""
		switch {
		case r == utf8.RuneError && size == 1:
			drawn = `\x` + hex(rune(text[i]), 2)
		case r == zwnj && isArabicScript(previous) && startsArabicScript(text[i+size:]):
		case Invisible(r):
			drawn = "<" + CodePoint(r) + ">"
		}
		if drawn != "" {
			out.WriteString(text[done:i])
			out.WriteString(drawn)
			done = i + size
		}
		i, previous = i+size, r
	}
	if done == 0 {
		return text
	}
	return out.String() + text[done:]
}

// CodePoint names r as U+200F.
func CodePoint(r rune) string { return "U+" + hex(r, 4) }

func hex(r rune, width int) string {
	digits := strings.ToUpper(strconv.FormatInt(int64(r), 16))
	return strings.Repeat("0", max(0, width-len(digits))) + digits
}

func isArabicScript(r rune) bool { return 'ء' <= r && r <= '\u06FF' }

func startsArabicScript(text string) bool {
	r, _ := utf8.DecodeRuneInString(text)
	return isArabicScript(r)
}
