package cli

import (
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/lint"
	"darban/robotswasm/msg"
)

type lintCmd struct {
	Robots []string `arg:"" help:"robots.txt files, - for standard input, or sites' addresses."`
	Fix    bool     `help:"Print the file with the safe repairs made. What is left goes to standard error."`
	Write  bool     `help:"Repair each file in its place, and report what is left."`
	Ignore []string `placeholder:"CHECK" help:"Neither report nor repair this check. Repeatable."`
	Format string   `help:"Output format: text, jsonl, csv or sarif." enum:"text,jsonl,csv,sarif" default:"text"`
}

// findingWriter writes findings in one format.
type findingWriter interface {
	write(name string, file *robotswasm.File, found *lint.Finding)
	close() error
}

func (c *lintCmd) Run(s *session) error {
	ignored, err := namedChecks(c.Ignore)
	if err != nil {
		return err
	}
	if c.printsFile() && len(c.Robots) > 1 {
		return msg.New("cli.lint.one-file")
	}
	w := c.writer(s)
	var total lint.Report
	read := false
	for _, name := range c.Robots {
		report, err := c.lintFile(s, name, ignored, w)
		if err != nil {
			s.fail(err)
			continue
		}
		read, total.Repairable = true, total.Repairable || report.Repairable
		for severity, n := range report.Counts {
			total.Counts[severity] += n
		}
	}
	if !total.Clean() {
		s.found()
	}
	if err := w.close(); err != nil || !read {
		return err
	}
	s.note(msg.New("cli.lint.summary", msg.Count("errors", total.Counts[lint.Error]),
		msg.Count("warnings", total.Counts[lint.Warning]), msg.Count("notes", total.Counts[lint.Note])))
	if total.Repairable && !c.Fix && !c.Write {
		s.note(msg.New("cli.lint.try-fix"))
	}
	return nil
}

// printsFile reports whether standard output is for the repaired file.
func (c *lintCmd) printsFile() bool { return c.Fix && !c.Write }

func (c *lintCmd) writer(s *session) findingWriter {
	if c.printsFile() {
		return textFindings{s, s.remark}
	}
	if c.Format == "sarif" {
		return newSARIF(s)
	}
	if rows := s.rows(c.Format, "file", "check", "severity", "line", "offset", "message", "length", "fixable", "more", "guide"); rows != nil {
		return rowFindings{s, rows}
	}
	return textFindings{s, s.println}
}

func namedChecks(names []string) ([]*lint.Check, error) {
	checks := make([]*lint.Check, len(names))
	for i, name := range names {
		if checks[i] = lint.Named(strings.ToLower(strings.TrimSpace(name))); checks[i] == nil {
			return nil, msg.New("cli.lint.unknown-check", msg.Code("name", name), msg.Codes("checks", lint.Names()...))
		}
	}
	return checks, nil
}

// lintFile reports on one file, after its repairs if they were asked for.
func (c *lintCmd) lintFile(s *session, name string, ignored []*lint.Check, w findingWriter) (*lint.Report, error) {
	if c.Write && (name == "-" || isRemote(name)) {
		return nil, about(name, msg.New("cli.not-writable"))
	}
	robots, err := s.readRobots(name)
	if err != nil {
		return nil, err
	}
	if !robots.status.ReadsFile() {
		return nil, about(robots.name, msg.New("cli.lint.no-file"))
	}
	file := robots.File
	if c.Fix || c.Write {
		if file, err = c.repair(s, robots, ignored); err != nil {
			return nil, err
		}
	}
	report := lint.Lint(file, ignored...)
	for i := range report.Findings {
		w.write(robots.name, file, &report.Findings[i])
	}
	return report, nil
}

func (c *lintCmd) repair(s *session, robots *robots, ignored []*lint.Check) (*robotswasm.File, error) {
	repair := lint.Fix(robots.File, ignored...)
	if repair.Changed() && c.Write {
		if err := replaceFile(robots.name, repair.After.Source()); err != nil {
			return nil, err
		}
	}
	if c.printsFile() {
		_, _ = s.out.WriteString(repair.After.Source())
	}
	if repair.Changed() {
		s.showRepair(robots.name, repair)
	}
	if repair.Withheld.Key != "" {
		s.warn(about(robots.name, repair.Withheld))
	}
	return repair.After, nil
}
