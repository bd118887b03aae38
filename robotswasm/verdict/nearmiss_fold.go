package verdict

import (
	"unicode/utf8"
	"unsafe"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/ascii"
)

// fold is a set of differences that the eye passes over and a crawler does not.
type fold uint16

const (
	foldYeh fold = 1 << iota
	foldKaf
	foldAlef
	foldHeh
	foldHalfSpace
	foldSeparator
	foldDigits
	foldMarks
	foldInvisible
	foldPunctuation
	foldCase

	everyFold = foldCase<<1 - 1
)

// foldNames are the reasons of near misses, in the order of the folds.
var foldNames = [...]string{"yeh", "kaf", "alef", "heh", "half-space", "separator", "digits", "marks", "invisible", "punctuation", "case"}

// dropped stands for a character that a fold removes.
const dropped = -1

// plain returns what r is taken for, and the fold that takes it so.
func plain(previous, r rune) (rune, fold) {
	switch r {
	case 'ي', 'ى', 'ئ':
		return 'ی', foldYeh
	case 'ك':
		return 'ک', foldKaf
	case 'أ', 'إ', 'آ', 'ٱ':
		return 'ا', foldAlef
	case 'ة', 'ۀ', 'ہ', 'ھ':
		return 'ه', foldHeh
	case 'ؤ':
		return 'و', foldMarks
	case '\u200C':
		return dropped, foldHalfSpace
	case '؟':
		return '?', foldPunctuation
	case '،':
		return ',', foldPunctuation
	case '-', '_', ' ', '+':
		if 'ء' <= previous && previous <= 'ۓ' {
			return dropped, foldSeparator
		}
		if r == '_' || r == ' ' {
			return '-', foldSeparator
		}
		return r, 0
	}
	switch {
	case 'A' <= r && r <= 'Z':
		return r | 0x20, foldCase
	case r < utf8.RuneSelf:
	case i18n.PlainDigit(r) != r:
		return i18n.PlainDigit(r), foldDigits
	case '\u064B' <= r && r <= '\u065F', r == '\u0640', r == '\u0670':
		return dropped, foldMarks
	case (r < 'ء' || r > 'ۓ') && i18n.Invisible(r):
		return dropped, foldInvisible
	}
	return r, 0
}

// appendFolded decodes escaped text and applies the folds to it.
func appendFolded(dst []byte, escaped string, folds fold) []byte {
	start := len(dst)
	dst = appendUnescaped(dst, escaped)
	// No fold makes a character longer, so the text is rewritten in place.
	text, previous := dst[start:], rune(0)
	for dst = dst[:start]; len(text) > 0; {
		r, size := utf8.DecodeRune(text)
		if to, by := plain(previous, r); by&folds == 0 {
			dst = append(dst, text[:size]...)
		} else if to != dropped {
			dst = utf8.AppendRune(dst, to)
		}
		if text = text[size:]; r != '\u200C' {
			previous = r
		}
	}
	return dst
}

// appendUnescaped decodes escapes, but for that of a literal "*".
func appendUnescaped(dst []byte, s string) []byte {
	for i := 0; i < len(s); i++ {
		c := s[i]
		if ascii.IsEscape(s, i) && ascii.Unescape(s, i) != '*' {
			c, i = ascii.Unescape(s, i), i+2
		}
		dst = append(dst, c)
	}
	return dst
}

// folder compares rules with paths, in a buffer that it reuses.
type folder struct{ pattern []byte }

// folded returns r with the folds applied. It is valid until the next call.
func (f *folder) folded(r robotswasm.Rule, folds fold) robotswasm.Rule {
	f.pattern = appendFolded(f.pattern[:0], r.Pattern, folds)
	r.Pattern = unsafe.String(unsafe.SliceData(f.pattern), len(f.pattern))
	return r
}

// startsOtherwise rules out most patterns by their first Latin letters, without folding them.
func startsOtherwise(pattern, foldedPath string) bool {
	for i := 1; i < len(pattern) && pattern[0] == '/' && 'a' <= pattern[i] && pattern[i] <= 'z'; i++ {
		if i >= len(foldedPath) || foldedPath[i] != pattern[i] {
			return true
		}
	}
	return false
}

// differences names what keeps r from matching a path, or returns nil when it is not close.
func (f *folder) differences(r robotswasm.Rule, forms []form) []string {
	if startsOtherwise(r.Pattern, forms[0].folded) {
		return nil
	}
	loose := f.folded(r, everyFold)
	for _, form := range forms {
		if !loose.Matches(form.folded) {
			continue
		}
		var reasons []string
		folds := everyFold
		for i, name := range foldNames {
			fewer := folds &^ (1 << i)
			if stricter := f.folded(r, fewer); stricter.Matches(string(appendFolded(nil, form.path, fewer))) {
				folds = fewer
			} else {
				reasons = append(reasons, name)
			}
		}
		if form.reason != "" {
			return append(reasons, form.reason)
		}
		if reasons == nil {
			return []string{"encoding"}
		}
		return reasons
	}
	return nil
}
