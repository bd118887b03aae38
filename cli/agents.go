package cli

import (
	"strings"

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
	names = splitLists(names)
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

// splitLists parts "Googlebot,GPTBot", which would be taken for one crawler's
// header. A real header has commas only beside versions and brackets.
func splitLists(values []string) (names []string) {
	for _, value := range values {
		listed := strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == '،' })
		if len(listed) < 2 || strings.ContainsAny(value, "/(;") {
			listed = []string{value}
		}
		names = append(names, listed...)
	}
	return names
}

// warnOfAgents says on standard error whose verdict is not the whole story.
func (s *session) warnOfAgents(agents []catalog.Agent) {
	for _, agent := range agents {
		for _, warning := range verdict.AgentWarnings(agent) {
			s.note(warning)
		}
	}
}
