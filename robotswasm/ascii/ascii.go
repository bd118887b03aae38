// Package ascii tests and folds text as crawlers do, knowing only ASCII. The
// strings and unicode packages would fold the Kelvin sign to k, take Persian
// digits for digits, and bring Unicode's tables into the wasm.
package ascii

import "strings"

// IsLetter reports whether c is one of A-Z and a-z.
func IsLetter[C byte | rune](c C) bool { return 'a' <= c|0x20 && c|0x20 <= 'z' }

// IsDigit reports whether c is one of 0-9.
func IsDigit[C byte | rune](c C) bool { return '0' <= c && c <= '9' }

// IsAlnum reports whether c is a letter or a digit.
func IsAlnum[C byte | rune](c C) bool { return IsLetter(c) || IsDigit(c) }

// IsWord reports whether c is a letter, a digit, a hyphen or an underscore.
func IsWord[C byte | rune](c C) bool { return IsAlnum(c) || c == '-' || c == '_' }

// IsHex reports whether c is a hexadecimal digit, in either case.
func IsHex[C byte | rune](c C) bool { return IsDigit(c) || 'a' <= c|0x20 && c|0x20 <= 'f' }

// OnlyDigits reports whether s holds nothing but digits. It may be empty.
func OnlyDigits(s string) bool { return strings.Trim(s, "0123456789") == "" }

// IsDecimal reports whether s is digits with one point at most, as a Crawl-delay is.
func IsDecimal(s string) bool {
	digits := strings.Replace(s, ".", "", 1)
	return digits != "" && OnlyDigits(digits)
}

// Lower returns c in lower case.
func Lower(c byte) byte {
	if 'A' <= c && c <= 'Z' {
		return c + 'a' - 'A'
	}
	return c
}

// ToLower keeps every byte in its place, which strings.ToLower does not.
func ToLower(s string) string {
	var lower []byte
	for i := range len(s) {
		if c := Lower(s[i]); c != s[i] {
			if lower == nil {
				lower = []byte(s)
			}
			lower[i] = c
		}
	}
	if lower == nil {
		return s
	}
	return string(lower)
}

// IsEscape reports whether a percent-escape starts at s[i]. It is called for each
// byte of a path, and is split so that the compiler inlines the first test.
func IsEscape(s string, i int) bool { return s[i] == '%' && hasHexPair(s, i+1) }

func hasHexPair(s string, i int) bool { return i+1 < len(s) && IsHex(s[i]) && IsHex(s[i+1]) }

// Unescape returns the byte that the escape at s[i] stands for.
func Unescape(s string, i int) byte { return hexValue(s[i+1])<<4 | hexValue(s[i+2]) }

// hexValue relies on a letter's having bit 6 set, and its value less 9 in its low four.
func hexValue(c byte) byte { return c&15 + 9*(c>>6) }
