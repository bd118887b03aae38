package tally

import (
	"encoding/binary"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// MaxRules bounds the rules that one Matchers holds. Only a file whose large
// groups are combined differently for very many crawlers reaches it.
const MaxRules = 1_000_000

// countersPerRule is how many of a Tally's counters take the memory of one indexed rule.
const countersPerRule = 16

// Matchers serves any number of crawlers. Those that obey the same groups share
// a matcher, so its Selection may be another crawler's.
type Matchers struct {
	robots   Robots
	byGroups map[string]*robotswasm.Matcher
	rules    int
}

// Matchers returns an empty set of matchers.
func (r Robots) Matchers() *Matchers {
	return &Matchers{robots: r, byGroups: map[string]*robotswasm.Matcher{}}
}

// For returns the matcher that the agent goes by, or an error past MaxRules.
func (s *Matchers) For(agent catalog.Agent) (*robotswasm.Matcher, error) {
	key := s.key(agent)
	if s.byGroups[key] == nil {
		if err := s.full(); err != nil {
			return nil, err
		}
		s.byGroups[key] = s.robots.Matcher(agent)
		s.rules += len(s.byGroups[key].Rules)
	}
	return s.byGroups[key], nil
}

// Tally returns an empty tally, or an error past MaxRules.
func (s *Matchers) Tally(agent catalog.Agent) (*Tally, error) {
	if err := s.full(); err != nil {
		return nil, err
	}
	m, _ := s.For(agent) // there is room
	t := newTally(m, agent)
	s.rules += len(t.hits) / countersPerRule
	return t, nil
}

// TooManyRules is the refusal of a job past MaxRules.
func TooManyRules() error { return msg.New("lists.too-many-rules", msg.Count("limit", MaxRules)) }

func (s *Matchers) full() error {
	if s.rules > MaxRules {
		return TooManyRules()
	}
	return nil
}

func (s *Matchers) key(agent catalog.Agent) string {
	if s.robots.Status.Decides(agent) {
		if s.robots.Matcher(agent).Decide("/").Allowed {
			return "open"
		}
		return "closed"
	}
	key := []byte{byte(agent.Dialect)}
	for _, g := range s.robots.File.As(agent.Dialect).Select(agent.Chain).Groups {
		key = binary.AppendUvarint(key, uint64(g.First))
	}
	return string(key)
}
