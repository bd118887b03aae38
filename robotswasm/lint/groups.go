package lint

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/ascii"
	"darban/robotswasm/msg"
)

func (l *linter) checkGroups() {
	l.checkOutside()
	for _, g := range l.google.Groups {
		if g.LastAgent > g.First {
			l.checkJoined(g)
		}
	}
}

// checkOutside reports the rules above the first group, unless a damaged
// User-agent line is their cause.
func (l *linter) checkOutside() {
	end := len(l.google.Lines) + 1
	if len(l.google.Groups) > 0 {
		end = l.google.Groups[0].First
	}
	if len(l.hiddenAgents) > 0 {
		end = min(end, l.hiddenAgents[0])
	}
	var open *Edit
	for n := 1; n < end; n++ {
		line := l.google.Line(n)
		if !line.Kind.IsRule() {
			continue
		}
		if open == nil && end > len(l.google.Lines) {
			open = &Edit{robotswasm.Span{Start: line.Start, End: line.Start}, "User-agent: *" + l.file.LineEnding()}
		}
		s := l.onLine(outsideGroup, n)
		s.edit = open
		if l.google.Value(n) == "" {
			s.severity = Note
		}
		l.report(s, "")
	}
}

// block is User-agent lines that their author probably took for a group.
type block struct {
	agents []int
	// field is the last line of the block that is not a User-agent, or 0.
	field int
	// apart is set when a blank line stands between it and the next block.
	apart bool
}

// blocks splits a run of User-agent lines at each other field, and at a blank
// line after "*", which no list of crawlers needs to include.
func (l *linter) blocks(g robotswasm.Group) []block {
	blocks, star := []block{{}}, false
	for n := g.First; n <= g.LastAgent; n++ {
		b := &blocks[len(blocks)-1]
		switch l.google.Line(n).Kind {
		case robotswasm.UserAgent:
			if b.field > 0 || b.apart && star {
				blocks, star = append(blocks, block{}), false
				b = &blocks[len(blocks)-1]
			}
			b.agents, b.apart = append(b.agents, n), false
			star = star || l.google.Value(n) == robotswasm.Star
		case robotswasm.Other, robotswasm.Sitemap:
			b.field, b.apart = n, false
		case robotswasm.Blank:
			b.apart = true
		}
	}
	return blocks
}

// checkJoined reports a block with no rule, which takes on those of the next.
func (l *linter) checkJoined(g robotswasm.Group) {
	blocks := l.blocks(g)
	if len(blocks) == 1 || !slices.ContainsFunc(l.google.Rules([]robotswasm.Group{g}), func(r robotswasm.Rule) bool { return !r.Allow }) {
		return
	}
	owners := map[string]bool{}
	last := blocks[len(blocks)-1]
	for _, n := range last.agents {
		owners[ascii.ToLower(l.google.Value(n))] = true
	}
	for _, b := range blocks[:len(blocks)-1] {
		i := slices.IndexFunc(b.agents, func(n int) bool { return !owners[ascii.ToLower(l.google.Value(n))] })
		// A damaged rule in between is the cause, and has its own finding.
		if i < 0 || b.field > 0 && l.flagged(b.field) && !exactKey(l.google.Line(b.field).Key.In(l.src)) {
			continue
		}
		s := l.onLine(joinedGroup, b.agents[i]).as(Warning)
		closed := l.closedThrough(b, g)
		if (b.apart || closed != nil) && !owners[robotswasm.Star] {
			s.edit = l.endBlock(b)
		}
		args := []msg.Arg{
			msg.List("agent", agentWords(l.google.Value(s.line))), msg.Number("line", last.agents[0]),
			code("next", l.google.Value(last.agents[0])),
		}
		if closed != nil {
			l.report(s.as(Error), "closes", append(args, msg.Codes("closed", closed...))...)
		} else {
			l.report(s, "", args...)
		}
	}
}

// closedThrough names the major search crawlers that reach g's closing rule by way of b.
func (l *linter) closedThrough(b block, g robotswasm.Group) []string {
	for _, c := range l.closures() {
		if c.major && slices.ContainsFunc(c.via, func(n int) bool { return slices.Contains(b.agents, n) }) {
			return l.closedBetween(g.LastAgent, g.Last)
		}
	}
	return nil
}

// endBlock adds the empty rule that ends a group. Yandex reads an empty Disallow
// as "Allow: /", so where that could undo another group the rule is an empty Allow.
func (l *linter) endBlock(b block) *Edit {
	rule := "Disallow:"
	for _, n := range b.agents {
		if s := l.groups.named(l.google.Value(n)); s != nil && len(s.Groups) > 1 &&
			(s.Token == robotswasm.Star || strings.HasPrefix(ascii.ToLower(s.Token), "yandex")) {
			rule = "Allow:"
		}
	}
	end := l.google.Line(max(b.field, b.agents[len(b.agents)-1])).End
	return &Edit{robotswasm.Span{Start: end, End: end}, l.file.LineEnding() + rule}
}
