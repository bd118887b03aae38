package urllist

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
)

// MaxSitemapBytes is the largest sitemap, unpacked: twice the protocol's limit.
const MaxSitemapBytes = 100 << 20

// maxDepth is far deeper than any extension of the protocol nests.
const maxDepth = 64

// isSitemap reports whether a file is a sitemap or an index, and refuses other
// markup. The root may follow a server's warning, or the sentence that browsers
// show above XML.
func isSitemap(head string) (bool, error) {
	head = robotswasm.TrimURL(head)
	top := strings.ToLower(head[:min(len(head), 1024)])
	switch {
	case strings.HasPrefix(top, "<!doctype html"), strings.HasPrefix(top, "<html"):
		return false, msg.New("lists.html")
	case strings.HasPrefix(top, "<"), strings.Contains(top, "<urlset"), strings.Contains(top, "<sitemapindex"):
		return true, nil
	}
	return false, nil
}

// sitemap finds the loc elements of a stream. It reads only the XML that the
// protocol uses, many times faster than encoding/xml, and knows no entities
// but the predefined ones.
type sitemap struct {
	text *input.Text
	// visit takes each URL, or why it cannot be read, and says whether to go on.
	visit func(loc string, line int, inIndex bool, err error) bool

	// open holds the names of the open elements from the root, and marks where each starts.
	open  []byte
	marks []int
	// inLoc is set inside the loc of a url or a sitemap, whose text gathers in loc.
	inLoc, inIndex, rooted, stopped bool
	// hasLoc is set once the open child of the root has given its loc, and
	// lacksLoc when an entry has just closed without one.
	hasLoc, lacksLoc bool
	prefix           string
	loc              []byte
	locLine          int
	locErr           error
}

func (s *sitemap) read() error {
	for need := 1; !s.stopped; {
		buffered := s.text.Peek(need)
		if s.text.Size > MaxSitemapBytes {
			return msg.New("lists.sitemap-too-large")
		}
		if len(buffered) < need {
			return s.text.Cause(s.ending(buffered))
		}
		used, err := s.scan(buffered)
		if err != nil {
			return err
		}
		if need = len(buffered) - used + 1; need > input.Window {
			s.skipLong()
			need = 1
		}
	}
	return nil
}

func (s *sitemap) ending(rest string) error {
	switch {
	case !s.rooted:
		return msg.New("lists.other-xml")
	case len(s.marks) > 0, rest != "":
		return msg.New("lists.cut-sitemap")
	}
	return nil
}

// scan takes the whole pieces of markup and text in buffered, and returns their size.
func (s *sitemap) scan(buffered string) (int, error) {
	at, skipped := 0, 0
	defer func() { s.text.Skip(at - skipped) }()
	for at < len(buffered) && !s.stopped {
		rest := buffered[at:]
		if rest[0] != '<' {
			n := strings.IndexByte(rest, '<')
			if n < 0 && s.inLoc {
				break
			} else if n < 0 {
				n = len(rest)
			}
			if s.inLoc {
				s.appendText(rest[:n])
			}
			at += n
			continue
		}
		n := markupSize(rest)
		if n == 0 {
			break
		}
		wasInLoc := s.inLoc
		err := s.markup(rest[:n])
		if err != nil || s.inLoc && !wasInLoc || s.lacksLoc {
			s.text.Skip(at - skipped)
			skipped, s.locLine = at, s.text.LineNumber()
		}
		if err != nil {
			return at, msg.New("lists.at-line", msg.Number("line", s.locLine), msg.List("cause", *err))
		}
		if s.lacksLoc {
			s.lacksLoc, s.stopped = false, !s.visit("", s.locLine, s.inIndex, msg.New("lists.no-loc"))
		}
		at += n
	}
	return at, nil
}

// skipLong passes over a piece that does not fit in the window.
func (s *sitemap) skipLong() {
	piece := s.text.Peek(1)
	if s.inLoc {
		s.locErr = robotswasm.ErrURLTooLong
	}
	closer := closerOf(piece)
	if piece[0] != '<' {
		s.text.Skip(len(piece))
		return
	}
	for len(piece) >= len(closer) && s.text.Size <= MaxSitemapBytes {
		if n := strings.Index(piece, closer); n >= 0 {
			s.text.Skip(n + len(closer))
			break
		}
		s.text.Skip(len(piece) - len(closer) + 1)
		piece = s.text.Peek(len(closer))
	}
}

func (s *sitemap) markup(tag string) *msg.Message {
	switch tag[1] {
	case '?':
	case '!':
		if data, ok := strings.CutPrefix(tag, "<![CDATA["); ok {
			s.appendRaw(strings.TrimSuffix(data, "]]>"))
		} else if closerOf(tag) == ">" && strings.Contains(tag, "<!ENTITY") {
			return new(msg.New("lists.entities"))
		}
	case '/':
		if !s.closeElement(tagName(tag[2:])) {
			return new(msg.New("lists.broken-xml"))
		}
	default:
		name := tagName(tag[1:])
		if s.inLoc || len(s.marks) == maxDepth {
			return new(msg.New("lists.broken-xml"))
		}
		if s.openElement(name); tag[len(tag)-2] == '/' {
			s.closeElement(name)
		}
	}
	return nil
}

func (s *sitemap) openElement(name string) {
	switch len(s.marks) {
	case 0:
		local := name[strings.IndexByte(name, ':')+1:]
		if local != "urlset" && local != "sitemapindex" {
			return
		}
		s.rooted, s.inIndex, s.prefix = true, local != "urlset", strings.Clone(name[:len(name)-len(local)])
	case 1:
		s.hasLoc = false
	case 2:
		// The loc of an image or a video has another prefix, and lies deeper.
		s.inLoc = name == "loc" || strings.TrimPrefix(name, s.prefix) == "loc"
		s.loc, s.locErr = s.loc[:0], nil
	}
	s.marks = append(s.marks, len(s.open))
	s.open = append(s.open, name...)
}

func (s *sitemap) closeElement(name string) bool {
	if len(s.marks) == 0 {
		return true
	}
	mark := s.marks[len(s.marks)-1]
	if string(s.open[mark:]) != name {
		return false
	}
	s.open, s.marks = s.open[:mark], s.marks[:len(s.marks)-1]
	if s.inLoc {
		s.inLoc, s.hasLoc = false, true
		// A urlset may wrongly list sitemaps, whose pages are then still to be read.
		isChild := s.inIndex || string(s.open[s.marks[1]:]) == "sitemap"
		s.stopped = !s.visit(strings.TrimSpace(input.View(s.loc)), s.locLine, isChild, s.locErr)
	} else if len(s.marks) == 1 && !s.hasLoc {
		s.lacksLoc = holdsAddress(strings.TrimPrefix(name, s.prefix))
	}
	return true
}

// holdsAddress tells a child of the root that must not go unread from an extension's own.
func holdsAddress(name string) bool {
	return slices.Contains([]string{"url", "sitemap", "loc", "urlset", "sitemapindex"}, strings.ToLower(name))
}

func (s *sitemap) appendRaw(text string) {
	if s.inLoc && len(s.loc)+len(text) > input.Window {
		s.locErr = robotswasm.ErrURLTooLong
	} else if s.inLoc {
		s.loc = append(s.loc, text...)
	}
}

// appendText resolves references. A bare & is a common slip, and stays.
func (s *sitemap) appendText(text string) {
	for {
		before, after, found := strings.Cut(text, "&")
		if s.appendRaw(before); !found {
			return
		}
		name, _, closed := strings.Cut(after[:min(len(after), 32)], ";")
		if r := reference(name); closed && r != 0 {
			s.appendRaw(string(r))
			text = after[len(name)+1:]
			continue
		}
		if closed && !strings.ContainsAny(name, "=&/") {
			s.locErr = msg.New("lists.unknown-entity", msg.Code("entity", "&"+name+";"))
		}
		s.appendRaw("&")
		text = after
	}
}
