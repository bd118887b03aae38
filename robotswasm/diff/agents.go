package diff

import (
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/tally"
)

// maxAgents bounds the crawlers of one comparison, each of which is looked for
// in every group of both files.
const maxAgents = 3000

// namedAgents returns the major crawlers, and then each that a file names.
func namedAgents(files ...*robotswasm.File) ([]catalog.Agent, error) {
	var agents []catalog.Agent
	seen := map[string]bool{}
	add := func(name string) {
		if key := strings.ToLower(name); !seen[key] {
			seen[key] = true
			if agent, err := catalog.Resolve(name); err == nil {
				agents = append(agents, agent)
			}
		}
	}
	for _, name := range catalog.Major {
		add(name)
	}
	for _, file := range files {
		for _, name := range tally.Named(file) {
			if add(name); len(agents) > maxAgents {
				return nil, msg.New("diff.too-many-agents", msg.Count("limit", maxAgents))
			}
		}
	}
	return agents, nil
}
