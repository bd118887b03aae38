package urllist

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
)

// IsURLHeading reports whether a header's cell names the column of a table's
// own URLs, as Search Console, crawlers' exports and people do.
func IsURLHeading(cell string) bool {
	switch table.Heading(cell) {
	case "url", "urls", "address", "page", "pages", "toppages", "pageurl", "landingpage", "loc", "link", "links", "path", "permalink",
		"نشانی", "آدرس", "ادرس", "لینک", "پیوند", "صفحه", "نشانیصفحه", "آدرسصفحه", "نشانیوب", "صفحاتبرتر", "صفحههایبرتر",
		"رابط", "الرابط", "الروابط", "العنوان", "عنوانurl", "الصفحة", "رابطالصفحة", "أهمالصفحات":
		return true
	}
	return false
}

// looksLikeURL is stricter than robotswasm.ReadURL, which would take "3.5" for
// a host and "text/html" for a path.
func looksLikeURL(cell string) bool {
	u, err := robotswasm.ReadURL(cell)
	if err != nil || u.Scheme != "" || u.Host == "" {
		return err == nil && (u.Scheme != "" || cell[0] == '/')
	}
	name, _, _ := strings.Cut(u.Host, ":")
	ending := name[strings.LastIndexByte(name, '.')+1:]
	return !strings.Contains(cell, "@") && (strings.Contains(cell, "/") || strings.HasPrefix(cell, "www.")) &&
		len(ending) >= 2 && !strings.ContainsFunc(ending, unicode.IsDigit)
}

// triesToBeURL tells a bad first row, which is reported, from a title.
func triesToBeURL(cell string) bool {
	first, _, _ := strings.Cut(cell, " ")
	scheme, rest, _ := strings.Cut(first, ":")
	return looksLikeURL(cell) || strings.HasPrefix(cell, "/") || rest != "" && !strings.ContainsFunc(scheme, unicode.IsDigit)
}

// mayBePath tells a first line such as "cart/" or "=1+1", which is tested or
// reported as it would be further down, from a title.
func mayBePath(line string) bool {
	word := !strings.ContainsFunc(line, func(r rune) bool { return r <= ' ' || r > '~' || r == ',' || r == ';' })
	return word && (strings.IndexAny(line, "=+-@?") == 0 && strings.Trim(line, "=-") != "" ||
		strings.Contains(line, "/") && strings.ContainsFunc(line, unicode.IsLetter))
}

// ReadCell reads a URL from a file. It refuses text that was damaged in saving,
// which would otherwise get a verdict for a URL that the site does not have.
func ReadCell(r *robotswasm.URLReader, cell string) (*robotswasm.URL, error) {
	u, err := r.Read(cell)
	switch {
	case err != nil && table.Blank(cell):
		err = msg.New("lists.empty-cell")
	case err != nil:
	case hasBrokenScheme(cell):
		err = robotswasm.ErrURLScheme
	case !utf8.ValidString(u.Host), len(u.Path) != len(u.Written) && isDamaged(u.Written):
		err = msg.New("lists.not-utf8")
	case len(u.Path) != len(u.Written) && holdsMore(u.Written):
		err = msg.New("lists.several-urls")
	}
	if err != nil && cell != "" {
		return nil, aboutCell(cell, err)
	}
	return u, err
}

func aboutCell(cell string, err error) msg.Message {
	shown := strings.Clone(i18n.Shorten(cell, 120))
	return msg.New("error.about", msg.Code("subject", shown), msg.List("cause", i18n.MessageOf(err)))
}

// isLabel reports whether a cell is a word or a number, such as "Total" or
// "#N/A", and not a path that lacks its first slash.
func isLabel(cell string, u *robotswasm.URL) bool {
	if u.Scheme != "" || cell[0] == '/' {
		return false
	}
	if cell[0] == '#' || cell[0] == '"' || cell[0] == '<' || strings.EqualFold(cell, "n/a") {
		return true
	}
	named := strings.Contains(cell, ".") && strings.ContainsFunc(cell, unicode.IsLetter)
	return !named && !strings.ContainsAny(cell, "/?=+@")
}
