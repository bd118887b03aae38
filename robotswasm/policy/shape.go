package policy

import (
	"strings"

	"darban/robotswasm"
)

// filler stands for "any text". No pattern holds it, since it starts a comment.
// A pattern can therefore match it only with a wildcard, and one that matches
// "/a#" matches "/a" followed by anything at all. That makes one path enough to
// tell whether a rule is beaten everywhere or wins somewhere.
const filler = "#"

// anyPath is matched only by the rules that match every path.
const anyPath = "/" + filler

// shape is a set of paths: a pattern that starts with "/" and must match whole.
type shape string

// shapesOf returns the paths that a rule matches. There are none for a rule
// that no requested URL can match.
func shapesOf(r *robotswasm.Rule) []shape {
	pattern := r.Pattern
	if strings.ContainsFunc(pattern, func(c rune) bool { return c <= ' ' || c == 0x7F }) {
		return nil
	}
	if !r.Anchored {
		pattern += "*"
	}
	var shapes []shape
	// A leading wildcard either takes in the path's first slash or is empty.
	if rest := strings.TrimLeft(pattern, "*"); rest != pattern {
		shapes, pattern = append(shapes, shape("/*"+rest)), rest
	}
	if strings.HasPrefix(pattern, "/") {
		shapes = append(shapes, shape(pattern))
	}
	return shapes
}

// path returns the most general path of the shape.
func (s shape) path() string { return strings.ReplaceAll(string(s), "*", filler) }

// cut splits a shape at its first and last wildcard, which stay in the middle.
func (s shape) cut() (head, middle, tail string) {
	first, last := strings.IndexByte(string(s), '*'), strings.LastIndexByte(string(s), '*')
	if first < 0 {
		return string(s), "", ""
	}
	return string(s[:first]), string(s[first : last+1]), string(s[last+1:])
}

// meet returns a shape that lies inside both, or "" when they share no path or
// one is a single path. The inner pieces of s come before those of other.
func (s shape) meet(other shape) shape {
	head, middle, tail := s.cut()
	otherHead, otherMiddle, otherTail := other.cut()
	if len(head) < len(otherHead) {
		head, otherHead = otherHead, head
	}
	if len(tail) < len(otherTail) {
		tail, otherTail = otherTail, tail
	}
	if middle == "" || otherMiddle == "" || !strings.HasPrefix(head, otherHead) || !strings.HasSuffix(tail, otherTail) {
		return ""
	}
	return shape(head + middle + otherMiddle[1:] + tail)
}

// PathUnder returns a stand-in for the paths that a pattern starting with "/"
// matches: a matcher decides it by the rules that match all of them.
func PathUnder(pattern string) string {
	whole, anchored := strings.CutSuffix(robotswasm.EscapePattern(pattern), "$")
	if !anchored {
		whole += "*"
	}
	return shape(whole).path()
}
