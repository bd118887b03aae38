package cli

import (
	"strconv"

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
			if !writers[i](e, t.Decide(e.URL.Path, e.InSitemap)) {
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
		return func(e urllist.Entry, _ robotswasm.Decision) bool { return k.writeInFull(e.Raw, *e.URL, agent) }
	case k.rows != nil:
		return func(e urllist.Entry, d robotswasm.Decision) bool {
			return k.rows.String(e.Raw).String(agent.Name).Bool(d.Allowed).Int(d.Line).End() == nil
		}
	}
	headline := func(tone verdict.Tone) string {
		return k.s.T("verdict.headline."+string(tone), msg.Code("agent", agent.Name)) + ": "
	}
	allowed, blocked, line := headline(verdict.Allowed), headline(verdict.Blocked), "  ("+k.s.T("cli.line")+" "
	return func(e urllist.Entry, d robotswasm.Decision) bool {
		text := out.AvailableBuffer()
		if d.Allowed {
			text = append(text, allowed...)
		} else {
			text = append(text, blocked...)
		}
		if text = append(text, table.Visible(e.Raw)...); d.Line > 0 {
			text = append(strconv.AppendInt(append(text, line...), int64(d.Line), 10), ')')
		}
		_, err := out.Write(append(text, '\n'))
		return err == nil
	}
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
