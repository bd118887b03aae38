package lint

import (
	"math/bits"
	"slices"
	"strings"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/ascii"
	"darban/robotswasm/signals"
)

// Lint follows every keystroke. The tests in this file are cheap, and spare most
// lines the stages and most words the comparisons.

// isPlain reports whether a line of src is an ordinary rule, in which no stage can find a fault.
func isPlain(src string, line *robotswasm.Line) bool {
	if !line.Kind.IsRule() || line.Quirks != 0 || line.Key.Start != line.Start || line.Value.End != line.End ||
		line.Value.Start-line.Key.End > 2 || src[line.Value.Start-1] < ' ' || line.Value.Start == line.End {
		return false
	}
	path := line.Value.In(src)
	if path[0] != '/' || hasAnyPrefix(path, "//", robotswasm.RobotsPath) || mayStartAboveRoot(path) {
		return false
	}
	var scripts uint8
	for i := 1; i < len(path); i++ {
		switch c := path[i]; {
		case ascii.IsAlnum(c), c == '/', c == '-', c == '_', c == '.', c == '=':
		case c == '*' && path[i-1] != '.', c == '?' && path[i-1] != '?', c == '&', c == '$' && i == len(path)-1:
		case c == '%' && isEscapedLetter(path[i:]):
			i += len("%D8%A8") - 1
		default:
			size, script := plainLetter(path, i)
			if i, scripts = i+size-1, scripts|script; size == 0 || scripts == arabicOnly|persianOnly {
				return false
			}
		}
	}
	return true
}

// isEscapedLetter reports whether s starts with the two escapes of an Arabic-script character.
func isEscapedLetter(s string) bool {
	return len(s) >= 6 && s[1]|0x20 == 'd' && isTop(s[2]) && s[3] == '%' && isTop(s[4]) && ascii.IsHex(s[5])
}

// isTop reports whether c is a hexadecimal digit from 8 to B.
func isTop(c byte) bool { return c == '8' || c == '9' || c|0x20 == 'a' || c|0x20 == 'b' }

// The letters that only one of the two languages has.
const (
	arabicOnly = 1 << iota
	persianOnly
)

// plainLetter returns the size of the Arabic-script letter or digit at path[i],
// with a half-space after it that a letter follows, or else 0.
func plainLetter(path string, i int) (size int, script uint8) {
	r := twoByteRune(path[i:])
	switch {
	case r == 'ي', r == 'ك':
		script = arabicOnly
	case r == 'ی', r == 'ک', r == 'پ', r == 'ژ':
		script = persianOnly
	case i18n.PlainDigit(r) != r:
	case !isArabic(r) || isOrnament(r):
		return 0, 0
	}
	if rest, ok := strings.CutPrefix(path[i+2:], string(zwnj)); ok && isArabic(twoByteRune(rest)) {
		return 2 + len(string(zwnj)), script
	}
	return 2, script
}

func twoByteRune(s string) rune {
	if len(s) < 2 || s[0]&0xE0 != 0xC0 || s[1]&0xC0 != 0x80 {
		return 0
	}
	return rune(s[0]&0x1F)<<6 | rune(s[1]&0x3F)
}

// letterSet has a bit for each ASCII letter that a word holds.
type letterSet uint32

func lettersOf(word string) (set letterSet) {
	for i := range len(word) {
		if ascii.IsLetter(word[i]) {
			set |= 1 << (word[i] & 31)
		}
	}
	return set
}

// near reports whether two edits could turn a word with these letters into one with the others.
func (s letterSet) near(other letterSet) bool {
	return bits.OnesCount32(uint32(s&^other)) <= 2 && bits.OnesCount32(uint32(other&^s)) <= 2
}

// isSignal reports whether package signals reads word, and so reports on it.
func (l *linter) isSignal(word string) bool {
	if l.signalLetters == nil {
		for _, kind := range signals.Kinds {
			l.signalLetters = append(l.signalLetters, lettersOf(string(kind)))
		}
	}
	found := slices.ContainsFunc(l.signalLetters, lettersOf(word).near) && signals.KindOf(word) != ""
	l.hasSignals = l.hasSignals || found
	return found
}
