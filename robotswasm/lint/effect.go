package lint

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/msg"
)

// outcome is how Google's reading of a damaged line compares with what was meant.
type outcome uint8

const (
	harmless    outcome = iota // nothing was meant
	forgiven                   // Google reads what was meant, and others may not
	misread                    // nothing more exact can be said
	ruleLost                   // a rule does not match its path
	agentLost                  // a group does not reach its crawler
	agentHidden                // a group's rules also fall to the group above
)

func (o outcome) severity() Severity {
	switch o {
	case harmless:
		return Note
	case forgiven:
		return Warning
	}
	return Error
}

func (l *linter) outcomeOf(meant *draft, last *fault) outcome {
	got, value := l.google.Line(meant.n), l.google.Value(meant.n)
	settled := last.canFix || last.severity == Note
	switch {
	case meant.Kind == robotswasm.Blank && settled:
		return harmless
	case meant.Kind == robotswasm.UserAgent && got.Kind != robotswasm.UserAgent:
		l.hiddenAgents = append(l.hiddenAgents, meant.n)
		if g, ok := l.groups.around(meant.n); ok && meant.n > g.LastAgent && l.hasRule(g.LastAgent, meant.n) {
			return agentHidden
		}
		return agentLost
	case !settled || strings.ContainsAny(meant.text, "\r\n"):
		return misread
	case meant.Kind == robotswasm.UserAgent:
		if token := robotswasm.Google.Token(value); token != "" && token == robotswasm.Google.Token(meant.value()) {
			return forgiven
		}
		return agentLost
	case got.Kind == meant.Kind && got.Kind >= robotswasm.Sitemap && value == meant.value():
		return forgiven
	case meant.Kind.IsRule() && meant.value() != "":
		return ruleLost
	}
	return misread
}

// hasRule reports whether a rule stands between two lines. It looks upwards
// and not far, since a group's rules come without long gaps.
func (l *linter) hasRule(after, before int) bool {
	const farthest = 100
	for n := before - 1; n > max(after, before-farthest); n-- {
		if l.google.Line(n).Kind.IsRule() {
			return true
		}
	}
	return false
}

// effect says what a damaged line does, and to which crawler.
func (l *linter) effect(o outcome, meant *draft) msg.Message {
	value := code("value", meant.value())
	switch o {
	case harmless:
		return msg.New("lint.effect.harmless")
	case forgiven:
		return msg.New("lint.effect.forgiven")
	case agentLost:
		return msg.New("lint.effect.agent-lost", msg.List("agent", agentWords(meant.value())))
	case agentHidden:
		return l.effectOfHiding(meant)
	case ruleLost:
		g, ok := l.groups.around(meant.n)
		if !ok {
			break
		}
		agent := msg.List("agent", agentWords(l.google.Value(g.First)))
		if meant.Kind == robotswasm.Allow {
			return msg.New("lint.effect.allow-lost", value, agent)
		}
		return msg.New("lint.effect.disallow-lost", value, agent)
	}
	return msg.New("lint.effect.misread")
}

func (l *linter) effectOfHiding(meant *draft) msg.Message {
	g, _ := l.groups.around(meant.n)
	args := []msg.Arg{msg.List("agent", agentWords(meant.value())), msg.Number("line", g.First)}
	if closed := l.closedBetween(meant.n, g.Last); closed != nil {
		return msg.New("lint.effect.hidden-closes", append(args, msg.Codes("closed", closed...))...)
	}
	return msg.New("lint.effect.hidden", append(args, msg.List("above", agentWords(l.google.Value(g.First))))...)
}

// closedBetween names the major search crawlers that a rule between two lines
// shuts out of the whole site, and marks that rule as explained.
func (l *linter) closedBetween(after, last int) []string {
	var names []string
	for _, c := range l.closures() {
		if c.major && after < c.line && c.line <= last && !slices.Contains(names, c.crawler.Token) {
			names = append(names, c.crawler.Token)
			l.explained[c.line] = true
		}
	}
	return names
}

func agentWords(name string) msg.Message {
	if name == robotswasm.Star {
		return msg.New("lint.star")
	}
	return msg.New("value", code("value", name))
}
