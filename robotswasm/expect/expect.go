// Package expect holds a file to a table of expected verdicts.
package expect

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
	"darban/robotswasm/tally"
	"darban/robotswasm/urllist"
)

const (
	// maxKept bounds the names whose crawler is remembered.
	maxKept     = 4096
	maxUnlisted = 10
)

// Failure is a row whose expectation is not met.
type Failure struct {
	Row int
	// URL is valid only during the call that the Failure is passed to.
	URL, Agent string
	robotswasm.Decision
	// Rule is the text of the deciding line, if there is one.
	Rule string
}

// Message says what was expected, and which line decided otherwise.
func (f Failure) Message() msg.Message {
	key, why := "cli.expected-allowed", msg.New("cli.no-rule-decided")
	if f.Allowed {
		key = "cli.expected-blocked"
	}
	if f.Line > 0 {
		why = msg.New("verdict.decided", msg.Number("line", f.Line), msg.Code("rule", f.Rule))
	}
	return msg.New(key, msg.Number("row", f.Row), msg.Code("url", f.URL), msg.Code("agent", f.Agent), msg.List("why", why))
}

// Test is one run of a table against a file.
type Test struct {
	Robots tally.Robots
	// Admit, if it is set, may refuse a URL, which then counts as a bad row.
	Admit func(*robotswasm.URL) error
	// Fail takes each failure, and returns false to stop the test.
	Fail     func(Failure) bool
	Problems *input.Problems

	Met, Failed int
	// Unlisted holds the first few agents that are not in the catalogue, and may be typos.
	Unlisted []catalog.Agent

	reader   robotswasm.URLReader
	matchers *tally.Matchers
	agents   map[string]asker
	stopped  bool
}

type asker struct {
	name string
	*robotswasm.Matcher
}

// Run reads a table to its end.
func (t *Test) Run(f input.File) {
	t.matchers = t.Robots.Matchers()
	if err := t.run(f); err != nil {
		t.Problems.File(f.Name, err)
	} else if t.Met+t.Failed == 0 {
		t.Problems.File(f.Name, msg.New("cli.no-expectation"))
	}
	t.Problems.Close()
}

func (t *Test) run(f input.File) error {
	text, err := input.Open(f)
	if err != nil {
		return err
	}
	h, err := findHeader(text)
	if err != nil {
		return text.Cause(err)
	}
	return table.NewReader(text, h.separator).Each(f.Name, t.Problems, func(row table.Row) (bool, error) {
		if row.Line <= h.line || h.repeatedIn(row) {
			return true, nil
		}
		err := t.check(row, h)
		return !t.stopped, err
	})
}

func (t *Test) check(row table.Row, h header) error {
	want, err := parseAllowed(row.Cell(h.allowed))
	if err != nil {
		return err
	}
	raw := table.Trim(table.Unguard(row.Cell(h.url)))
	u, err := urllist.ReadCell(&t.reader, raw)
	if err == nil && t.Admit != nil {
		err = t.Admit(u)
	}
	if err != nil {
		return err
	}
	agent, err := t.agent(table.Unguard(row.Cell(h.agent)))
	if err != nil {
		return err
	}
	d := agent.Decide(u.Path)
	if d.Allowed == want {
		t.Met++
		return nil
	}
	t.Failed++
	failure := Failure{Row: row.Line, URL: raw, Agent: agent.name, Decision: d}
	if d.Line > 0 {
		failure.Rule = agent.Reading.Text(d.Line)
	}
	t.stopped = !t.Fail(failure)
	return nil
}

func (t *Test) agent(name string) (asker, error) {
	if a, ok := t.agents[name]; ok {
		return a, nil
	}
	name = strings.Clone(name)
	agent, err := catalog.Resolve(name)
	if err != nil {
		return asker{}, err
	}
	matcher, err := t.matchers.For(agent)
	if err != nil {
		return asker{}, err
	}
	named := func(a catalog.Agent) bool { return a.Name == agent.Name }
	if agent.Crawler == nil && len(t.Unlisted) < maxUnlisted && !slices.ContainsFunc(t.Unlisted, named) {
		t.Unlisted = append(t.Unlisted, agent)
	}
	if t.agents == nil || len(t.agents) == maxKept {
		t.agents = map[string]asker{}
	}
	t.agents[name] = asker{agent.Name, matcher}
	return t.agents[name], nil
}
