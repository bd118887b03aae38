package lint

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/policy"
)

// closure is a search crawler that a rule shuts out of every page that no
// Allow makes an exception of.
type closure struct {
	crawler *catalog.Crawler
	major   bool
	// line is the closing rule, and via the User-agent lines that lead to it.
	line    int
	via     []int
	matcher *robotswasm.Matcher
	// total is set when there is no exception.
	total bool
}

// isCatchAll reports whether a rule's value matches every path.
func isCatchAll(value string) bool {
	if len(value) > 1 && value[1] != '*' && value[1] != '/' && value[1] != '$' {
		return false
	}
	if strings.HasSuffix(value, "*$") {
		value = value[:len(value)-1]
	}
	rest := strings.Trim(value, "*")
	return value != "" && (rest == "" || rest == "/")
}

// catchAlls returns the lines, in order, that hold a Disallow of everything.
func catchAlls(r *robotswasm.Reading) []int {
	lines := []int{}
	for i := range r.Lines {
		if line := &r.Lines[i]; line.Kind == robotswasm.Disallow && isCatchAll(line.Value.In(r.Source)) {
			lines = append(lines, i+1)
		}
	}
	return lines
}

// closuresOf returns the closures of a file, in the catalogue's order. Most
// files have no closing rule, and for them it builds no matcher.
func closuresOf(f *robotswasm.File) []closure {
	closures := []closure{}
	// Google's parser reads every rule that the others do.
	if len(catchAlls(f.As(robotswasm.Google))) == 0 {
		return closures
	}
	closing := map[robotswasm.Dialect][]int{}
	for i := range catalog.Crawlers {
		crawler := &catalog.Crawlers[i]
		if crawler.Purpose != catalog.Search {
			continue
		}
		reading := f.As(crawler.Agent().Dialect)
		if closing[reading.Dialect] == nil {
			closing[reading.Dialect] = catchAlls(reading)
		}
		s := reading.Select(crawler.Chain)
		if !holdsAny(s.Groups, closing[reading.Dialect]) {
			continue
		}
		c := closure{crawler: crawler, major: slices.Contains(catalog.Major, crawler.Token), via: s.Lines}
		if same := slices.IndexFunc(closures, func(c closure) bool {
			return c.matcher.Reading == reading && slices.Equal(c.via, s.Lines)
		}); same >= 0 {
			c.line, c.matcher, c.total = closures[same].line, closures[same].matcher, closures[same].total
		} else {
			c.matcher = &robotswasm.Matcher{Selection: s, Reading: reading, Rules: reading.Rules(s.Groups)}
			d := c.matcher.Decide("/" + filler)
			if d.Allowed {
				continue
			}
			c.line, c.total = d.Line, policy.StandingOf(c.matcher).Access == policy.Blocked
		}
		closures = append(closures, c)
	}
	return closures
}

func holdsAny(groups []robotswasm.Group, lines []int) bool {
	return slices.ContainsFunc(groups, func(g robotswasm.Group) bool {
		i, _ := slices.BinarySearch(lines, g.First)
		return i < len(lines) && lines[i] <= g.Last
	})
}

func (l *linter) closures() []closure {
	if l.closed == nil {
		l.closed = closuresOf(l.file)
	}
	return l.closed
}
