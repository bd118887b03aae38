package lint

import (
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"

	"darban/robotswasm"
	"darban/robotswasm/ascii"
)

// legacyEncoding is what the lines that are not UTF-8 say of the whole file.
type legacyEncoding struct {
	// convert is nil unless they read as Windows-1256.
	convert *Edit
}

// invalidAt returns the offset of the first byte that is not UTF-8, or -1.
func invalidAt(s string) int {
	for i, r := range s {
		if r == utf8.RuneError && !strings.HasPrefix(s[i:], "\uFFFD") {
			return i
		}
	}
	return -1
}

// isLegacy tells a line in a one-byte encoding, where a pair may be valid UTF-8
// by chance, from UTF-8 with a broken character.
func isLegacy(line string) bool {
	if utf8.ValidString(line) {
		return false
	}
	balance := 0
	for _, r := range line {
		if r == utf8.RuneError {
			balance++
		} else if r >= utf8.RuneSelf {
			balance--
		}
	}
	return balance > 0
}

func decode1256(s string) string {
	out := make([]byte, 0, 2*len(s))
	for i := range len(s) {
		if c := s[i]; c < utf8.RuneSelf {
			out = append(out, c)
		} else {
			out = utf8.AppendRune(out, charmap.Windows1256.DecodeByte(c))
		}
	}
	return string(out)
}

// readsAsArabic tells Arabic-script words from the accents of a Latin word and
// from Cyrillic, which decode to Arabic letters among Latin ones.
func readsAsArabic(text string) bool {
	evidence, previous := 0, ' '
	for _, r := range text {
		switch {
		case isArabic(r) && isArabic(previous), r == '\u200E', r == '\u200F':
			evidence++
		case '\u00C0' <= r && r <= '\u017F':
			evidence -= 8
		case isArabic(r) && ascii.IsLetter(previous), ascii.IsLetter(r) && isArabic(previous):
			evidence--
		}
		previous = r
	}
	return evidence > 0
}

// findLegacy converts the comments too, so that the result is UTF-8 throughout.
func (l *linter) findLegacy() *legacyEncoding {
	var converted, evidence strings.Builder
	done := int32(0)
	for _, line := range robotswasm.Lines(l.src, robotswasm.RFC9309) {
		if text := line.In(l.src); isLegacy(text) {
			text = decode1256(text)
			evidence.WriteString(text + "\n")
			converted.WriteString(l.src[done:line.Start])
			converted.WriteString(text)
			done = line.End
		}
	}
	if !readsAsArabic(evidence.String()) {
		return &legacyEncoding{}
	}
	return &legacyEncoding{&Edit{robotswasm.Span{End: done}, converted.String()}}
}

func (l *linter) invalidBytes(d *draft) *fault {
	at := invalidAt(d.text)
	if at < 0 {
		return nil
	}
	if l.legacy == nil {
		l.legacy = l.findLegacy()
	}
	f := &fault{check: invalidUTF8, found: d.text[at : at+1], at: at}
	if l.legacy.convert != nil && isLegacy(d.text+d.comment) {
		f.check, f.edit = windows1256, l.legacy.convert
		return f.fix(decode1256(d.text)).suggest(strings.TrimSpace(f.fixed))
	}
	if spaced := strings.ReplaceAll(d.text, "\xA0", " "); isASCII(spaced) {
		f.variant = "space"
		return f.fix(spaced)
	}
	return f
}

// encodeAs returns the bytes that were shown as text in a Windows code page.
// Windows shows a byte that the page leaves undefined as the control of that number.
func encodeAs(page *charmap.Charmap, text string) (string, bool) {
	out := make([]byte, 0, len(text))
	for _, r := range text {
		b, ok := page.EncodeRune(r)
		if !ok && r > '\u009F' {
			return "", false
		} else if !ok {
			b = byte(r)
		}
		out = append(out, b)
	}
	return string(out), true
}

// undoMisreading returns the text that was opened in a Windows code page and
// saved again as UTF-8.
func undoMisreading(text string) (string, bool) {
	western, ok := encodeAs(charmap.Windows1252, text)
	if ok && utf8.ValidString(western) {
		return western, true
	}
	if arabic := decode1256(western); ok && hasArabicWord(arabic, 3) && readsAsArabic(arabic) {
		return arabic, true
	}
	raw, ok := encodeAs(charmap.Windows1256, text)
	return raw, ok && utf8.ValidString(raw) && (hasArabicWord(raw, 2) || strings.ContainsAny(raw, "\uFEFF\u200E\u200F"))
}

func hasArabicWord(text string, letters int) bool {
	run := 0
	for _, r := range text {
		if run++; !isArabic(r) {
			run = 0
		} else if run == letters {
			return true
		}
	}
	return false
}

func (l *linter) twiceEncoded(d *draft) *fault {
	at := strings.IndexFunc(d.text, func(r rune) bool { return r >= utf8.RuneSelf })
	if at < 0 || !strings.ContainsFunc(d.text, func(r rune) bool { return r >= '\u00A0' && !isArabic(r) && (r < zwnj || r > '\u200F') }) {
		return nil
	}
	meant := d.text
	for !isASCII(meant) {
		earlier, ok := undoMisreading(meant)
		if !ok {
			break
		}
		meant = earlier
	}
	f := &fault{check: doubleEncoded, found: strings.TrimRightFunc(d.text[at:], isBlank), at: at}
	switch {
	case meant != d.text:
		meant = strings.TrimPrefix(meant, robotswasm.BOM)
		return f.fix(meant).suggest(strings.TrimSpace(meant))
	case strings.Count(d.text, "\u00D8")+strings.Count(d.text, "\u00D9") >= 3:
		f.variant = "damaged"
		return f
	}
	return nil
}

func (l *linter) replacementCharacters(d *draft) *fault {
	if at := strings.Index(d.text, "\uFFFD"); at >= 0 {
		return &fault{check: lostLetters, found: "\uFFFD", at: at}
	}
	return nil
}
