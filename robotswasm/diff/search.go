package diff

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/urllist"
)

// Effort is an estimate of work, in units of about a nanosecond. It is counted
// and not timed, so that the same files always give the same examples.
const (
	// maxEffort is shared by the searches of one comparison: once for single
	// rules, and once for pairs, which would grow with the square of the files.
	maxEffort = 300_000_000
	// minEffort is left for each search, however much the earlier ones took.
	minEffort  = 100_000
	pairEffort = 100
	pathEffort = 1000
	byteEffort = 10
)

// effort is what a comparison has left.
type effort struct{ rules, pairs int }

// search looks for one crawler's changes.
type search struct {
	pair
	// most bounds the changes of each kind: newly blocked, and newly allowed.
	most int

	changes []Change
	// partial is set when some rule went untried, or some example was dropped.
	partial bool

	reader robotswasm.URLReader
	// shownOld and shownNew hold the lines that decide an example already.
	shownOld, shownNew map[int]bool
	byAllowed          map[bool]int
	decisionEffort     int
	left               *int
}

func (s *search) run(e *effort) {
	removed := without(s.was.Rules, s.now.Rules)
	edited := append(without(s.now.Rules, s.was.Rules), removed...)
	if len(edited) == 0 {
		return
	}
	s.shownOld, s.shownNew, s.byAllowed = map[int]bool{}, map[int]bool{}, map[bool]int{}
	s.decisionEffort = pathEffort + wildcardEffort(s.was.Rules) + wildcardEffort(s.now.Rules)
	e.rules, e.pairs = max(e.rules, minEffort), max(e.pairs, minEffort)
	// A path whose verdict changed is matched by an edited rule. It may also be one
	// that another rule matches, or that only just escapes another.
	all := slices.Concat(edited, without(s.was.Rules, removed))
	s.left = &e.rules
	for i := range all {
		if *s.left < 0 {
			s.partial = true
			return
		}
		s.tryPattern(all[i].Pattern, all[i].Anchored)
	}
	s.left = &e.pairs
	for i := range edited {
		for j := range all {
			if *s.left -= pairEffort; *s.left < 0 {
				return
			}
			s.cross(&edited[i], &all[j])
			s.cross(&all[j], &edited[i])
		}
	}
}

// wildcardEffort is what rules add to each decision. A matcher passes over most
// wildcard rules, but not those with only a letter or two between their wildcards.
func wildcardEffort(rules []robotswasm.Rule) int {
	const rulesPerUnit, pieceEffort = 4, 15
	wild, pieces := 0, 0
	for i := range rules {
		_, tail, _ := strings.Cut(strings.TrimRight(rules[i].Pattern, "*"), "*")
		if tail == "" {
			continue
		}
		wild++
		if split := strings.Split(tail, "*"); !slices.ContainsFunc(split, func(piece string) bool { return len(piece) > 2 }) {
			pieces += len(split)
		}
	}
	return wild/rulesPerUnit + pieces*pieceEffort
}

// without returns, once each, the rules that have no equal among others, whatever their lines.
func without(rules, others []robotswasm.Rule) (only []robotswasm.Rule) {
	has := make(map[robotswasm.Rule]bool, len(others))
	for _, r := range others {
		r.Line = 0
		has[r] = true
	}
	for _, r := range rules {
		if r.Line = 0; !has[r] {
			has[r] = true
			only = append(only, r)
		}
	}
	return only
}

// fillers stand for a wildcard. The later ones get past rules that catch the first.
var fillers = [...]string{"example", "", "0"}

// tryPattern tries paths that a pattern matches, until the most general of them changes.
func (s *search) tryPattern(pattern string, anchored bool) {
	tried := ""
	for _, filler := range fillers {
		path := strings.ReplaceAll(pattern, "*", filler)
		itself := path != tried && s.try(path)
		if longer := !anchored && filler != "" && s.try(path+filler); longer || itself && anchored {
			return
		}
		tried = path
	}
}

// cross tries paths that start as a does, and go on as the wildcard rule b does.
func (s *search) cross(a, b *robotswasm.Rule) {
	head, tail, wild := strings.Cut(b.Pattern, "*")
	if !wild {
		return
	}
	start, _, _ := strings.Cut(a.Pattern, "*")
	switch {
	case strings.HasPrefix(start, head):
		head = start
	case !strings.HasPrefix(head, start):
		return
	}
	s.tryPattern(head+a.Pattern[len(start):]+"*"+tail, b.Anchored)
}

// try reports whether a path's verdict changes.
func (s *search) try(path string) bool {
	if !strings.HasPrefix(path, "/") {
		path = "/" + path
	}
	if strings.HasPrefix(path, "//") {
		// Alone, it would be read as a host.
		path = "https://example.com" + path
	}
	*s.left -= s.decisionEffort + byteEffort*len(path)
	u, err := s.reader.Read(path)
	if err != nil {
		return false
	}
	was, now := s.was.Decide(u.Path), s.now.Decide(u.Path)
	if was.Allowed != now.Allowed && (!s.shownOld[was.Line] || !s.shownNew[now.Line]) {
		s.shownOld[was.Line], s.shownNew[now.Line] = true, true
		if s.byAllowed[now.Allowed]++; s.byAllowed[now.Allowed] > s.most {
			s.partial = true
		} else {
			s.changes = append(s.changes, Change{URL: urllist.Readable(path), Was: was, Now: now})
		}
	}
	return was.Allowed != now.Allowed
}
