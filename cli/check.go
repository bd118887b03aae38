package cli

import (
	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
	"darban/robotswasm/verdict"
)

type checkCmd struct {
	Robots string   `arg:"" help:"A robots.txt file, - for standard input, or a site's address."`
	URL    []string `arg:"" optional:"" help:"URLs or paths to test."`
	listFlags
	Agent   []string `sep:"none" placeholder:"NAME" help:"A crawler's name or a whole User-Agent header. Repeatable. Default: Googlebot."`
	Dialect string   `help:"Read each agent as a bare token in this dialect: google, rfc9309, bing or yandex."`
	Status  string   `placeholder:"CODE" help:"Suppose that the request for the file ended so: an HTTP status, unreachable or too-many-redirects."`
	Explain bool     `help:"Give all the reasons for each verdict."`
	formatFlag
}

// checker writes the verdicts of one run of check.
type checker struct {
	s       *session
	file    *robots
	agents  []catalog.Agent
	explain bool
	// rows is nil for the format "text".
	rows *table.Writer
}

func (c *checkCmd) Run(s *session) error {
	if c.URLs, c.URL = withGlobbed(c.URLs, c.URL); len(c.URL)+len(c.URLs) == 0 {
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
	k := checker{s, file, agents, c.Explain, s.rows(c.Format, "url", "agent", "allowed", "line", "near_misses")}
	if k.rows != nil || len(c.URLs) > 0 {
		s.warnOfAgents(agents)
		s.explainStatus(file, agents)
	}
	for _, raw := range c.URL {
		k.checkArgument(raw)
	}
	if len(c.URLs) > 0 {
		return k.checkLists(c.listFlags)
	}
	return nil
}

// explainStatus says what each agent makes of a request for the file that failed.
func (s *session) explainStatus(file *robots, agents []catalog.Agent) {
	for _, agent := range agents {
		s.noteAll(file.status.Explain(agent))
	}
}

func (k *checker) checkArgument(raw string) {
	u, err := robotswasm.ReadURL(raw)
	if err == nil {
		err = k.file.governs(&u)
	}
	if isListFile(raw) {
		err = msg.New("cli.list-as-url")
	}
	if err != nil {
		k.s.fail(about(i18n.Shorten(raw, 200), err))
		return
	}
	for _, agent := range k.agents {
		k.writeInFull(raw, u, agent)
	}
}

// writeInFull writes a verdict with its reasons, and reports whether output still works.
func (k *checker) writeInFull(raw string, u robotswasm.URL, agent catalog.Agent) bool {
	v := verdict.Ask(verdict.Question{File: k.file.File, Agent: agent, URL: u, Status: k.file.status})
	if !v.Allowed {
		k.s.found()
	}
	if k.rows == nil {
		_, err := k.s.out.WriteString(k.verdictText(raw, v))
		return err == nil
	}
	k.rows.String(raw).String(agent.Name).Bool(v.Allowed).Int(v.Line)
	if misses := v.NearMisses(); len(misses) > 0 {
		k.rows.Value(misses)
	}
	return k.rows.End() == nil
}

func (k *checker) verdictText(raw string, v *verdict.Verdict) string {
	text := k.s.Text(v.Headline()) + ": " + i18n.Visible(robotswasm.TrimURL(raw)) + "\n"
	lines := v.Summary()
	if k.explain {
		lines = append(lines, v.Reasons()...)
	} else if !v.Allowed {
		lines = append(lines, v.Scope())
	}
	for _, m := range lines {
		text += "  " + k.s.Text(m) + "\n"
	}
	return text
}
