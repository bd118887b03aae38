package lint

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"darban/i18n"
	"darban/robotswasm/ascii"
)

const (
	zwnj = '\u200C'
	zwj  = '\u200D'
	bom  = '\uFEFF'
)

// isOrdinary reports whether r is printable ASCII or an Arabic-script letter.
func isOrdinary(r rune) bool {
	return ' ' <= r && r <= '~' || r == '\t' || isArabic(r) && !isOrnament(r)
}

// isOrnament reports whether r is a vowel mark or the tatweel, which stretches a word.
func isOrnament(r rune) bool { return '\u064B' <= r && r <= '\u065F' || r == '\u0640' }

func hasOddCharacter(text string) bool {
	for _, r := range text {
		if !isOrdinary(r) {
			return true
		}
	}
	return false
}

// rewrite offers each character outside printable ASCII to replace, with the
// repaired text before it and the written text after it. The fault is the first
// character that was replaced.
func rewrite(d *draft, check id, replace func(before string, r rune, after string) (string, bool)) *fault {
	var f *fault
	var out strings.Builder
	done := 0
	for i, r := range d.text {
		if isOrdinary(r) {
			continue
		}
		before, end := d.text[:i], i+utf8.RuneLen(r)
		if f != nil && done == i {
			before = out.String()
		}
		with, ok := replace(before, r, d.text[end:])
		if !ok {
			continue
		}
		if f == nil {
			f = &fault{check: check, found: d.text[i:end], at: i, hint: with}
			out.Grow(len(d.text))
		}
		out.WriteString(d.text[done:i])
		out.WriteString(with)
		done = end
	}
	if f == nil {
		return nil
	}
	out.WriteString(d.text[done:])
	return f.fix(out.String())
}

// named puts the character's name in the fault's hint.
func (f *fault) named() *fault {
	if f != nil {
		f.hint = characterName(firstRune(f.found))
	}
	return f
}

func (l *linter) byteOrderMarks(d *draft) *fault {
	return rewrite(d, misplacedBOM, func(_ string, r rune, _ string) (string, bool) { return "", r == bom })
}

func (l *linter) controls(d *draft) *fault {
	f := rewrite(d, controlCharacter, func(_ string, r rune, _ string) (string, bool) {
		return "", unicode.IsControl(r) && !unicode.IsSpace(r)
	})
	if f != nil && f.found == "\x00" {
		f.variant = "nul"
	}
	return f.named()
}

// hidden reports whether r draws nothing or passes for a plain space.
func hidden(r rune) bool {
	switch r {
	case '\u034F', '\u115F', '\u1160', '\u2800', '\u3164', '\uFFA0', '\uFFFC', '\uFE0E', '\uFE0F':
		return true
	}
	return r != '\t' && i18n.Invisible(r)
}

// spelling reports whether a hidden character is part of the word or the emoji
// that it stands in, as a half-space is in Persian.
func spelling(before string, r rune, after string) bool {
	previous, next := lastRune(before), firstRune(after)
	switch {
	case before == "":
		return false
	case r == '\uFE0E' || r == '\uFE0F':
		return unicode.IsSymbol(previous) && previous >= utf8.RuneSelf || next == '\u20E3'
	case r != zwnj && r != zwj, after == "":
		return false
	case r == zwj && unicode.Is(unicode.So, next):
		return previous >= utf8.RuneSelf
	}
	joins := func(r rune) bool { return isWordPart(r) || r == '*' }
	return joins(previous) && joins(next) && max(previous, next) >= utf8.RuneSelf
}

func (l *linter) invisibles(d *draft) *fault {
	f := rewrite(d, invisibleCharacter, func(before string, r rune, after string) (string, bool) {
		if r == zwnj {
			after = strings.TrimLeft(after, "\u200E\u200F") // they are about to go
		}
		return "", hidden(r) && !unicode.IsSpace(r) && !spelling(before, r, after)
	})
	// Slugs keep the half-space that was typed after a word, so the site may have it too.
	if f != nil && f.found == string(zwnj) && len(f.fixed) == len(d.text)-len(f.found) &&
		isArabic(lastRune(d.text[:f.at])) && strings.HasPrefix(d.text[f.at+len(f.found):], "-") {
		f.severity, f.variant, f.canFix = Note, "slug", false
	}
	return f.named()
}

// strayOrnaments finds a vowel mark with no letter to sit on. Shift+A and
// Shift+D type one when the keyboard is still set to Persian or Arabic.
func (l *linter) strayOrnaments(d *draft) *fault {
	f := rewrite(d, invisibleCharacter, func(before string, r rune, _ string) (string, bool) {
		return "", isOrnament(r) && r != '\u0640' && (before == "" || lastRune(before) < utf8.RuneSelf) && !strings.HasSuffix(before, "/*")
	})
	if f != nil {
		f.variant = "mark"
	}
	return f.named()
}

func (l *linter) oddSpaces(d *draft) *fault {
	f := rewrite(d, oddSpace, func(_ string, r rune, _ string) (string, bool) { return " ", unicode.IsSpace(r) })
	if f != nil && d.comment == "" {
		f.fixed = strings.TrimRightFunc(f.fixed, isBlank)
	}
	return f.named()
}

// The letters behind the presentation forms from U+FB50 and from U+FE80, two
// bytes each, with "--" for a form of no single letter. A test holds them to
// Unicode's NFKC, whose tables are too heavy for the page.
const (
	formsA = "ٱٱٻٻٻٻپپپپڀڀڀڀٺٺٺٺٿٿٿٿٹٹٹٹڤڤڤڤڦڦڦڦڄڄڄڄڃڃڃڃچچچچڇڇڇڇڍڍڌڌڎڎڈڈژژڑڑککککگگگگڳڳڳڳڱڱڱڱںںڻڻڻڻۀۀہہہہھھھھےےۓۓ------------------------------------------------------------------ڭڭڭڭۇۇۆۆۈۈ--ۋۋۅۅۉۉېېېېىى------------------------------------یییی"
	formsB = "ءآآأأؤؤإإئئئئااببببةةتتتتثثثثججججححححخخخخددذذررززسسسسششششصصصصضضضضططططظظظظععععغغغغففففققققككككللللممممننننههههووىىيييي"
)

// plainLetters returns the letters that a presentation form draws.
func plainLetters(r rune) (string, bool) {
	letters := "--"
	switch {
	case '\uFB50' <= r && r <= '\uFBFF':
		letters = formsA[2*(r-'\uFB50'):][:2]
	case '\uFE80' <= r && r <= '\uFEF4':
		letters = formsB[2*(r-'\uFE80'):][:2]
	case '\uFEF5' <= r && r <= '\uFEFC':
		letters = [...]string{"لآ", "لأ", "لإ", "لا"}[(r-'\uFEF5')/2]
	case r == '\uFDF2':
		letters = "الله"
	}
	return letters, letters != "--"
}

func (l *linter) shapedLetters(d *draft) *fault {
	return rewrite(d, presentationForms, func(_ string, r rune, _ string) (string, bool) { return plainLetters(r) })
}

func (l *linter) lookAlikes(d *draft) *fault {
	slash := strings.IndexAny(d.text, "/\uFF0F")
	f := rewrite(d, lookAlike, func(before string, r rune, after string) (string, bool) {
		inPath := slash >= 0 && len(d.text)-len(after) > slash
		return plainPunctuation(lastRune(before), r, after, inPath)
	})
	if f != nil && f.hint == string(zwnj) {
		f.variant = "half-space"
	}
	if path := strings.TrimRight(d.value(), "*"); f == nil && strings.HasSuffix(path, "؟") && !strings.Contains(path, "-") {
		// After one word it may open a query or end a title.
		return d.inValue(lookAlike, "question", "؟").as(Warning)
	}
	return f
}

// homoglyphs are Cyrillic and Greek letters that look Latin.
const homoglyphs = "\u0430\u0435\u043E\u0440\u0441\u0445\u0443\u03BF\u0456"

// plainPunctuation returns the character that r stands in for. A path may really
// hold such a character, as in the title of a post, so its neighbours decide.
func plainPunctuation(previous, r rune, after string, inPath bool) (string, bool) {
	next := firstRune(after)
	switch {
	case r == '؟':
		const longestName = 100
		rest, _, _ := strings.Cut(after[:min(len(after), longestName)], "/")
		return "?", previous < utf8.RuneSelf || ascii.IsLetter(next) || strings.Contains(rest, "=")
	case r == '٪':
		return "%", startsWithHexPair(after)
	case strings.ContainsRune("\u066D\u2217\u204E\u2731\uFE61", r):
		return "*", true
	case r == '\u00AC': // Word's optional hyphen, which Persian typists use for a half-space
		return string(zwnj), isArabic(previous) && isArabic(next)
	case i18n.PlainDigit(r) != r:
		return string(i18n.PlainDigit(r)), !inPath && ascii.IsAlnum(previous)
	case strings.ContainsRune(homoglyphs, r) && (!inPath || ascii.IsLetter(previous) && ascii.IsLetter(next)):
		return string("aeopcxyoi"[strings.IndexRune(homoglyphs, r)/2]), ascii.IsLetter(previous) || ascii.IsLetter(next)
	case r == '\u00D7':
		return "*", !isWordPart(previous) && !ascii.IsDigit(next)
	case r == '\u0640' && ascii.IsAlnum(previous) && ascii.IsAlnum(next):
		if inPath {
			return "_", ascii.IsLetter(previous) || ascii.IsLetter(next) // the key of "_" on a Persian keyboard
		}
		return "-", true
	case r == '\u2044' || r == '\u2215':
		return "/", true
	case r == '\u06D4' || r == '\u066B':
		return ".", ascii.IsLetter(next)
	case strings.ContainsRune("\u2236\uA789\uFE55\u02D0", r), r == '؛' && ascii.IsLetter(previous):
		return ":", !inPath
	case '\u2010' <= r && r <= '\u2015', r == '\u2212':
		return "-", !inPath && ascii.IsLetter(previous) || 'a' <= previous && previous <= 'z' && 'a' <= next && next <= 'z'
	case '\uFF01' <= r && r <= '\uFF5E' && r != '\uFF03':
		amongCJK := func(r rune) bool { return '\u2E80' <= r && r < '\uFB00' }
		return string(r - '\uFF01' + '!'), !inPath || !amongCJK(previous) && !amongCJK(next)
	}
	return "", false
}

// characterName returns the usual abbreviation for a hidden character, or its code point.
func characterName(r rune) string {
	const names = "\x00NUL \x0BVT \x0CFF \x1ASUB \x1BESC \x7FDEL \u0085NEL \u00A0NBSP \u00ADSHY \u061CALM \u200BZWSP \u200CZWNJ " +
		"\u200DZWJ \u200ELRM \u200FRLM \u2028LS \u2029PS \u202ALRE \u202BRLE \u202CPDF \u202DLRO \u202ERLO \u202FNNBSP " +
		"\u2060WJ \u2066LRI \u2067RLI \u2068FSI \u2069PDI \uFEFFBOM "
	if at := strings.IndexRune(names, r); at >= 0 && hidden(r) {
		name, _, _ := strings.Cut(names[at+utf8.RuneLen(r):], " ")
		return name
	}
	return i18n.CodePoint(r)
}
