// Package diff finds the verdicts that change between two files.
package diff

import (
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
	"darban/robotswasm/tally"
)

// Change is a URL whose verdict for one crawler is not what it was.
type Change struct {
	URL, Agent string
	Was, Now   robotswasm.Decision
}

// Columns returns the columns that AddTo fills.
func Columns() []string {
	return []string{"url", "agent", "was_allowed", "allowed", "was_line", "line"}
}

// AddTo starts a row of a table with the change.
func (c Change) AddTo(w *table.Writer) *table.Writer {
	return w.String(c.URL).String(c.Agent).Bool(c.Was.Allowed).Bool(c.Now.Allowed).Int(c.Was.Line).Int(c.Now.Line)
}

// Lines names the line that decided in each file.
func Lines(was, now int) msg.Message {
	return msg.New("diff.lines", msg.List("was", tally.Decider(was)), msg.List("now", tally.Decider(now)))
}

// Comparison puts the same questions to two files, and counts the changes.
type Comparison struct {
	Old, New tally.Robots
	// Emit takes each change, whose URL is valid only during the call. It returns
	// false to stop the comparison.
	Emit func(Change) bool

	NewlyBlocked, NewlyAllowed int

	asked []pair
	// partial is set when Examples left some out.
	partial bool
}

// pair is one crawler's view of both files.
type pair struct {
	agent    string
	was, now *robotswasm.Matcher
}

// Ask sets the crawlers that Compare answers for.
func (c *Comparison) Ask(agents []catalog.Agent) {
	for _, agent := range agents {
		c.asked = append(c.asked, pair{agent.Name, c.Old.Matcher(agent), c.New.Matcher(agent)})
	}
}

// Compare emits the changes for one URL of a list, and reports whether to go on.
func (c *Comparison) Compare(url, path string) bool {
	for _, p := range c.asked {
		was, now := p.was.Decide(path), p.now.Decide(path)
		if was.Allowed != now.Allowed && !c.emit(Change{url, p.agent, was, now}) {
			return false
		}
	}
	return true
}

func (c *Comparison) emit(change Change) bool {
	if change.Now.Allowed {
		c.NewlyAllowed++
	} else {
		c.NewlyBlocked++
	}
	return c.Emit(change)
}

// Changed reports whether any verdict has changed.
func (c *Comparison) Changed() bool { return c.NewlyBlocked+c.NewlyAllowed > 0 }

func (c *Comparison) counts(key string, args ...msg.Arg) msg.Message {
	return msg.New(key, append(args, msg.Count("blocked", c.NewlyBlocked), msg.Count("allowed", c.NewlyAllowed))...)
}

// Headline sums up the comparison of a list. One that was not read in full
// never says that nothing changed.
func (c *Comparison) Headline(urls int, complete bool) msg.Message {
	names := make([]string, len(c.asked))
	for i, p := range c.asked {
		names[i] = p.agent
	}
	key := "diff.unchanged"
	if !complete {
		key = "diff.incomplete"
	} else if c.Changed() {
		key = "diff.changed"
	}
	return c.counts(key, msg.Count("urls", urls), msg.Codes("agents", names...))
}

// maxNamed is how many crawlers one message names.
const maxNamed = 8

// Unasked warns of the crawlers for which the files differ, and which the list
// was not compared for.
func (c *Comparison) Unasked() []msg.Message {
	affected := map[string]bool{}
	for _, p := range c.asked {
		affected[p.agent] = true
	}
	var names []string
	others := Comparison{Old: c.Old, New: c.New, Emit: func(change Change) bool {
		if !affected[change.Agent] {
			affected[change.Agent] = true
			names = append(names, change.Agent)
		}
		return len(names) < maxNamed
	}}
	// Files that name too many crawlers go without this hint.
	if _ = others.Examples(nil); len(names) == 0 {
		return nil
	}
	return []msg.Message{msg.New("diff.unasked", msg.Codes("agents", names...))}
}
