package accesslog

import (
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
	"darban/robotswasm/tally"
)

// shownPaths is how many of a crawler's forbidden paths a Summary holds.
const shownPaths = 10

// Summary is what the interfaces show of one crawler.
type Summary struct {
	Agent             string
	Requests, Blocked int
	// Paths are the forbidden paths that were requested most.
	Paths []Path
	// Rules are those that forbid some of the requests, the busiest first.
	Rules []tally.Rule
	// Approximate is set when rare paths were forgotten to save memory, so that the
	// counts of Paths may be too low.
	Approximate bool
}

// Summary returns the crawler's figures.
func (c *Crawler) Summary() Summary {
	s := Summary{
		Agent: c.Agent.Name, Requests: c.Requests, Blocked: c.Blocked,
		Paths: c.topPaths(shownPaths), Rules: []tally.Rule{}, Approximate: c.forgetful,
	}
	used, _ := c.Rules()
	for _, rule := range used {
		if !rule.Allow {
			s.Rules = append(s.Rules, rule)
		}
	}
	return s
}

// PathsTitle introduces Paths.
func (s Summary) PathsTitle() msg.Message {
	if s.Approximate {
		return msg.New("logs.top-paths-at-least")
	}
	return msg.New("logs.top-paths")
}

// Columns returns the columns that AddTo fills.
func Columns() []string {
	return []string{"agent", "requests", "blocked", "paths", "rules", "paths_exact"}
}

// AddTo starts a row of a table with the summary.
func (s Summary) AddTo(w *table.Writer) {
	w.String(s.Agent).Int(s.Requests).Int(s.Blocked).Value(s.Paths).Value(s.Rules).Bool(!s.Approximate)
}
