package robotswasm

import (
	"cmp"
	"slices"
	"unsafe"
)

// RobotsPath is the one path that is always allowed (RFC 9309 §2.2.2).
const RobotsPath = "/robots.txt"

const (
	// indexAfter is how many questions are answered rule by rule. For fewer,
	// building the index costs more than it saves.
	indexAfter = 8
	// sweepAbove is the product of rules and path bytes past which searching
	// the path once for each rule could take a noticeable time.
	sweepAbove = 1 << 22
	// sweepMinPath keeps ordinary paths on the index however large the file.
	sweepMinPath = 512
)

// Decision is the answer for one path.
type Decision struct {
	Allowed bool
	// Line is the deciding rule's line, or 0 when no rule matched.
	Line int
}

// Matcher answers for one crawler on one file.
type Matcher struct {
	Selection
	Reading *Reading
	Rules   []Rule

	asked   int
	index   *index
	sweeper *sweeper
	scratch []byte
}

// Matcher returns a matcher for the groups that the agent obeys.
func (f *File) Matcher(agent Agent) *Matcher {
	reading := f.As(agent.Dialect)
	selection := reading.Select(agent.Chain)
	return &Matcher{Selection: selection, Reading: reading, Rules: reading.Rules(selection.Groups)}
}

// Comparable returns the Path of a URL as the dialect compares it with
// patterns. The result is valid until the matcher's next use.
func (m *Matcher) Comparable(path string) string {
	if !dialects[m.Reading.Dialect].decodes {
		return path
	}
	m.scratch = appendDecoded(m.scratch[:0], path, false)
	return view(m.scratch)
}

// Decide says whether the crawler may fetch the Path of a URL. Once its index
// is built it allocates nothing, and it keeps no reference to path.
func (m *Matcher) Decide(path string) Decision {
	path = m.Comparable(path)
	if path == RobotsPath {
		return Decision{Allowed: true}
	}
	if m.asked < indexAfter || m.needsSweep(path) {
		m.asked++
		var best rank
		m.eachMatch(path, func(r *Rule) { best = max(best, r.rank()) })
		return best.decision()
	}
	if m.index == nil {
		m.index = newIndex(m.Rules)
	}
	return m.index.best(path).decision()
}

// Matching returns every rule that matches the Path of a URL, winner first.
func (m *Matcher) Matching(path string) []Rule {
	var matching []Rule
	m.eachMatch(m.Comparable(path), func(r *Rule) { matching = append(matching, *r) })
	slices.SortFunc(matching, func(a, b Rule) int { return cmp.Compare(b.rank(), a.rank()) })
	return matching
}

func (m *Matcher) needsSweep(path string) bool {
	return len(path) > sweepMinPath && len(m.Rules) > sweepAbove/len(path)
}

func (m *Matcher) eachMatch(path string, found func(*Rule)) {
	if m.needsSweep(path) {
		if m.sweeper == nil {
			m.sweeper = newSweeper(m.Rules)
		}
		m.sweeper.eachMatch(path, found)
		return
	}
	for i := range m.Rules {
		if r := &m.Rules[i]; r.Matches(path) {
			found(r)
		}
	}
}

// view reads a scratch buffer as a string without copying it.
func view(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
