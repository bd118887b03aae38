package signals

import (
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/policy"
)

// readAgent checks the spelling and the place of a __usage_ai-training line.
func (r *reader) readAgent(n int) {
	value, span := r.Value(n), r.Line(n).Value
	switch {
	case strings.EqualFold(value, string(Training)):
		if above := r.joinedAgent(n); above > 0 {
			r.report(Placement, "error", n, span,
				msg.New("signals.problem.training-joins", msg.Code("token", r.Value(above)), msg.Number("line", above)))
		}
	case KindOf(value) == Training:
		r.respell(Spelling, n, span, string(Training))
	}
}

// joinedAgent returns the User-agent line that line n shares a group with though
// a blank line or another field sets them apart, or 0.
func (r *reader) joinedAgent(n int) int {
	apart := false
	for n--; n >= r.group.First; n-- {
		switch kind := r.Line(n).Kind; {
		case kind == robotswasm.UserAgent && apart:
			return n
		case kind == robotswasm.UserAgent:
			return 0
		case kind != robotswasm.Comment:
			apart = true
		}
	}
	return 0
}

// readTraining explains the __usage_ai-training group and returns its matcher,
// or nil when there is none. The * group never stands in for it.
func (r *reader) readTraining(f *robotswasm.File) *robotswasm.Matcher {
	m := f.Matcher(robotswasm.Agent{Dialect: robotswasm.RFC9309, Chain: []string{string(Training)}})
	if m.Token == "" {
		return nil
	}
	standing, n := policy.StandingOf(m), m.Lines[0]
	meaning := msg.New("signals.training."+string(standing.Access), msg.Numbers("lines", standing.Lines...))
	r.Signals = append(r.Signals, Signal{Training, n, meaning})
	if len(m.Groups) == 1 && !policy.HasRule(r.Reading, m.Groups[0]) {
		r.report(Value, "warning", n, r.Line(n).Value, msg.New("signals.problem.training-empty"))
	}
	return m
}
