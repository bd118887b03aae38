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

// maxCrossings bounds the pairs of rules that one comparison tries together.
const maxCrossings = 100_000

// Examples emits changes for URLs that it derives from both files' rules: one for
// each pair of deciding lines. With no agents it asks for the major crawlers and
// each that a file names.
func (c *Comparison) Examples(agents []catalog.Agent) (err error) {
	if len(agents) == 0 {
		if agents, err = namedAgents(c.Old.File, c.New.File); err != nil {
			return err
		}
	}
	found, crossings := map[string][]Change{}, maxCrossings
	for _, agent := range agents {
		// Crawlers that obey the same groups share their examples.
		key := groupsKey(c.Old, agent) + groupsKey(c.New, agent)
		changes, ok := found[key]
		if !ok {
			s := search{pair: c.pair(agent), seen: map[[2]int]bool{}, crossings: &crossings}
			changes = s.run()
			found[key] = changes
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
	reader    robotswasm.URLReader
	seen      map[[2]int]bool
	crossings *int
	changes   []Change
}

func (s *search) run() []Change {
	edited := append(without(s.now.Rules, s.was.Rules), without(s.was.Rules, s.now.Rules)...)
	if len(edited) == 0 {
		return nil
	}
	// A path whose verdict changed is matched by an edited rule. It may also be one
	// that another rule matches, or that only just escapes another.
	all := slices.Concat(s.was.Rules, without(s.now.Rules, s.was.Rules))
	for _, rules := range [][]robotswasm.Rule{edited, all} {
		for i := range rules {
			s.tryRule(&rules[i])
		}
	}
	for i := range edited {
		for j := range all {
			if *s.crossings <= 0 {
				return s.changes
			}
			s.cross(&edited[i], &all[j])
			s.cross(&all[j], &edited[i])
		}
	}
	return s.changes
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

func (s *search) tryRule(r *robotswasm.Rule) {
	for _, filler := range fillers {
		path := strings.ReplaceAll(r.Pattern, "*", filler)
		if s.try(path); !r.Anchored {
			s.try(path + filler)
		}
	}
}

// cross tries paths that start as a does, and go on as the wildcard rule b does.
func (s *search) cross(a, b *robotswasm.Rule) {
	head, tail, wild := strings.Cut(b.Pattern, "*")
	start, _, _ := strings.Cut(a.Pattern, "*")
	if !wild || !strings.HasPrefix(start, head) && !strings.HasPrefix(head, start) {
		return
	}
	*s.crossings--
	for _, filler := range fillers {
		path := a.Pattern
		if len(head) > len(start) {
			path = head + path[len(start):]
		}
		if path = strings.ReplaceAll(path+"*"+tail, "*", filler); !b.Anchored {
			s.try(path + filler)
		}
		s.try(path)
	}
}

func (s *search) try(path string) {
	if !strings.HasPrefix(path, "/") {
		path = "/" + path
	}
	if strings.HasPrefix(path, "//") {
		// Alone, it would be read as a host.
		path = "https://example.com" + path
	}
	u, err := s.reader.Read(path)
	if err != nil {
		return
	}
	was, now := s.was.Decide(u.Path), s.now.Decide(u.Path)
	if lines := [2]int{was.Line, now.Line}; was.Allowed != now.Allowed && !s.seen[lines] {
		s.seen[lines] = true
		s.changes = append(s.changes, Change{URL: urllist.Readable(path), Was: was, Now: now})
	}
}
