package cli

import (
	"darban/i18n"
	"darban/robotswasm/catalog"
	"darban/robotswasm/table"
	"darban/server/fetch"
	"darban/server/inspect"
)

type pageCmd struct {
	URL   string `arg:"" help:"The page's address."`
	Agent string `placeholder:"NAME" default:"Googlebot" help:"A crawler's name or a whole User-Agent header."`
	formatFlag
}

func (c *pageCmd) Run(s *session) error {
	agent, err := catalog.Resolve(c.Agent)
	if err != nil {
		return err
	}
	address, err := fetch.Parse(c.URL)
	if err != nil {
		return about(i18n.Shorten(c.URL, 200), err)
	}
	report, err := inspect.Page(s.ctx, fetch.New(), address, agent)
	if err != nil {
		return err
	}
	s.reportFetch(report.Robots)
	if !report.Clean() {
		s.found()
	}
	if len(report.Gaps) > 0 {
		s.status = exitFailed
	}
	rows := s.rows(c.Format, "url", "agent", "allowed", "line", "noindex", "noindex_unseen", "status", "final_url", "blocked_resources", "unchecked_resources")
	if rows != nil {
		return c.writeRow(s, rows, report)
	}
	for _, section := range report.Sections() {
		s.println(s.Text(section.Headline))
		for _, line := range section.Lines {
			s.println("  " + s.Text(line))
		}
	}
	return nil
}

func (c *pageCmd) writeRow(s *session, rows *table.Writer, r *inspect.Report) error {
	s.warnIfUnusable(&robots{File: r.Robots.File, name: r.Robots.Reply.String(), status: r.Robots.Status})
	s.warnOfAgents([]catalog.Agent{r.Verdict.Agent})
	for _, gap := range r.Gaps {
		s.fail(gap)
	}
	blocked := make([]string, len(r.Blocked))
	for i, resource := range r.Blocked {
		blocked[i] = resource.String()
	}
	return rows.String(c.URL).String(r.Verdict.Agent.Name).Bool(r.Verdict.Allowed).Int(r.Verdict.Line).
		Bool(r.Noindex != "").Bool(r.NoindexUnseen()).Int(r.Reply.Status).String(r.Reply.String()).
		Value(blocked).Value(append([]string{}, r.Unchecked...)).End()
}
