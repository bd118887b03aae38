package job

import (
	"bytes"
	"slices"

	"darban/robotswasm"
	"darban/robotswasm/accesslog"
	"darban/robotswasm/ascii"
	"darban/robotswasm/verdict"
)

// Filter narrows a table. Its zero value lets every row through.
type Filter struct {
	// Text is looked for in a row's URL, or in a crawler's name and forbidden paths.
	Text string
	// Verdict is verdict.Allowed or verdict.Blocked.
	Verdict verdict.Tone
	Agent   string
	// Line is that of the deciding rule.
	Line int
}

func (f Filter) takes(allowed bool) bool {
	return f.Verdict == "" || allowed == (f.Verdict == verdict.Allowed)
}

// matching returns the numbers of the rows that pass a filter.
func (r *Result) matching(f Filter) []int32 {
	s := &r.store
	if s.filter != nil && *s.filter == f {
		return s.matches
	}
	s.filter, s.matches = &f, slices.Grow(s.matches[:0], len(s.rows))
	agent, search := slices.Index(r.Agents, f.Agent), newSearch(f.Text)
	for i, row := range s.rows {
		if f.takes(row.allowed) && (f.Agent == "" || int(row.agent) == agent) &&
			(f.Line == 0 || int(row.line) == f.Line) && search.finds(s.url(row.url)) {
			s.matches = append(s.matches, int32(i))
		}
	}
	return s.matches
}

func (r *Result) matchingCrawlers(f Filter) (matches []accesslog.Summary) {
	search := newSearch(f.Text)
	for _, c := range r.crawlers {
		inPaths := slices.ContainsFunc(c.Paths, func(p accesslog.Path) bool { return search.finds(p.Path) })
		if f.takes(c.Blocked == 0) && (inPaths || search.finds(c.Agent)) {
			matches = append(matches, c)
		}
	}
	return matches
}

// search finds text in URLs however either was typed or escaped.
type search struct{ wanted, scratch []byte }

func newSearch(text string) *search {
	return &search{wanted: appendFolded(nil, robotswasm.TrimURL(text))}
}

func (s *search) finds(url string) bool {
	if len(s.wanted) == 0 {
		return true
	}
	s.scratch = appendFolded(s.scratch[:0], url)
	return bytes.Contains(s.scratch, s.wanted)
}

// appendFolded decodes escapes, lowers ASCII letters, and writes the Arabic yeh
// and kaf as the Persian ones, which keyboards mix.
func appendFolded(dst []byte, s string) []byte {
	for i := 0; i < len(s); i++ {
		plain := foldedPrefix(s[i:])
		if dst, i = append(dst, s[i:i+plain]...), i+plain; i == len(s) {
			break
		}
		c := s[i]
		if ascii.IsEscape(s, i) {
			c, i = ascii.Unescape(s, i), i+2
		}
		switch last := len(dst) - 1; {
		case c == "ي"[1] && last >= 0 && dst[last] == "ي"[0]:
			dst = append(dst[:last], "ی"...)
		case c == "ك"[1] && last >= 0 && dst[last] == "ك"[0]:
			dst = append(dst[:last], "ک"...)
		default:
			dst = append(dst, ascii.Lower(c))
		}
	}
	return dst
}

// foldedPrefix returns how much of s needs no folding. It is a function of its own
// because in wasm a loop that calls nothing runs several times as fast.
//
//go:noinline
func foldedPrefix(s string) int {
	for i := range len(s) {
		if c := s[i]; c == '%' || c-'A' < 26 || c == "ي"[1] || c == "ك"[1] {
			return i
		}
	}
	return len(s)
}
