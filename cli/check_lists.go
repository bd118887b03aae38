package cli

import (
	"bufio"

	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
	"darban/robotswasm/tally"
	"darban/robotswasm/urllist"
	"darban/robotswasm/verdict"
)

// maxIdleRules is how many of the rules that decided nothing are quoted. The
// rest are named by their lines.
const maxIdleRules = 20

// checkLists writes a verdict for each URL and agent, and then a summary.
func (k *checker) checkLists(flags listFlags) error {
	tallies := make([]*tally.Tally, len(k.agents))
	writers := make([]func(urllist.Entry, robotswasm.Decision) bool, len(k.agents))
	for i, agent := range k.agents {
		tallies[i], writers[i] = tally.New(k.file.source(), agent), k.writerFor(i)
	}
	urls, _ := k.s.readLists(flags, k.file.governs, func(e urllist.Entry) bool {
		for i, t := range tallies {
			if !writers[i](e, t.Decide(e.Path, e.InSitemap)) {
				return false
			}
		}
		return true
	})
	if err := k.s.out.Flush(); err != nil || urls == 0 {
		return err
	}
	for _, t := range tallies {
		k.summarize(t)
	}
	return nil
}

// writerFor returns a function that writes one agent's decisions, and reports
// whether output still works.
func (k *checker) writerFor(i int) func(urllist.Entry, robotswasm.Decision) bool {
	agent, out := k.agents[i], k.s.out
	switch {
	case k.explain:
		return func(e urllist.Entry, _ robotswasm.Decision) bool {
			u, _ := robotswasm.ReadURL(e.Raw) // the batch has read it once already
			return k.writeInFull(e.Raw, u, agent)
		}
	case k.rows != nil:
		ending := oncePerDecision(func(d robotswasm.Decision) string {
			return k.rows.Ending(func(w *table.Writer) { w.String(agent.Name).Bool(d.Allowed).Int(d.Line) })
		})
		return func(e urllist.Entry, d robotswasm.Decision) bool {
			return k.rows.String(e.Raw).EndWith(ending(d)) == nil
		}
	}
	headline := oncePerDecision(func(d robotswasm.Decision) string {
		tone := map[bool]verdict.Tone{true: verdict.Allowed, false: verdict.Blocked}[d.Allowed]
		return k.s.T("verdict.headline."+string(tone), msg.Code("agent", agent.Name)) + ": "
	})
	ending := oncePerDecision(func(d robotswasm.Decision) string {
		if d.Line == 0 {
			return "\n"
		}
		return "  (" + k.s.Text(tally.Decider(d.Line)) + ")\n"
	})
	return func(e urllist.Entry, d robotswasm.Decision) bool {
		return writeAround(out, headline(d), e.Raw, ending(d))
	}
}

// oncePerDecision remembers the texts of word: a list has millions of URLs, and few deciding lines.
func oncePerDecision(word func(robotswasm.Decision) string) func(robotswasm.Decision) string {
	var texts []string
	return func(d robotswasm.Decision) string {
		at := 2 * d.Line
		if d.Allowed {
			at++
		}
		if at >= len(texts) {
			texts = append(texts, make([]string, at+1-len(texts))...)
		}
		if texts[at] == "" {
			texts[at] = word(d)
		}
		return texts[at]
	}
}

// writeAround writes a URL between two texts, and reports whether output still works.
func writeAround(out *bufio.Writer, before, url, after string) bool {
	_, err := out.Write(append(append(append(out.AvailableBuffer(), before...), table.Visible(url)...), after...))
	return err == nil
}

func (k *checker) summarize(t *tally.Tally) {
	s := k.s
	if t.Blocked > 0 {
		s.found()
	}
	s.note(t.Headline())
	used, idle := t.Rules()
	for _, rule := range used {
		s.note(indented(ruleCount(rule)))
	}
	if n := t.Unmatched(); n > 0 {
		s.note(indented(msg.New("cli.no-rule-count", msg.Count("count", n))))
	}
	if len(idle) > 0 {
		s.note(indented(msg.New("lists.idle-rules", msg.Count("count", len(idle)))))
	}
	quoted, rest := tally.Quote(idle, maxIdleRules)
	for _, rule := range quoted {
		s.note(indented(indented(rule.Message())))
	}
	for _, m := range rest {
		s.note(indented(indented(m)))
	}
	s.warnAll(t.Warnings())
}
