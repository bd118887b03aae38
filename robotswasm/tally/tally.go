// Package tally counts one crawler's verdicts on many URLs, by deciding rule.
package tally

import (
	"cmp"
	"slices"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
)

// Robots is a file, and how the request for it ended.
type Robots struct {
	File   *robotswasm.File
	Status verdict.Status
}

// Matcher returns the matcher that the agent goes by.
func (r Robots) Matcher(agent catalog.Agent) *robotswasm.Matcher {
	return r.Status.Matcher(r.File, agent)
}

// Tally decides paths for one crawler and counts the answers.
type Tally struct {
	Agent          catalog.Agent
	Total, Blocked int

	matcher *robotswasm.Matcher
	// hits is indexed by the deciding line.
	hits             []int
	blockedInSitemap int
}

// New returns an empty tally.
func New(r Robots, agent catalog.Agent) *Tally { return newTally(r.Matcher(agent), agent) }

func newTally(m *robotswasm.Matcher, agent catalog.Agent) *Tally {
	last := 0
	for i := range m.Rules {
		last = max(last, m.Rules[i].Line)
	}
	return &Tally{Agent: agent, matcher: m, hits: make([]int, last+1)}
}

// Decide answers for the Path of a URL, which a sitemap may have listed.
func (t *Tally) Decide(path string, inSitemap bool) robotswasm.Decision {
	d := t.matcher.Decide(path)
	t.Total++
	t.hits[d.Line]++
	if !d.Allowed {
		if t.Blocked++; inSitemap {
			t.blockedInSitemap++
		}
	}
	return d
}

// Rule is a line of the file, and how many URLs it decided.
type Rule struct {
	Line  int    `json:"line"`
	Text  string `json:"rule"`
	Allow bool   `json:"allow"`
	Count int    `json:"count"`
}

// Rules returns the crawler's rules that decided something, the busiest first,
// and those that decided nothing, in file order.
func (t *Tally) Rules() (used, idle []Rule) {
	previous := 0
	for _, r := range t.matcher.Rules {
		// A line may stand for two rules.
		if r.Line == previous {
			continue
		}
		previous = r.Line
		rule := Rule{Line: r.Line, Text: t.matcher.Reading.Text(r.Line), Allow: r.Allow, Count: t.hits[r.Line]}
		if rule.Count > 0 {
			used = append(used, rule)
		} else {
			idle = append(idle, rule)
		}
	}
	slices.SortStableFunc(used, func(a, b Rule) int { return cmp.Compare(b.Count, a.Count) })
	return used, idle
}

// Unmatched returns how many URLs no rule decided.
func (t *Tally) Unmatched() int { return t.hits[0] }

// Headline sums up the verdicts.
func (t *Tally) Headline() msg.Message {
	return msg.New("lists.headline", msg.Code("agent", t.Agent.Name),
		msg.Count("total", t.Total), msg.Count("blocked", t.Blocked), msg.Count("allowed", t.Total-t.Blocked))
}

// Warnings holds one message if a sitemap lists URLs that are blocked.
func (t *Tally) Warnings() []msg.Message {
	if t.blockedInSitemap == 0 {
		return nil
	}
	return []msg.Message{msg.New("lists.blocked-in-sitemap", msg.Code("agent", t.Agent.Name), msg.Count("count", t.blockedInSitemap))}
}

// Decider names the deciding line, which is 0 when no rule decided.
func Decider(line int) msg.Message {
	if line == 0 {
		return msg.New("lists.no-rule")
	}
	return msg.New("line", msg.Number("line", line))
}

// Message quotes the rule after its line.
func (r Rule) Message() msg.Message {
	return msg.New("lists.rule", msg.Number("line", r.Line), msg.Code("rule", r.Text))
}

// Quote returns the first n rules, and one message with the lines of any others.
func Quote(rules []Rule, n int) (quoted []Rule, rest []msg.Message) {
	if len(rules) <= n {
		return rules, nil
	}
	var lines []int
	for _, rule := range rules[n:] {
		lines = append(lines, rule.Line)
	}
	return rules[:n], []msg.Message{msg.New("lists.and-lines", msg.Numbers("lines", lines...))}
}
