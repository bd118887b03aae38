package cli

import (
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
)

// resolveAgents reads the values of --agent, in the dialect of --dialect if one is
// given.
func resolveAgents(names []string, dialect string) ([]catalog.Agent, error) {
	resolve := catalog.Resolve
	if dialect != "" {
		d, ok := robotswasm.DialectNamed(dialect)
		if !ok {
			return nil, msg.New("cli.unknown-dialect", msg.Code("dialect", dialect))
		}
		resolve = func(name string) (catalog.Agent, error) { return catalog.Bare(name, d) }
	}
	if len(names) == 0 {
		names = []string{catalog.Default}
	}
	agents := make([]catalog.Agent, len(names))
	for i, name := range names {
		agent, err := resolve(name)
		if err != nil {
			return nil, err
		}
		agents[i] = agent
	}
	return agents, nil
}

// warnOfAgents says on standard error whose verdict is not the whole story.
func (s *session) warnOfAgents(agents []catalog.Agent) {
	for _, agent := range agents {
		for _, warning := range verdict.AgentWarnings(agent) {
			s.note(warning)
		}
	}
}
