package diff

import (
	"cmp"
	"slices"

	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/tally"
)

// MaxExamples bounds the newly blocked examples of a comparison, and the newly
// allowed ones. Each crawler has an equal share.
const MaxExamples = 100_000

// Examples emits changes for URLs that it derives from both files' rules: enough
// to show each deciding line once. With no agents it asks for the major crawlers and
// each that a file names.
func (c *Comparison) Examples(agents []catalog.Agent) (err error) {
	if len(agents) == 0 {
		if agents, err = namedAgents(c.Old.File, c.New.File); err != nil {
			return err
		}
	}
	olds, news := c.Old.Matchers(), c.New.Matchers()
	// Crawlers that obey the same groups share their examples.
	searches, last, left, rules := map[pair]*search{}, (*search)(nil), &effort{maxEffort, maxEffort}, 0
	for _, agent := range agents {
		was, oldErr := olds.For(agent)
		now, newErr := news.For(agent)
		if err := cmp.Or(oldErr, newErr); err != nil {
			return err
		}
		p := pair{was: was, now: now}
		if searches[p] == nil {
			// One large group may be compared with each of many small ones.
			if rules += len(was.Rules) + len(now.Rules); rules > 2*tally.MaxRules {
				return tally.TooManyRules()
			}
			// Dialects mostly read the same rules, too.
			if last == nil || !slices.Equal(was.Rules, last.was.Rules) || !slices.Equal(now.Rules, last.now.Rules) {
				last = &search{pair: p, most: MaxExamples / len(agents)}
				last.run(left)
				c.partial = c.partial || last.partial
			}
			searches[p] = last
		}
		for _, change := range searches[p].changes {
			if change.Agent = agent.Name; !c.emit(change) {
				return nil
			}
		}
	}
	return nil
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

// ExamplesCaveats says what a call of Examples does not show.
func (c *Comparison) ExamplesCaveats() []msg.Message {
	caveats := []msg.Message{msg.New("diff.examples.caveat")}
	if c.partial {
		caveats = append(caveats, msg.New("diff.examples.partial"))
	}
	return caveats
}
