package job

import (
	"darban/robotswasm/accesslog"
	"darban/robotswasm/diff"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/tally"
	"darban/robotswasm/urllist"
	"darban/robotswasm/verdict"
)

// Tally sums up one crawler's verdicts on a list.
type Tally struct {
	Agent                     string
	Headline                  msg.Message
	Total, Blocked, Unmatched int
	Used, Idle                []tally.Rule
}

// readLists passes each URL to visit, which returns false once the store is full.
func (r *Result) readLists(column string, inputs []input.File, visit func(urllist.Entry) bool) (urls int) {
	batch := urllist.Batch{Column: column, Visit: visit, Problems: &r.problems}
	for i := 0; i < len(inputs) && !batch.Stopped; i++ {
		batch.Read(inputs[i])
	}
	notes, warnings := batch.Close()
	r.Notes, r.Warnings = append(r.Notes, notes...), append(r.Warnings, warnings...)
	return batch.URLs
}

func (r *Result) checkLists(request Request, robots tally.Robots, inputs []input.File) (found bool, err error) {
	if robots.Status, err = verdict.ParseStatus(request.Status); err != nil {
		return false, err
	}
	agents, err := r.resolve(request.Agents)
	if err != nil {
		return false, err
	}
	tallies := make([]*tally.Tally, len(agents))
	for i, agent := range agents {
		tallies[i] = tally.New(robots, agent)
		r.Warnings = append(r.Warnings, robots.Status.Explain(agent)...)
	}
	urls := r.readLists(request.Column, inputs, func(e urllist.Entry) bool {
		url, ok := r.store.keep(e.Raw, len(tallies))
		for i := 0; ok && i < len(tallies); i++ {
			d := tallies[i].Decide(e.Path, e.InSitemap)
			r.store.rows = append(r.store.rows, row{url: url, agent: uint16(i), allowed: d.Allowed, line: int32(d.Line)})
		}
		return ok
	})
	if urls > 0 {
		found = r.summarize(tallies)
	}
	return found, r.store.err()
}

func (r *Result) summarize(tallies []*tally.Tally) (found bool) {
	r.rules = map[int]string{}
	for _, t := range tallies {
		used, idle := t.Rules()
		for _, rule := range used {
			r.rules[rule.Line] = rule.Text
		}
		r.Tallies = append(r.Tallies, Tally{t.Agent.Name, t.Headline(), t.Total, t.Blocked, t.Unmatched(), used, idle})
		r.Warnings = append(r.Warnings, t.Warnings()...)
		found = found || t.Blocked > 0
	}
	key := "job.none-blocked"
	if r.problems.Any() || r.store.full {
		key = "job.incomplete"
	} else if found {
		key = "job.some-blocked"
	}
	r.Headline = msg.New(key, msg.Count("urls", tallies[0].Total))
	r.Notes = append(r.Notes, msg.New("verdict.scope.allowed"))
	return found
}

func (r *Result) compare(request Request, robots tally.Robots, files Files) (found bool, err error) {
	old, err := r.readRobots(files.Old, "job.unusable-old")
	if err != nil {
		return false, err
	}
	comparison := &diff.Comparison{Old: old, New: robots, Emit: r.changeKeeper()}
	defer r.store.putBlockedFirst()
	if len(files.Inputs) == 0 {
		if err := comparison.Examples(nil); err != nil {
			return false, err
		}
		r.Headline, r.Notes = comparison.ExamplesHeadline(), comparison.ExamplesCaveats()
		return comparison.Changed(), r.store.err()
	}
	agents, err := r.resolve(request.Agents)
	if err != nil {
		return false, err
	}
	comparison.Ask(agents)
	urls := r.readLists(request.Column, files.Inputs, func(e urllist.Entry) bool { return comparison.Compare(e.Raw, e.Path) })
	if urls > 0 {
		r.Headline = comparison.Headline(urls, !r.problems.Any() && !r.store.full)
		r.Warnings = append(r.Warnings, comparison.Unasked()...)
	}
	return comparison.Changed(), r.store.err()
}

// changeKeeper returns a function that stores each change, and leaves in Agents
// the crawlers that had any.
func (r *Result) changeKeeper() func(diff.Change) bool {
	numbers := map[string]int{}
	return func(c diff.Change) bool {
		agent, known := numbers[c.Agent]
		if !known {
			agent = len(numbers)
			numbers[c.Agent], r.Agents = agent, append(r.Agents[:agent], c.Agent)
		}
		url, ok := r.store.keep(c.URL, 1)
		if ok {
			r.store.rows = append(r.store.rows, row{url, int32(c.Now.Line), int32(c.Was.Line), uint16(agent), c.Now.Allowed})
		}
		return ok
	}
}

func (r *Result) readLogs(request Request, robots tally.Robots, inputs []input.File) (found bool, err error) {
	since, err := accesslog.ParseSince(request.Since)
	if err != nil {
		return false, err
	}
	analysis := accesslog.Analysis{Robots: robots, Since: since, Host: request.Host, Problems: &r.problems}
	for _, f := range inputs {
		analysis.Read(f)
	}
	crawlers, warnings := analysis.Close()
	if r.Warnings = append(r.Warnings, warnings...); analysis.Requests == 0 {
		return false, nil
	}
	for _, c := range crawlers {
		summary := c.Summary()
		for i, p := range summary.Paths {
			summary.Paths[i].Path = urllist.Readable(p.Path)
		}
		r.crawlers = append(r.crawlers, summary)
		r.MostRequests, found = max(r.MostRequests, c.Requests), found || c.Blocked > 0
	}
	r.Headline, r.Notes = analysis.Headline(crawlers), []msg.Message{msg.New("logs.claim"), msg.New("logs.today")}
	return found, nil
}
