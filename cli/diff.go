package cli

import (
	"bufio"
	"cmp"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/diff"
	"darban/robotswasm/msg"
	"darban/robotswasm/urllist"
)

type diffCmd struct {
	Old   string   `arg:"" help:"The robots.txt as it was: a file, - for standard input, or a site's address."`
	New   string   `arg:"" help:"The robots.txt as it will be."`
	Lists []string `arg:"" optional:"" hidden:"" help:"More lists, as the shell leaves them after --urls *.xml."`
	listFlags
	Agent []string `sep:"none" placeholder:"NAME" help:"A crawler's name or a whole User-Agent header. Repeatable. Default: Googlebot for a list; otherwise the major crawlers and all that either file names."`
	formatFlag
}

func (c *diffCmd) Run(s *session) (err error) {
	var agents []catalog.Agent
	if c.URLs = append(c.URLs, c.Lists...); len(c.Agent)+len(c.URLs) > 0 {
		if agents, err = resolveAgents(c.Agent, ""); err != nil {
			return err
		}
	}
	var files [2]*robots
	for i, name := range []string{c.Old, c.New} {
		if files[i], err = s.readRobots(name); err != nil {
			return err
		}
		s.warnIfUnusable(files[i])
	}
	s.warnOfAgents(agents)

	// What is newly allowed waits until all that is newly blocked has been written.
	later := newSpool()
	comparison := &diff.Comparison{Old: files[0].source(), New: files[1].source(), Emit: c.emitter(s, later)}
	var headline msg.Message
	if len(c.URLs) > 0 {
		headline = c.compareLists(s, comparison, agents, files)
	} else if err = comparison.Examples(agents); err == nil {
		headline = comparison.ExamplesHeadline()
	}
	if err := cmp.Or(err, later.drain(s.out), s.out.Flush()); err != nil {
		return err
	}
	if comparison.Changed() {
		s.found()
	}
	s.note(headline)
	if len(c.URLs) == 0 {
		s.noteAll(comparison.ExamplesCaveats())
	} else if len(c.Agent) == 0 {
		s.warnAll(comparison.Unasked())
	}
	return nil
}

func (c *diffCmd) compareLists(s *session, comparison *diff.Comparison, agents []catalog.Agent, files [2]*robots) msg.Message {
	comparison.Ask(agents)
	// Two live files are usually a site and its staging copy, so either may govern.
	admit := func(u *robotswasm.URL) error {
		err := files[0].governs(u)
		if files[0].origin == "" || err != nil && files[1].origin != "" {
			return files[1].governs(u)
		}
		return err
	}
	return comparison.Headline(s.readLists(c.listFlags, admit, func(e urllist.Entry) bool {
		return comparison.Compare(e.Raw, e.Path)
	}))
}

func (c *diffCmd) emitter(s *session, later *spool) func(diff.Change) bool {
	blocked := s.rows(c.Format, diff.Columns()...)
	if blocked == nil {
		return changeWriter(s, later.Writer)
	}
	allowed := blocked.Continued(later)
	return func(change diff.Change) bool {
		if change.Now.Allowed {
			return change.AddTo(allowed).End() == nil
		}
		return change.AddTo(blocked).End() == nil
	}
}

// changeWriter words each kind of change once, since a list may have millions.
func changeWriter(s *session, later *bufio.Writer) func(diff.Change) bool {
	const maxKept = 10_000
	worded := map[diff.Change][2]string{}
	return func(change diff.Change) bool {
		url, out, key := change.URL, s.out, "cli.newly-blocked"
		if change.Now.Allowed {
			out, key = later, "cli.newly-allowed"
		}
		change.URL = ""
		around, ok := worded[change]
		if !ok {
			around = [2]string{s.T(key, msg.Code("agent", change.Agent)) + " ", "  (" + s.Text(diff.Lines(change.Was.Line, change.Now.Line)) + ")\n"}
			if len(worded) < maxKept {
				worded[change] = around
			}
		}
		return writeAround(out, around[0], url, around[1])
	}
}
