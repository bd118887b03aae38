// Package policy works out every catalogue crawler's access to a whole site,
// and edits a file to block or allow some crawlers and disturb no other.
package policy

import (
	"encoding/binary"
	"slices"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/verdict"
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

// MaxLines bounds the rule lines that a Standing lists.
const MaxLines = 8

// Standing is what one set of rules adds up to.
type Standing struct {
	Access Access
	// Lines are the first MaxLines rules responsible, in file order: those that
	// block a part of an open site, or the one that closes the site and its
	// exceptions. More is set when there are others.
	Lines []int
	More  bool
}

// Row is one crawler's access.
type Row struct {
	Crawler *catalog.Crawler
	// Selection names the groups that the crawler obeys.
	Selection robotswasm.Selection
	Standing
	// ByStatus is set when a failed request for the file decides, and not its rules.
	ByStatus bool

	// matcher is shared by the rows that read the same groups.
	matcher *robotswasm.Matcher
}

// Table holds one Row for each of catalog.Crawlers, in that order.
type Table []Row

// NewTable works out every catalogue crawler's access from the rules.
func NewTable(f *robotswasm.File) Table {
	table := make(Table, len(catalog.Crawlers))
	firstWith := map[string]*Row{}
	for i := range table {
		row, agent := &table[i], catalog.Crawlers[i].Agent()
		reading := f.As(agent.Dialect)
		row.Crawler, row.Selection = &catalog.Crawlers[i], reading.Select(agent.Chain)
		key := []byte{byte(agent.Dialect)}
		for _, group := range row.Selection.Groups {
			key = binary.AppendUvarint(key, uint64(group.First))
		}
		if same := firstWith[string(key)]; same != nil {
			row.matcher, row.Standing = same.matcher, same.Standing
			continue
		}
		row.matcher = &robotswasm.Matcher{Selection: row.Selection, Reading: reading, Rules: reading.Rules(row.Selection.Groups)}
		row.Standing = StandingOf(row.matcher)
		firstWith[string(key)] = row
	}
	return table
}

// After returns the table as it is in the first hours after a request for the
// file ended with this status.
func (t Table) After(status verdict.Status) Table {
	t = slices.Clone(t)
	for i := range t {
		if agent := t[i].Crawler.Agent(); status.Decides(agent) {
			m := status.Matcher(nil, agent)
			t[i] = Row{Crawler: t[i].Crawler, Standing: StandingOf(m), ByStatus: true, matcher: m}
		}
	}
	return t
}

// Count returns how many crawlers have this access.
func (t Table) Count(access Access) int {
	n := 0
	for i := range t {
		if t[i].Access == access {
			n++
		}
	}
	return n
}

// For returns the rows of one purpose.
func (t Table) For(purpose catalog.Purpose) Table {
	return slices.DeleteFunc(slices.Clone(t), func(r Row) bool { return r.Crawler.Purpose != purpose })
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
	for i := 0; i < len(m.Rules) && !s.More; i++ {
		if m.Rules[i].Allow == usual.Allowed {
			continue
		}
		for _, shape := range shapesOf(&m.Rules[i]) {
			if path := shape.path(); path != robotswasm.RobotsPath {
				if d := m.Decide(path); d.Allowed != usual.Allowed {
					s.Access = Partial
					s.add(m.Rules[i].Line)
				}
			}
		}
	}
	slices.Sort(s.Lines)
	return s
}

func (s *Standing) add(line int) {
	switch {
	case slices.Contains(s.Lines, line):
	case len(s.Lines) == MaxLines:
		s.More = true
	default:
		s.Lines = append(s.Lines, line)
	}
}
