package diff

import (
	"fmt"
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/tally"
	"darban/robotswasm/urllist"
)

const (
	// maxEffort bounds the pairs of rules that one comparison looks at, which would
	// otherwise grow with the square of the files.
	maxEffort = 2_000_000
	// crossingEffort is what a pair costs when paths are made from it and tried.
	crossingEffort = 100
)

// Examples emits changes for URLs that it derives from both files' rules: enough
// to show each deciding line once. With no agents it asks for the major crawlers and
// each that a file names.
func (c *Comparison) Examples(agents []catalog.Agent) (err error) {
	if len(agents) == 0 {
		if agents, err = namedAgents(c.Old.File, c.New.File); err != nil {
			return err
		}
	}
	found, last, effort := map[string][]Change{}, &search{}, maxEffort
	for _, agent := range agents {
		// Crawlers that obey the same groups share their examples.
		key := groupsKey(c.Old, agent) + groupsKey(c.New, agent)
		changes, ok := found[key]
		if !ok {
			// Dialects mostly read the same rules, too.
			if p := c.pair(agent); last.was == nil || !slices.Equal(p.was.Rules, last.was.Rules) || !slices.Equal(p.now.Rules, last.now.Rules) {
				last = &search{pair: p, shownOld: map[int]bool{}, shownNew: map[int]bool{}, effort: &effort}
				last.run()
			}
			changes, found[key] = last.changes, last.changes
		}
		for _, change := range changes {
			if change.Agent = agent.Name; !c.emit(change) {
				return nil
			}
		}
	}
	return nil
}

func groupsKey(r tally.Robots, agent catalog.Agent) string {
	if r.Status != 0 {
		return agent.Name
	}
	return fmt.Sprint(agent.Dialect, r.File.As(agent.Dialect).Select(agent.Chain).Groups)
}

// ExamplesHeadline sums up a call of Examples.
func (c *Comparison) ExamplesHeadline() msg.Message {
	switch {
	case c.Changed():
		return c.counts("diff.examples.changed")
	case c.Old.File.Source() == c.New.File.Source() && c.Old.Status == c.New.Status:
		return msg.New("diff.same")
	}
	return msg.New("diff.examples.unchanged")
}

// search looks for one crawler's changes.
type search struct {
	pair
	reader robotswasm.URLReader
	// shownOld and shownNew hold the lines that decide an example already.
	shownOld, shownNew map[int]bool
	effort             *int
	changes            []Change
}

func (s *search) run() {
	removed := without(s.was.Rules, s.now.Rules)
	edited := append(without(s.now.Rules, s.was.Rules), removed...)
	if len(edited) == 0 {
		return
	}
	// A path whose verdict changed is matched by an edited rule. It may also be one
	// that another rule matches, or that only just escapes another.
	all := slices.Concat(edited, without(s.was.Rules, removed))
	for i := range all {
		s.tryPattern(all[i].Pattern, all[i].Anchored)
	}
	for i := range edited {
		for j := range all {
			if *s.effort--; *s.effort < 0 {
				return
			}
			s.cross(&edited[i], &all[j])
			s.cross(&all[j], &edited[i])
		}
	}
}

// without returns the rules that have no equal among others, whatever their lines.
func without(rules, others []robotswasm.Rule) (only []robotswasm.Rule) {
	has := map[robotswasm.Rule]bool{}
	for _, r := range others {
		r.Line = 0
		has[r] = true
	}
	for _, r := range rules {
		if r.Line = 0; !has[r] {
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
	*s.effort -= crossingEffort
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
	u, err := s.reader.Read(path)
	if err != nil {
		return false
	}
	was, now := s.was.Decide(u.Path), s.now.Decide(u.Path)
	if was.Allowed != now.Allowed && (!s.shownOld[was.Line] || !s.shownNew[now.Line]) {
		s.shownOld[was.Line], s.shownNew[now.Line] = true, true
		s.changes = append(s.changes, Change{URL: urllist.Readable(path), Was: was, Now: now})
	}
	return was.Allowed != now.Allowed
}
