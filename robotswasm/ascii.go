package robotswasm

import "darban/robotswasm/ascii"

func equalFold(a, b string) bool { return len(a) == len(b) && hasPrefixFold(a, b) }

func hasPrefixFold(s, prefix string) bool {
	if len(s) < len(prefix) {
		return false
	}
	for i := range len(prefix) {
		if s[i] != prefix[i] && ascii.Lower(s[i]) != ascii.Lower(prefix[i]) {
			return false
		}
	}
	return true
}

func isSpace(c byte) bool { return c == ' ' || '\t' <= c && c <= '\r' }

// isTokenByte reports whether c may stand in a product token (RFC 9309 §2.2.1).
func isTokenByte(c byte) bool { return ascii.IsLetter(c) || c == '_' || c == '-' }
