package robotswasm

import (
	"strings"
	"unsafe"

	"darban/robotswasm/ascii"
)

const upperHex = "0123456789ABCDEF"

// Under RFC 9309 §2.2.3, %2A and %24 stand for a literal * and $. Both
// spellings are compared as these bytes, which escaping leaves nowhere else.
const (
	literalStar   = 0x80
	literalDollar = 0x81
)

// appendEscaped percent-encodes the non-ASCII bytes of s and upper-cases its
// escapes. A URL also has its spaces and controls encoded; a rule does not.
func appendEscaped(dst []byte, s string, isURL bool) []byte {
	for i := 0; i < len(s); i++ {
		c := s[i]
		switch {
		case ascii.IsEscape(s, i):
			c = ascii.Unescape(s, i)
			i += 2
		case c < 0x80 && (!isURL || c > ' ' && c != 0x7F):
			dst = append(dst, c)
			continue
		}
		dst = append(dst, '%', upperHex[c>>4], upperHex[c&15])
	}
	return dst
}

// EscapePattern returns a rule's value as crawlers compare it.
func EscapePattern(value string) string {
	if cleanPrefix(value) == len(value) {
		return value
	}
	return string(appendEscaped(make([]byte, 0, 256), value, false))
}

// cleanPrefix returns a length up to which s needs no escaping and holds no
// fragment. It is all of s for an ordinary path.
func cleanPrefix(s string) int {
	i := 0
	for {
		for i+8 <= len(s) && plainWord(s, i) {
			i += 8
		}
		if i+8 > len(s) && len(s) >= 8 && plainWord(s, len(s)-8) {
			return len(s)
		}
		for i < len(s) && byteClass[s[i]]&inPath != 0 {
			i++
		}
		escapes := i
		for i+2 < len(s) && s[i] == '%' && byteClass[s[i+1]]&byteClass[s[i+2]]&upperHexDigit != 0 {
			i += 3
		}
		if i == escapes {
			return i
		}
	}
}

// plainWord reports whether the eight bytes of s from i all lie from & to ~,
// which leaves out spaces, controls, # and %. A byte below borrows into its top
// bit when & is subtracted, and one above has that bit or carries into it.
func plainWord(s string, i int) bool {
	const ones = 0x0101010101010101
	word := *(*uint64)(unsafe.Add(unsafe.Pointer(unsafe.StringData(s)), i))
	return (word|(word+ones)|(word-'&'*ones))&(0x80*ones) == 0
}

// appendDecoded rewrites escaped text into the form that RFC 9309 compares:
// escapes of unreserved characters decoded, and * and $ made literal. In a
// pattern, a bare * stays the wildcard.
func appendDecoded(dst []byte, s string, isPattern bool) []byte {
	for i := 0; i < len(s); i++ {
		c, wildcard := s[i], isPattern && s[i] == '*'
		if ascii.IsEscape(s, i) {
			if b := ascii.Unescape(s, i); ascii.IsWord(b) || strings.IndexByte(".~*$", b) >= 0 {
				c = b
				i += 2
			}
		}
		switch {
		case c == '*' && !wildcard:
			c = literalStar
		case c == '$':
			c = literalDollar
		}
		dst = append(dst, c)
	}
	return dst
}
