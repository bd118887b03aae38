package cli

import (
	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
)

type checkCmd struct {
	Robots  string   `arg:"" help:"A robots.txt file, - for standard input, or a site's address."`
	URL     []string `arg:"" optional:"" help:"URLs or paths to test."`
	Agent   []string `sep:"none" placeholder:"NAME" help:"A crawler's name or a whole User-Agent header. Repeatable. Default: Googlebot."`
	Dialect string   `help:"Read each agent as a bare token in this dialect: google, rfc9309, bing or yandex."`
	Status  string   `placeholder:"CODE" help:"Suppose that the request for the file ended so: an HTTP status, unreachable or too-many-redirects."`
	Explain bool     `help:"Give all the reasons for each verdict."`
	formatFlag
}

func (c *checkCmd) Run(s *session) error {
	if len(c.URL) == 0 {
		return msg.New("cli.no-url")
	}
	agents, err := resolveAgents(c.Agent, c.Dialect)
	if err != nil {
		return err
	}
	file, err := s.readRobots(c.Robots)
	if err != nil {
		return err
	}
	if c.Status != "" {
		if file.status, err = verdict.ParseStatus(c.Status); err != nil {
			return err
		}
	}
	s.warnIfUnusable(file)
	rows := s.rows(c.Format, "url", "agent", "allowed", "line", "near_misses")
	if rows != nil {
		s.warnOfAgents(agents)
	}
	for _, raw := range c.URL {
		u, err := robotswasm.ReadURL(raw)
		if err == nil {
			err = file.governs(&u)
		}
		if err != nil {
			s.fail(about(i18n.Shorten(raw, 200), err))
			continue
		}
		for _, agent := range agents {
			v := verdict.Ask(verdict.Question{File: file.File, Agent: agent, URL: u, Status: file.status})
			if !v.Allowed {
				s.found()
			}
			if rows == nil {
				c.printVerdict(s, raw, v)
				continue
			}
			rows.String(raw).String(agent.Name).Bool(v.Allowed).Int(v.Line)
			if misses := v.NearMisses(); len(misses) > 0 {
				rows.Value(misses)
			}
			if err := rows.End(); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c *checkCmd) printVerdict(s *session, raw string, v *verdict.Verdict) {
	s.println(s.Text(v.Headline()) + ": " + i18n.Visible(robotswasm.TrimURL(raw)))
	lines := v.Summary()
	if c.Explain {
		lines = append(lines, v.Reasons()...)
	} else if !v.Allowed {
		lines = append(lines, v.Scope())
	}
	for _, m := range lines {
		s.println("  " + s.Text(m))
	}
}
