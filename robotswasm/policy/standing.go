package policy

import (
	"slices"
	"strings"

	"darban/robotswasm"
)

// Access is how much of a site a crawler may fetch. /robots.txt, which is
// always allowed, does not count.
type Access string

// The kinds of access.
const (
	Open    Access = "open"
	Partial Access = "partial"
	Blocked Access = "blocked"
)

// maxLines bounds the rule lines that a Standing lists.
const maxLines = 8

// Standing is what one set of rules adds up to.
type Standing struct {
	Access Access
	// Lines are the first maxLines rules responsible, in file order: those that
	// block a part of an open site, or the one that closes the site and its
	// exceptions. More is set when there are others.
	Lines []int
	More  bool
}

// StandingOf works out the access that a matcher gives. A path that no
// particular rule matches sets the tone, and the access is partial if any rule
// of the opposite kind wins anywhere.
func StandingOf(m *robotswasm.Matcher) Standing {
	usual := m.Decide(anyPath)
	s := Standing{Access: Open}
	if !usual.Allowed {
		s.Access = Blocked
		if usual.Line > 0 {
			s.Lines = []int{usual.Line}
		}
	}
	rivals := newRivals(m, usual.Allowed)
	for i := 0; i < len(m.Rules) && !s.More; i++ {
		if r := &m.Rules[i]; r.Allow != usual.Allowed && rivals.loseTo(r) {
			s.Access = Partial
			s.add(r.Line)
		}
	}
	slices.Sort(s.Lines)
	return s
}

func (s *Standing) add(line int) {
	switch {
	case slices.Contains(s.Lines, line):
	case len(s.Lines) == maxLines:
		s.More = true
	default:
		s.Lines = append(s.Lines, line)
	}
}

// rivals are the rules of one kind, which alone can overrule one of the other.
// They are mostly few, and so need no index however long the file is.
type rivals struct {
	// matcher numbers its rules from 1 in place of their lines, since a line may hold two.
	matcher robotswasm.Matcher
	// twins finds a rival by its pattern without trying the wildcards of all the others.
	twins map[string]*robotswasm.Rule
}

func newRivals(m *robotswasm.Matcher, allow bool) *rivals {
	v := &rivals{matcher: robotswasm.Matcher{Reading: m.Reading}, twins: map[string]*robotswasm.Rule{}}
	for i := range m.Rules {
		if r := &m.Rules[i]; r.Allow == allow {
			v.matcher.Rules = append(v.matcher.Rules, *r)
			v.matcher.Rules[len(v.matcher.Rules)-1].Line = len(v.matcher.Rules)
			if strings.Contains(r.Pattern, "*") {
				v.twins[strings.TrimRight(r.Pattern, "*")] = r
			}
		}
	}
	return v
}

// loseTo reports whether some path matches r and no rival that beats it.
func (v *rivals) loseTo(r *robotswasm.Rule) bool {
	twin := v.twins[strings.TrimRight(r.Pattern, "*")]
	for _, shape := range shapesOf(r) {
		path := shape.path()
		if path == robotswasm.RobotsPath || twin != nil && twin.Beats(r) && twin.Matches(path) {
			continue
		}
		if n := v.matcher.Decide(path).Line; n == 0 || r.Beats(&v.matcher.Rules[n-1]) {
			return true
		}
	}
	return false
}
