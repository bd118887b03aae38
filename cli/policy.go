package cli

import (
	"fmt"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/policy"
	"darban/robotswasm/signals"
	"darban/robotswasm/verdict"
)

type policyCmd struct {
	Robots string   `arg:"" help:"A robots.txt file, - for standard input, or a site's address."`
	Block  []string `sep:"none" placeholder:"PURPOSE|NAME" help:"Print the file with these crawlers blocked. Repeatable. Purposes: search, ai-training, ai-search, user-action, ads, seo, preview, archive, undeclared, other."`
	Allow  []string `sep:"none" placeholder:"PURPOSE|NAME" help:"Print the file with these crawlers no longer blocked from the whole site. Repeatable."`
	Write  bool     `help:"Replace the file instead of printing the new one."`
	Status string   `placeholder:"CODE" help:"Show the table as if the request for the file ended so: an HTTP status, unreachable or too-many-redirects."`
	formatFlag
}

func (c *policyCmd) Run(s *session) error {
	request, err := policy.NewRequest(splitChoices(c.Block), splitChoices(c.Allow))
	switch {
	case err != nil:
		return err
	case len(request) == 0 && c.Write:
		return msg.New("cli.policy.no-choice")
	case len(request) > 0 && c.Status != "":
		return msg.New("cli.policy.status-and-choice")
	}
	file, err := s.readRobots(c.Robots)
	if err != nil {
		return err
	}
	if len(request) > 0 {
		return c.build(s, file, request)
	}
	if c.Status != "" {
		if file.status, err = verdict.ParseStatus(c.Status); err != nil {
			return err
		}
	}
	return c.show(s, file)
}

// splitChoices keeps the empty values that kong would drop. An unset shell
// variable must be refused, and not turn the new file into the table.
func splitChoices(values []string) []string {
	if values == nil {
		return nil
	}
	return strings.Split(strings.Join(values, ","), ",")
}

func (c *policyCmd) show(s *session, file *robots) error {
	s.warnIfUnusable(file)
	table := policy.NewTable(file.File).After(file.status)
	for _, m := range policy.Warnings(file.File, file.status) {
		s.warn(m)
	}
	rows := s.rows(c.Format, "agent", "purpose", "access", "operator", "obeys", "group", "group_line", "lines")
	if rows == nil {
		printPolicy(s, table)
		if file.status.ReadsFile() {
			printSignals(s, file.File)
		}
		s.note(table.Totals())
		return nil
	}
	for _, row := range table {
		crawler, groupLine := row.Crawler, 0
		if row.Selection.Token != "" {
			groupLine = row.Selection.Lines[0]
		}
		rows.String(crawler.Token).String(string(crawler.Purpose)).String(string(row.Access)).String(crawler.Operator).
			String(string(crawler.Obeys)).String(row.Selection.Token).Int(groupLine).Value(append([]int{}, row.Lines...))
		if err := rows.End(); err != nil {
			return err
		}
	}
	return nil
}

func printPolicy(s *session, table policy.Table) {
	for i, purpose := range catalog.Purposes {
		if i > 0 {
			s.println("")
		}
		s.println(s.Text(policy.PurposeName(purpose)) + " (" + string(purpose) + ")")
		for _, row := range table.For(purpose) {
			s.println(fmt.Sprintf("  %-25s %-15s %-21s %s",
				row.Crawler.Token, s.Text(row.Access.Name()), s.Text(policy.Obedience(row.Crawler)), s.Text(row.Cause())))
		}
	}
}

func printSignals(s *session, file *robotswasm.File) {
	report := signals.Read(file)
	if len(report.Signals)+len(report.Problems) == 0 {
		return
	}
	s.println("\n" + s.T("policy.signals"))
	s.println("  " + s.T("policy.signals.scope"))
	for _, kind := range signals.Kinds {
		found := report.Of(kind)
		if len(found) > 0 {
			s.println("  " + s.Text(kind.Adoption()))
		}
		for _, signal := range found {
			s.println("    " + s.Text(signals.AtLine(signal.Line, signal.Meaning)))
		}
	}
	for _, problem := range report.Problems {
		s.println("  " + s.Text(signals.AtLine(problem.Line, problem.Message)))
	}
}

func (c *policyCmd) build(s *session, file *robots, request policy.Request) error {
	// Only a file that is known not to exist may be started afresh.
	if !file.status.ReadsFile() && file.status != 404 && file.status != 410 {
		return about(file.name, msg.New("cli.policy.not-fetched", msg.Code("status", file.status.String())))
	}
	edit, err := policy.Build(file.File, request)
	if err != nil {
		return about(file.name, err)
	}
	s.warnIfUnusable(file)
	switch {
	case !c.Write:
		_, _ = s.out.WriteString(edit.File.Source())
	case edit.File != file.File || c.Robots == "-" || isRemote(c.Robots):
		if err := replaceFile(c.Robots, edit.File.Source()); err != nil {
			return err
		}
	}
	for _, change := range edit.Changes {
		s.note(change.Message())
	}
	s.note(edit.Scope())
	for _, note := range edit.Notes {
		s.note(note.Message)
		if note.Offer != nil {
			s.note(msg.New("cli.policy.offer", msg.Code("flag", "--block "+note.Offer.Token)))
		}
	}
	return nil
}
