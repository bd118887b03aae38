package lint

import (
	"slices"
	"sort"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/policy"
)

// filler stands for any text in a sample path. No URL holds it unescaped.
const filler = "\x01"

// sample returns a path that r matches, and that another rule matches only if
// it matches every path that r does.
func sample(r *robotswasm.Rule) string {
	path := strings.ReplaceAll(r.Pattern, "*", filler)
	if !strings.HasPrefix(path, "/") {
		path = "/" + path
	}
	if !r.Anchored {
		path += filler
	}
	return path
}

// Only a file built for the purpose reaches these bounds, past which its
// remaining rules are not compared. They keep the time linear in its size.
const (
	maxContestLines = 200_000
	maxContestPairs = 1 << 21
)

type contests struct {
	*linter
	reported map[int]bool
	pairs    int
	managed  []policy.LineRange
}

// checkContests reports the rules that lose wherever they match.
func (l *linter) checkContests() {
	c, lines := contests{linter: l, reported: map[int]bool{}, managed: policy.ManagedBlocks(l.file)}, 0
	for _, s := range l.groups.selections {
		size := 0
		for _, g := range s.Groups {
			size += g.Last - g.LastAgent
		}
		if size < 2 || lines > maxContestLines {
			continue
		}
		if m, first := l.groups.matcher(s); first && len(m.Rules) > 1 {
			lines += size
			c.findOutranked(m, false)
			c.findOutranked(m, true)
			c.findRepeats(m)
		}
	}
}

func (c *contests) isManaged(n int) bool {
	i := sort.Search(len(c.managed), func(i int) bool { return c.managed[i].Last >= n })
	return i < len(c.managed) && c.managed[i].First <= n
}

// findOutranked tries each rule of one kind against the rules of the other.
func (c *contests) findOutranked(m *robotswasm.Matcher, allow bool) {
	rivals, wild := &robotswasm.Matcher{Reading: m.Reading}, 0
	if !slices.ContainsFunc(m.Rules, func(r robotswasm.Rule) bool { return r.Allow == allow }) {
		return
	}
	for i := range m.Rules {
		// A rule with no wildcard outranks only its own twin, and then only as an Allow.
		if r := &m.Rules[i]; r.Allow != allow && !r.Implied {
			if strings.Contains(r.Pattern, "*") {
				wild++
			} else if allow && !r.Anchored {
				continue
			}
			rivals.Rules = append(rivals.Rules, *r)
		}
	}
	for i := 0; i < len(m.Rules) && len(rivals.Rules) > 0 && c.pairs < maxContestPairs; i++ {
		r := &m.Rules[i]
		if r.Allow != allow || r.Implied || !hasAnyPrefix(r.Pattern, "/", "*") {
			continue
		}
		c.pairs += wild
		if line := rivals.Decide(sample(r)).Line; line > 0 {
			winner := &rivals.Rules[sort.Search(len(rivals.Rules), func(i int) bool { return rivals.Rules[i].Line >= line })]
			if winner.Beats(r) {
				c.reportOutranked(m, r, winner)
			}
		}
	}
}

func (c *contests) reportOutranked(m *robotswasm.Matcher, r, winner *robotswasm.Rule) {
	if c.reported[r.Line] {
		return
	}
	c.reported[r.Line] = true
	s, variant := c.onLine(neverDecides, r.Line), ""
	switch {
	case c.isManaged(winner.Line) && !c.isManaged(r.Line) && winner.Allow:
		s.check = cdnCancels
	case c.isManaged(r.Line):
		s.check, s.severity, variant = cdnCancels, Note, "own"
	case winner.Length == r.Length:
		variant = "tie"
	}
	c.report(s, variant, msg.Number("line", winner.Line), code("rule", c.google.Text(winner.Line)), msg.List("agent", agentWords(m.Token)))
}

// findRepeats notes a rule that its own group has already.
func (c *contests) findRepeats(m *robotswasm.Matcher) {
	first, group := make(map[string]*robotswasm.Rule, len(m.Rules)), 0
	for i := range m.Rules {
		r := &m.Rules[i]
		for r.Line > m.Groups[group].Last {
			group++
		}
		switch same := first[r.Pattern]; {
		case r.Implied || c.reported[r.Line]:
		case same == nil || same.Allow != r.Allow || same.Anchored != r.Anchored || same.Line < m.Groups[group].First:
			first[r.Pattern] = r
		default:
			c.reported[r.Line] = true
			c.report(c.onLine(neverDecides, r.Line).as(Note), "repeat", msg.Number("line", same.Line))
		}
	}
}
