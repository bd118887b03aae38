package lint

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"darban/robotswasm/ascii"
)

func isBlank(r rune) bool { return r == ' ' || r == '\t' }

// isArabic reports whether r is a letter or a vowel mark of the Arabic script.
func isArabic(r rune) bool { return '\u0621' <= r && r <= '\u065F' || '\u066E' <= r && r <= '\u06D5' }

// isWordPart reports whether r is a letter, a mark or a digit of any script.
func isWordPart(r rune) bool {
	return ascii.IsAlnum(r) || isArabic(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.L, unicode.M, unicode.Nd)
}

func isASCII(s string) bool {
	for i := range len(s) {
		if s[i] >= utf8.RuneSelf {
			return false
		}
	}
	return true
}

func firstRune(s string) rune {
	r, _ := utf8.DecodeRuneInString(s)
	return r
}

func lastRune(s string) rune {
	r, _ := utf8.DecodeLastRuneInString(s)
	return r
}

func startsWithHexPair(s string) bool { return len(s) >= 2 && ascii.IsHex(s[0]) && ascii.IsHex(s[1]) }

func hasAnyPrefix(s string, prefixes ...string) bool {
	return slices.ContainsFunc(prefixes, func(p string) bool { return strings.HasPrefix(s, p) })
}

func hasAnySuffix(s string, suffixes ...string) bool {
	return slices.ContainsFunc(suffixes, func(p string) bool { return strings.HasSuffix(s, p) })
}

// squash keeps only the letters and digits of s, in lower case.
func squash(s string) string {
	return strings.Map(func(r rune) rune {
		if !isWordPart(r) {
			return -1
		}
		return r
	}, ascii.ToLower(s))
}

// oneOf reports whether word is in a list that is separated by spaces.
func oneOf(word, list string) bool {
	if word == "" || strings.IndexByte(word, ' ') >= 0 {
		return false
	}
	for from := 0; ; {
		at := strings.Index(list[from:], word)
		if at < 0 {
			return false
		}
		start := from + at
		if from = start + len(word); (start == 0 || list[start-1] == ' ') && (from == len(list) || list[from] == ' ') {
			return true
		}
	}
}

// unescape returns s with its percent-escapes decoded. A broken one stays as it is.
func unescape(s string) string {
	if !strings.Contains(s, "%") {
		return s
	}
	out := make([]byte, 0, len(s))
	for i := 0; i < len(s); i++ {
		c := s[i]
		if ascii.IsEscape(s, i) {
			c, i = ascii.Unescape(s, i), i+2
		}
		out = append(out, c)
	}
	return string(out)
}

// Readable returns a percent-encoded path in its own letters, or as it is when
// it encodes only ASCII, or something other than UTF-8.
func Readable(path string) string {
	if plain := unescape(path); utf8.ValidString(plain) && !isASCII(plain) {
		return plain
	}
	return path
}
