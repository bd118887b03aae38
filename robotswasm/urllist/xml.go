package urllist

import (
	"strconv"
	"strings"
	"unicode/utf8"
)

func closerOf(markup string) string {
	switch {
	case len(markup) < 2 || markup[1] != '!':
	case strings.HasPrefix(markup, "<!--"):
		return "-->"
	case strings.HasPrefix(markup, "<![CDATA["):
		return "]]>"
	}
	return ">"
}

// markupSize returns the size of the tag, comment or section at the front of
// text, or 0 when its end is not there yet.
func markupSize(text string) int {
	if closer := closerOf(text); len(closer) > 1 {
		if n := strings.Index(text, closer); n >= 0 {
			return n + len(closer)
		}
		return 0
	}
	for i := 1; i < len(text); i++ {
		switch c := text[i]; c {
		case '>':
			return i + 1
		case '"', '\'':
			n := strings.IndexByte(text[i+1:], c)
			if n < 0 {
				return 0
			}
			i += n + 1
		}
	}
	return 0
}

func tagName(tag string) string {
	n := 0
	for tag[n] > ' ' && tag[n] != '/' && tag[n] != '>' {
		n++
	}
	return tag[:n]
}

// reference returns the character that &name; stands for, or 0.
func reference(name string) rune {
	switch name {
	case "amp":
		return '&'
	case "lt":
		return '<'
	case "gt":
		return '>'
	case "quot":
		return '"'
	case "apos":
		return '\''
	}
	digits, numeric := strings.CutPrefix(name, "#")
	base := 10
	if hex, ok := strings.CutPrefix(digits, "x"); ok {
		digits, base = hex, 16
	}
	if n, err := strconv.ParseUint(digits, base, 21); numeric && err == nil && utf8.ValidRune(rune(n)) {
		return rune(n)
	}
	return 0
}
