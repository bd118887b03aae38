package i18n

import (
	"strconv"
	"strings"
)

// The x/text packages for these two jobs would add a fifth to the first
// download. A test holds the plural forms to x/text's CLDR data.

// PluralForm returns the CLDR plural category of n.
func (l Lang) PluralForm(n int) string {
	switch {
	case n == 1, l == Persian && n == 0:
		return "one"
	case l != Arabic:
		return "other"
	case n == 0:
		return "zero"
	case n == 2:
		return "two"
	case n%100 >= 11:
		return "many"
	case n%100 >= 3:
		return "few"
	}
	return "other"
}

// Count writes n with the language's digits and thousands separator.
func (l Lang) Count(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0 && text[i-1] != '-'; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return l.Digits(text)
}

// Digits rewrites a number written in English. Arabic keeps ASCII digits,
// which every Arab country reads and CLDR gives as the default.
func (l Lang) Digits(number string) string {
	if l != Persian {
		return number
	}
	return strings.Map(func(r rune) rune {
		switch {
		case '0' <= r && r <= '9':
			return r - '0' + '۰'
		case r == ',':
			return '٬'
		case r == '.':
			return '٫'
		case r == '%':
			return '٪'
		}
		return r
	}, number)
}

// PlainDigit returns the ASCII digit for a Persian or an Arabic one, and any
// other character as it is. It suits strings.Map.
func PlainDigit(r rune) rune {
	if '٠' <= r && r <= '٩' || '۰' <= r && r <= '۹' {
		return '0' + r&15
	}
	return r
}
