package urllist

import (
	"strings"
	"time"
	"unicode"
	"unicode/utf8"

	"darban/robotswasm"
)

// The signs that a cell is not the address that the site has.

func isDamaged(path string) bool {
	return !utf8.ValidString(path) || strings.IndexByte(path, "\uFFFD"[0]) >= 0 && strings.Contains(path, "\uFFFD")
}

// spoiltLetters returns the key of a warning if a spreadsheet seems to have
// spoilt the URL's Persian or Arabic. Broken links look the same, so it is no error.
func spoiltLetters(u *robotswasm.URL) string {
	// Excel's plain CSV makes a run of question marks.
	if at := strings.IndexByte(u.Written, '?'); at >= 0 && strings.HasPrefix(u.Written[at:], "???") {
		return "lists.lost-letters"
	}
	if len(u.Path) != len(u.Written) && isMisread(u.Written) {
		return "lists.misread-letters"
	}
	return ""
}

// isMisread finds UTF-8 that was opened as Windows-1252 or Windows-1256. Each
// Arabic-script letter is then one of a few letters, most often with a sign after it.
func isMisread(path string) bool {
	const signsStart = 0xC2 // the first byte of U+0080 to U+00BF
	for at := strings.IndexByte(path, signsStart); at >= 0; at = strings.IndexByte(path, signsStart) {
		letter, _ := utf8.DecodeLastRuneInString(path[:at])
		sign, size := utf8.DecodeRuneInString(path[at:])
		if strings.ContainsRune("ØÙÚÛطظعغ", letter) && !strings.ContainsRune("«»¬\u00A0\u00AD", sign) {
			return true
		}
		path = path[at+size:]
	}
	return false
}

// holdsMore finds a second URL or a second column in a path that needed escaping.
func holdsMore(path string) bool {
	return strings.IndexByte(path, '\t') >= 0 || strings.IndexByte(path, '\n') >= 0 ||
		strings.IndexByte(path, ' ') >= 0 && (strings.Contains(path, " http") && strings.Contains(path, "://") || strings.Contains(path, "  "))
}

// runsOn reports whether a line goes on after its URL, as in "/a.pdf 200" or
// "/a/,/b/". Paths may hold spaces and commas too, so what is round them decides.
func runsOn(u *robotswasm.URL) bool {
	if len(u.Path) == len(u.Written) && strings.IndexByte(u.Written, ',') < 0 {
		return false
	}
	page, _, _ := strings.Cut(u.Written, "?")
	at, separator := -1, ""
	for _, s := range [...]string{" ", ",", "،", robotswasm.BOM} {
		if i := strings.Index(page, s); i >= 0 && (at < 0 || i < at) {
			at, separator = i, s
		}
	}
	if at < 0 {
		return false
	}
	before, after := page[:at], strings.TrimLeft(page[at+len(separator):], " ")
	ended := strings.HasSuffix(before, "/") || namesFile(before)
	switch {
	case strings.HasPrefix(after, "http://"), strings.HasPrefix(after, "https://"):
		return true
	case strings.HasPrefix(after, "/"):
		return ended || separator == " " && len(after) > 1 && after[1] != ' '
	case separator != " ":
		return ended && !strings.Contains(after, "/") && !strings.ContainsFunc(after, unicode.IsLetter)
	case namesFile(after), strings.HasSuffix(after, "/"):
		return false
	}
	_, err := time.Parse(time.DateOnly, after[:min(len(after), len(time.DateOnly))])
	return ended || err == nil
}

// namesFile reports whether a path ends as "a.pdf" and "b.mp3" do.
func namesFile(path string) bool {
	const longest = len("woff2")
	stem := strings.TrimRightFunc(path, func(r rune) bool { return r < utf8.RuneSelf && (unicode.IsLetter(r) || unicode.IsDigit(r)) })
	ending := path[len(stem):]
	return strings.HasSuffix(stem, ".") && len(ending) >= 2 && len(ending) <= longest && ending[0] > '9'
}

// hasBrokenScheme finds "https//a.example/" and an address that was escaped whole,
// each of which would be tested as a path.
func hasBrokenScheme(cell string) bool {
	rest, found := strings.CutPrefix(cell, "http")
	rest = strings.TrimPrefix(rest, "s")
	return found && (strings.HasPrefix(rest, "//") || strings.HasPrefix(rest, "%3"))
}
