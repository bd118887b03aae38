package robotswasm

import (
	"iter"
	"strings"
)

// Span is a range of bytes, counted from 0. End is exclusive.
type Span struct{ Start, End int32 }

// In returns the bytes of src that s covers.
func (s Span) In(src string) string { return src[s.Start:s.End] }

// Kind is what a dialect takes a line to be.
type Kind uint8

// The kinds of line.
const (
	Blank   Kind = iota // nothing but white space
	Comment             // nothing but a comment
	Junk                // text that is not a key and a value
	Other               // a field that plays no part in a verdict, such as Crawl-delay
	Sitemap
	UserAgent
	Allow
	Disallow
)

// IsRule reports whether k is Allow or Disallow.
func (k Kind) IsRule() bool { return k >= Allow }

// Quirks records what was odd about a line that was read all the same.
type Quirks uint8

// The quirks of a line.
const (
	NoColon   Quirks = 1 << iota // white space stood in for the colon
	Misspelt                     // the key is a forgiven typo, or runs on past the real key
	Truncated                    // bytes past the dialect's line cap were dropped
	HasNUL                       // a NUL ended the line's content early
)

// Line is one line of a file, as one dialect reads it.
type Line struct {
	// Span covers the line without its line ending or a leading byte order mark.
	Span
	// Key and Value are trimmed, and empty for a line that holds no field.
	Key, Value Span
	// Comment is the offset of the # that starts a comment, or End.
	Comment int32
	Kind    Kind
	Quirks  Quirks
}

// Lines yields each line of src with its number, counted from 1. It applies no
// size limit, so it also reaches the text that crawlers cut off.
func Lines(src string, d Dialect) iter.Seq2[int, Line] {
	return func(yield func(int, Line) bool) {
		s := newScanner(src, d)
		for n := 1; s.more(); n++ {
			var line Line
			if s.scan(&line); !yield(n, line) {
				return
			}
		}
	}
}

// scanner is the one parser. It remembers where each rare byte next occurs,
// so a file is searched once for each of them and not once a line.
type scanner struct {
	src               string
	habits            *habits
	pos               int
	lf, cr, hash, nul int
}

func newScanner(src string, d Dialect) scanner {
	// Google's parser skips a partial byte order mark as well as a whole one.
	pos := 0
	for pos < len(BOM) && pos < len(src) && src[pos] == BOM[pos] {
		pos++
	}
	return scanner{src: src, habits: &dialects[d], pos: pos, lf: -1, cr: -1, hash: -1, nul: -1}
}

// next returns the offset of the first c at or after s.pos, or the file's length.
func (s *scanner) next(known *int, c byte) int {
	if *known < s.pos {
		*known = indexFrom(s.src, s.pos, c)
	}
	return *known
}

func indexFrom(s string, from int, c byte) int {
	if i := strings.IndexByte(s[from:], c); i >= 0 {
		return from + i
	}
	return len(s)
}

func (s *scanner) more() bool { return s.pos < len(s.src) }

// scan reads the next line into a zero Line.
func (s *scanner) scan(line *Line) {
	start := s.pos
	end := min(s.next(&s.lf, '\n'), s.next(&s.cr, '\r'))
	line.Start, line.End, line.Comment = int32(start), int32(end), int32(end)

	stop := end
	if limit := s.habits.lineCap; limit > 0 && end-start > limit {
		stop = start + limit
		line.Quirks |= Truncated
	}
	if nul := s.next(&s.nul, 0); nul < stop {
		stop = nul
		line.Quirks |= HasNUL
	}
	if hash := s.next(&s.hash, '#'); hash < stop {
		stop = hash
		line.Comment = int32(hash)
		line.Kind = Comment
	}
	s.readField(line, s.trim(start, stop))

	s.pos = end + 1
	if end == s.cr && s.lf == end+1 {
		s.pos++
	}
}

func (s *scanner) trim(start, end int) Span {
	for start < end && isSpace(s.src[start]) {
		start++
	}
	for start < end && isSpace(s.src[end-1]) {
		end--
	}
	return Span{int32(start), int32(end)}
}

const usual = "Disallow: "

func (s *scanner) readField(line *Line, content Span) {
	text := content.In(s.src)
	if text == "" {
		return
	}
	// Nine lines in ten of real files start just so.
	if len(text) > len(usual) && text[:len(usual)] == usual && !isSpace(text[len(usual)]) {
		line.Kind = Disallow
		line.Key = Span{content.Start, content.Start + int32(len("Disallow"))}
		line.Value = Span{content.Start + int32(len(usual)), content.End}
		return
	}
	line.Kind = Junk
	sep := strings.IndexByte(text, ':')
	if sep < 0 && s.habits.lenientKeys {
		if sep = gapOfTwoWords(text); sep > 0 {
			line.Quirks |= NoColon
		}
	}
	if sep <= 0 {
		return
	}
	start := int(content.Start)
	line.Key = s.trim(start, start+sep)
	line.Value = s.trim(start+sep+1, int(content.End))

	kind, exact := kindOfKey(line.Key.In(s.src))
	switch {
	case exact:
		line.Kind = kind
	case s.habits.lenientKeys && kind != Other:
		line.Kind = kind
		line.Quirks |= Misspelt
	default:
		line.Kind = Other
	}
}

// gapOfTwoWords returns where the first of exactly two words ends, or -1.
func gapOfTwoWords(text string) int {
	gap := strings.IndexAny(text, " \t")
	if gap < 0 || strings.ContainsAny(strings.TrimLeft(text[gap:], " \t"), " \t") {
		return -1
	}
	return gap
}

// keys lists the standard keys, then the typos that Google's parser forgives.
var keys = [...]struct {
	text string
	kind Kind
	typo bool
}{
	{"disallow", Disallow, false}, {"user-agent", UserAgent, false},
	{"allow", Allow, false}, {"sitemap", Sitemap, false},
	{"useragent", UserAgent, true}, {"user agent", UserAgent, true},
	{"dissallow", Disallow, true}, {"dissalow", Disallow, true}, {"disalow", Disallow, true},
	{"diasllow", Disallow, true}, {"disallaw", Disallow, true},
	{"site-map", Sitemap, true},
}

func kindOfKey(key string) (kind Kind, exact bool) {
	for i := range keys {
		if k := &keys[i]; hasPrefixFold(key, k.text) {
			return k.kind, !k.typo && len(key) == len(k.text)
		}
	}
	return Other, false
}
