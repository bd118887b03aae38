package cli

import (
	"darban/robotswasm/expect"
	"darban/robotswasm/msg"
)

type testCmd struct {
	Robots       string `arg:"" help:"A robots.txt file, - for standard input, or a site's address."`
	Expectations string `arg:"" help:"A table with the columns url, agent and allowed, as check --format csv writes it."`
	formatFlag
}

func (c *testCmd) Run(s *session) error {
	file, err := s.readRobots(c.Robots)
	if err != nil {
		return err
	}
	s.warnIfUnusable(file)
	in := s.newInputs([]string{c.Expectations}, settled)
	test := expect.Test{Robots: file.source(), Admit: file.governs, Fail: c.failureWriter(s), Problems: &in.Problems}
	in.read(c.Expectations, s.open, test.Run)
	in.progress.clear()
	if err := s.out.Flush(); err != nil || test.Met+test.Failed == 0 {
		return err
	}
	if s.warnOfAgents(test.Unlisted); test.Failed > 0 {
		s.found()
	}
	s.note(msg.New("cli.expectations", msg.Count("met", test.Met), msg.Count("failed", test.Failed)))
	return nil
}

func (c *testCmd) failureWriter(s *session) func(expect.Failure) bool {
	rows := s.rows(c.Format, "row", "url", "agent", "expected", "allowed", "line")
	return func(f expect.Failure) bool {
		if rows != nil {
			return rows.Int(f.Row).String(f.URL).String(f.Agent).Bool(!f.Allowed).Bool(f.Allowed).Int(f.Line).End() == nil
		}
		_, err := s.out.WriteString(s.Text(f.Message()) + "\n")
		return err == nil
	}
}
