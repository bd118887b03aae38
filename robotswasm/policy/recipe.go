package policy

import (
	"slices"
	"strings"

	"darban/robotswasm"
)

const (
	blockAll = "Disallow: /"
	allowAll = "Allow: /"
)

// groupFields apply to the crawlers of the group that they stand in, so a
// crawler that is given a group of its own would lose them.
var groupFields = []string{"crawl-delay", "content-signal", "content-usage", "license"}

// recipe is the lines that a crawler should be governed by.
type recipe struct {
	// own come from groups that name the crawler. The rest are new to it.
	own, added []string
}

// closesSite reports whether r is a Disallow of every path.
func closesSite(r robotswasm.Rule) bool { return !r.Allow && r.Matches(anyPath) }

func isClosed(m *robotswasm.Matcher) bool { return !m.Decide(anyPath).Allowed }

// keeping returns the recipe that changes nothing for the row's crawler.
func keeping(row *Row) recipe {
	reading := row.matcher.Reading
	return recipe{added: append(ruleLines(reading, row.matcher.Rules), fieldLines(reading, row.Selection, map[string]bool{})...)}
}

// allowing returns the recipe that lifts a block on the whole site. It goes down
// the crawler's chain to the first token that is not shut out, and keeps every
// narrower rule on the way.
func allowing(f *robotswasm.File, row *Row) recipe {
	var r recipe
	agent := row.Crawler.Agent()
	taken, written := map[string]bool{}, map[string]bool{}
	for i, token := range agent.Chain {
		m := f.Matcher(robotswasm.Agent{Dialect: agent.Dialect, Chain: []string{token}})
		lines := ruleLines(m.Reading, slices.DeleteFunc(slices.Clone(m.Rules), closesSite))
		for _, line := range append(lines, fieldLines(m.Reading, m.Selection, taken)...) {
			if i == 0 {
				r.own = append(r.own, line)
			} else if !written[line] {
				r.added = append(r.added, line)
			}
			written[line] = true
		}
		if m.Token != "" && !isClosed(m) {
			break
		}
	}
	return r
}

// ruleLines writes rules out again, in the spelling that every dialect reads.
func ruleLines(r *robotswasm.Reading, rules []robotswasm.Rule) []string {
	var lines []string
	for _, rule := range rules {
		key, value := "Disallow:", r.Value(rule.Line)
		if rule.Allow {
			key = "Allow:"
		}
		switch {
		case value == "":
			lines = append(lines, allowAll)
		case rule.Implied: // its line has been written
		case len(key)+len(value) >= robotswasm.GoogleLineBytes: // a space would cost its last byte
			lines = append(lines, key+value)
		default:
			lines = append(lines, key+" "+value)
		}
	}
	return lines
}

// fieldLines returns the selection's groupFields whose keys are not yet taken,
// and takes those keys.
func fieldLines(r *robotswasm.Reading, s robotswasm.Selection, taken map[string]bool) []string {
	var lines []string
	var found []string
	for i, group := range s.Groups {
		for n := s.Lines[i] + 1; n <= group.Last; n++ {
			if line := r.Line(n); line.Kind == robotswasm.Other {
				if key := strings.ToLower(line.Key.In(r.Source)); slices.Contains(groupFields, key) && !taken[key] {
					lines, found = append(lines, r.Text(n)), append(found, key)
				}
			}
		}
	}
	for _, key := range found {
		taken[key] = true
	}
	return lines
}

// withRule returns lines that start with a rule, as those of a group must if
// the next group is not to join it.
func withRule(lines []string) []string {
	if len(lines) > 0 && (strings.HasPrefix(lines[0], "Allow:") || strings.HasPrefix(lines[0], "Disallow:")) {
		return lines
	}
	return append([]string{allowAll}, lines...)
}

// lines returns the body of a new group that follows the recipe.
func (r recipe) lines() []string { return withRule(slices.Concat(r.own, r.added)) }

// matcher returns the recipe's rules as dialect d reads them.
func (r recipe) matcher(d robotswasm.Dialect) *robotswasm.Matcher {
	f := robotswasm.Parse("User-agent: *\n" + strings.Join(r.lines(), "\n"))
	return f.Matcher(robotswasm.Agent{Dialect: d, Chain: []string{robotswasm.Star}})
}

// outranking returns the line that beats whichever of rules stand in the way of
// a wish, or "" when none does. Each * makes it longer and matches no less.
func outranking(rules []robotswasm.Rule, wish Wish) string {
	longest := 0
	for _, r := range rules {
		if wish.isBarredBy(r) {
			longest = max(longest, r.Length)
		}
	}
	switch {
	case longest == 0:
		return ""
	case wish == Block:
		return blockAll + strings.Repeat("*", longest)
	}
	return allowAll + strings.Repeat("*", longest-1) // Allow wins a tie
}

func (w Wish) isBarredBy(r robotswasm.Rule) bool {
	if w == Block {
		return r.Allow
	}
	return closesSite(r)
}
