package policy

import (
	"cmp"
	"slices"

	"darban/robotswasm"
)

// retiredPrefix turns a token into one that no crawler answers to. It is for a
// User-agent line that must go, but whose loss would regroup the lines round it.
const retiredPrefix = "former-"

// mention is a User-agent line that names a crawler whose access must change.
type mention struct {
	*task
	// barred is set when the line's group holds a rule against the wish.
	barred bool
}

// reworker edits the groups that already name the chosen crawlers. What it
// leaves undone, a new group at the end of the file completes.
type reworker struct {
	*draft
	file     *robotswasm.File
	mentions map[int]mention
	managed  []bool // by line
	served   map[*task]bool
	// keepGroups forbids removing a whole group.
	keepGroups bool
}

func rework(f *robotswasm.File, tasks []*task, keepGroups bool) *draft {
	w := &reworker{draft: newDraft(f), file: f, mentions: map[int]mention{}, served: map[*task]bool{}, keepGroups: keepGroups}
	w.managed = make([]bool, len(w.Lines)+1)
	for _, block := range ManagedBlocks(f) {
		for n := block.First; n <= block.Last; n++ {
			w.managed[n] = true
		}
	}
	for _, t := range tasks {
		if t.wish != "" && t.Selection.Token == t.Crawler.Token {
			w.findMentions(t)
		}
	}
	for _, g := range w.Groups {
		if members := w.soleMembers(g); members != nil {
			w.rewrite(g, members)
			continue
		}
		for n := g.First; n <= g.LastAgent; n++ {
			if m, ok := w.mentions[n]; ok && !w.managed[n] {
				w.detach(n, m.barred)
			}
		}
	}
	return w.draft
}

func (w *reworker) findMentions(t *task) {
	r := t.matcher.Reading
	for _, g := range t.Selection.Groups {
		barred := slices.ContainsFunc(r.Rules([]robotswasm.Group{g}), t.wish.isBarredBy)
		for n := g.First; n <= g.LastAgent; n++ {
			if r.Line(n).Kind == robotswasm.UserAgent && r.Dialect.Names(r.Value(n), t.Crawler.Token) {
				w.mentions[n] = mention{t, barred}
			}
		}
	}
}

// soleMembers returns the crawlers of a group that may be edited where it
// stands, or nil. All whom it names must be bound for the same rules, and every
// dialect must agree on where it starts and ends.
func (w *reworker) soleMembers(g robotswasm.Group) []*task {
	var members []*task
	for n := g.First; n <= g.LastAgent; n++ {
		t := w.mentions[n].task
		if t == nil {
			return nil
		}
		if !slices.Contains(members, t) {
			members = append(members, t)
		}
	}
	for _, t := range members[1:] {
		if t.wish != members[0].wish || !slices.Equal(t.recipe.added, members[0].recipe.added) {
			return nil
		}
	}
	for _, d := range allDialects {
		groups := w.file.As(d).Groups
		i, found := slices.BinarySearchFunc(groups, g.First, func(g robotswasm.Group, n int) int { return cmp.Compare(g.First, n) })
		if !found || groups[i] != g {
			return nil
		}
	}
	for n := g.First; n <= g.Last; n++ {
		if w.managed[n] && w.Line(n).Kind > robotswasm.Comment {
			return nil
		}
	}
	return members
}

func (w *reworker) rewrite(g robotswasm.Group, members []*task) {
	wish, barring := members[0].wish, map[int]bool{}
	for _, r := range w.Rules([]robotswasm.Group{g}) {
		barring[r.Line] = barring[r.Line] || wish.isBarredBy(r)
	}
	if wish == Allow && !w.keepGroups && w.dissolve(g, barring) {
		return
	}
	lines := members[0].recipe.added
	if wish == Allow && !slices.ContainsFunc(members, func(t *task) bool { return !w.served[t] }) {
		lines = nil
	}
	for _, t := range members {
		w.served[t] = true
	}
	for n := g.LastAgent + 1; n <= g.Last; n++ {
		if barring[n] || wish == Block && w.Line(n).Kind.IsRule() && w.Value(n) == "" {
			w.commentOut(n)
		} else if wish == Block && w.Text(n) == blockAll {
			lines = nil
		}
	}
	if wish == Allow || lines != nil {
		w.inserted[g.LastAgent] = withRule(lines)
	}
}

// dissolve removes a group that does nothing but shut its crawlers out, so that
// they fall back on the general rules and follow later changes to them.
func (w *reworker) dissolve(g robotswasm.Group, barring map[int]bool) bool {
	for n := g.LastAgent + 1; n <= g.Last; n++ {
		if !barring[n] && !w.isGap(n) && w.Line(n).Kind != robotswasm.Sitemap {
			return false
		}
	}
	for n := g.First; n <= g.Last; n++ {
		if n <= g.LastAgent || barring[n] {
			w.remove(n)
		}
	}
	if above := g.First - 1; above > 0 && w.Line(above).Kind == robotswasm.Blank && !w.managed[above] {
		w.remove(above)
	}
	return true
}

func (w *reworker) isGap(n int) bool { return w.Line(n).Kind <= robotswasm.Comment }

// isAgent reports whether line n is still a User-agent line in every dialect.
func (w *reworker) isAgent(n int) bool {
	return n >= 1 && n <= len(w.Lines) && w.Line(n).Kind == robotswasm.UserAgent && w.Line(n).Quirks == 0 &&
		(w.replaced[n] == "" || w.replaced[n][0] != '#')
}

// detach takes a crawler out of a group that others go on using.
func (w *reworker) detach(n int, barred bool) {
	above, below := n-1, n+1
	for w.gone(above) {
		above--
	}
	for below <= len(w.Lines) && w.isGap(below) {
		below++
	}
	line := w.Line(n)
	// At Yandex, a comment left between two User-agent lines would part them.
	parts := w.comment(n) != "" && w.isAgent(above) && w.isAgent(n+1)
	switch {
	case w.isAgent(n) && (w.isAgent(above) || w.isAgent(below)) && !parts:
		w.remove(n)
	case barred:
		w.replaced[n] = w.Source[line.Start:line.Value.Start] + retiredPrefix + w.Source[line.Value.Start:line.End]
	}
}
