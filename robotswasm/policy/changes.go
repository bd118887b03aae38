package policy

import (
	"iter"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
)

// Change is a crawler that some path answers differently in two files.
type Change struct {
	Crawler *catalog.Crawler
	// Before and After may both be Partial.
	Before, After Access
	// Opened is a path that is newly allowed, and Closed one that is newly
	// blocked. They are examples made from the rules, and one may be empty.
	Opened, Closed string
}

// Changes lists the crawlers whose verdicts differ between two files, in the
// catalogue's order.
func Changes(before, after *robotswasm.File) []Change {
	return NewTable(before).Changes(NewTable(after))
}

// Changes is the function Changes, for comparing one table with many.
func (t Table) Changes(after Table) []Change {
	var changes []Change
	known := map[[2]*robotswasm.Matcher]Change{}
	for i, was := range t {
		pair := [2]*robotswasm.Matcher{was.matcher, after[i].matcher}
		c, ok := known[pair]
		if !ok {
			c = Change{Before: was.Access, After: after[i].Access}
			if c.Before != c.After || c.Before == Partial {
				c.findExamples(pair[0], pair[1])
			}
			known[pair] = c
		}
		if c.Before != c.After || c.Opened != "" || c.Closed != "" {
			c.Crawler = was.Crawler
			changes = append(changes, c)
		}
	}
	return changes
}

func (c *Change) findExamples(before, after *robotswasm.Matcher) {
	canOpen, canClose := c.Before != Open && c.After != Blocked, c.Before != Blocked && c.After != Open
	for path := range probes(before.Rules, after.Rules) {
		switch was, is := before.Decide(path).Allowed, after.Decide(path).Allowed; {
		case is && !was && canOpen:
			c.Opened, canOpen = example(path, after, before), false
		case was && !is && canClose:
			c.Closed, canClose = example(path, before, after), false
		}
		if !canOpen && !canClose {
			return
		}
	}
}

// example turns a probe into a real path that allows allows and blocks blocks.
func example(probe string, allows, blocks *robotswasm.Matcher) string {
	var path string
	for _, fill := range [...]string{"", "x", "page", "~"} {
		path = strings.ReplaceAll(strings.TrimSuffix(probe, filler), filler, "x")
		if strings.HasSuffix(probe, filler) {
			path += fill
		}
		if allows.Decide(path).Allowed && !blocks.Decide(path).Allowed {
			return path
		}
	}
	return strings.ReplaceAll(probe, filler, "~")
}

// maxMeetings bounds the pairs of rules that one comparison tries, which would
// otherwise grow with the square of the file.
const maxMeetings = 1 << 14

// probes yields the paths on which two sets of rules are likeliest to differ:
// one for each rule, then one for each place where a rule that only one set has
// meets a rule of the opposite kind.
func probes(before, after []robotswasm.Rule) iter.Seq[string] {
	return func(yield func(string) bool) {
		differing := unshared(before, after)
		if len(differing) == 0 || !yield(anyPath) {
			return
		}
		byKind := map[bool][]shape{}
		for _, rules := range [...][]robotswasm.Rule{differing, before, after} {
			for i := range rules {
				for _, s := range shapesOf(&rules[i]) {
					if !yield(s.path()) {
						return
					}
					byKind[rules[i].Allow] = append(byKind[rules[i].Allow], s)
				}
			}
		}
		left := maxMeetings
		for i := range differing {
			for _, s := range shapesOf(&differing[i]) {
				for _, other := range byKind[!differing[i].Allow] {
					both := s.meet(other)
					if left--; left < 0 || both != "" && (!yield(both.path()) || !yield(other.meet(s).path())) {
						return
					}
				}
			}
		}
	}
}

// essence is a rule without what plays no part in allowing or blocking.
func essence(r robotswasm.Rule) robotswasm.Rule {
	r.Line, r.Implied = 0, false
	return r
}

// unshared returns every rule that only one of a and b has, and perhaps some
// that one of them repeats. With none, the two give the same verdict on every path.
func unshared(a, b []robotswasm.Rule) []robotswasm.Rule {
	// An edit is mostly small, and its surroundings need no hashing.
	for len(a) > 0 && len(b) > 0 && essence(a[0]) == essence(b[0]) {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && essence(a[len(a)-1]) == essence(b[len(b)-1]) {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	sides := [...][]robotswasm.Rule{a, b}
	seenIn := make(map[robotswasm.Rule]int, len(a)+len(b))
	for side, rules := range sides {
		for _, r := range rules {
			seenIn[essence(r)] |= 1 << side
		}
	}
	var out []robotswasm.Rule
	for side, rules := range sides {
		for _, r := range rules {
			if seenIn[essence(r)] == 1<<side {
				out = append(out, r)
			}
		}
	}
	return out
}
