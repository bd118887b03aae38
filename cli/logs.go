package cli

import (
	"darban/robotswasm/accesslog"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
	"darban/robotswasm/urllist"
	"darban/server/verify"
)

type logsCmd struct {
	Robots string   `arg:"" help:"A robots.txt file, - for standard input, or a site's address."`
	Log    []string `arg:"" help:"Access logs of Apache, nginx or Caddy, gzipped or not. Also a folder of them, or - for standard input."`
	Since  string   `placeholder:"DATE" help:"Count only the requests from this date on, such as 2025-03-21."`
	Host   string   `placeholder:"NAME" help:"In a log of several sites, count only the requests to this host."`
	Verify bool     `help:"Look each crawler's addresses up, and split its requests into verified, fake and unknown."`
	verifyFlags
	formatFlag
}

func (c *logsCmd) Run(s *session) error {
	since, err := accesslog.ParseSince(c.Since)
	if err != nil {
		return err
	}
	var options verify.Options
	if c.Verify {
		if options, err = s.verifyOptions(c.verifyFlags); err != nil {
			return err
		}
	}
	file, err := s.readRobots(c.Robots)
	if err != nil {
		return err
	}
	s.warnIfUnusable(file)
	in := s.newInputs(c.Log, settled)
	analysis := accesslog.Analysis{Robots: file.source(), Since: since, Host: c.Host, KeepClients: c.Verify, Problems: &in.Problems}
	for _, name := range in.names {
		in.read(name, s.open, analysis.Read)
	}
	in.progress.clear()
	crawlers, warnings := analysis.Close()
	if s.warnAll(warnings); analysis.Requests == 0 {
		return nil
	}
	var identities map[*accesslog.Crawler]identity
	if c.Verify {
		identities = s.verifyClients(options, crawlers)
	}
	if err := c.write(s, crawlers, identities); err != nil {
		return err
	}
	s.note(analysis.Headline(crawlers))
	if !c.Verify {
		s.note(msg.New("logs.claim"))
	}
	s.note(withFlag(msg.New("logs.today")))
	return nil
}

func (c *logsCmd) write(s *session, crawlers []*accesslog.Crawler, identities map[*accesslog.Crawler]identity) error {
	columns := accesslog.Columns()
	if c.Verify {
		columns = append(columns, "verified", "fake", "unknown")
	}
	rows := s.rows(c.Format, columns...)
	for _, crawler := range crawlers {
		id, summary := identities[crawler], crawler.Summary()
		if summary.Blocked+id.fake > 0 {
			s.found()
		}
		if rows == nil {
			c.print(s, summary, id)
			continue
		}
		if summary.AddTo(rows); c.Verify {
			rows.Int(id.verified).Int(id.fake).Int(id.unknown)
		}
		_ = rows.End() // Flush reports it
	}
	return s.out.Flush()
}

func (c *logsCmd) print(s *session, summary accesslog.Summary, id identity) {
	s.println(s.T("cli.logs.crawler", msg.Code("agent", summary.Agent), msg.Count("requests", summary.Requests), msg.Count("blocked", summary.Blocked)))
	if c.Verify {
		s.println("  " + s.T("cli.logs.identity", msg.Count("verified", id.verified), msg.Count("fake", id.fake), msg.Count("unknown", id.unknown)))
	}
	for _, rule := range summary.Rules {
		s.println("  " + s.Text(ruleCount(rule)))
	}
	if len(summary.Paths) > 0 {
		s.println("  " + s.Text(summary.PathsTitle()))
	}
	for _, path := range summary.Paths {
		s.println("    " + s.Lang.Count(path.Count) + "  " + table.Visible(urllist.Readable(path.Path)))
	}
}
