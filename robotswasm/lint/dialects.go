package lint

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// checkDialects reports the lines that Bing or Yandex reads otherwise than
// Google would. Each is compared with Google's parser under its own name, so a
// group that is written for one of them is no difference. Typos and joined
// groups, which differ too, have findings of their own.
func (l *linter) checkDialects() {
	for _, token := range catalog.Major {
		agent := catalog.Lookup(token).Agent()
		if agent.Dialect == robotswasm.Google || l.file.Oversize() {
			continue
		}
		asGoogle := l.google.Select(agent.Chain)
		if len(asGoogle.Groups) == 0 || l.plainlyNamed(asGoogle) && !l.mayDiffer(asGoogle, agent.Dialect) {
			continue // and spare the file another reading
		}
		own := l.file.As(agent.Dialect)
		if s := own.Select(agent.Chain); !slices.Equal(s.Lines, asGoogle.Lines) {
			l.reportUnnamed(agent, s, asGoogle)
		} else if !l.reportParted(agent, s, asGoogle) {
			l.compareVerdicts(agent, s, asGoogle)
		}
	}
}

// plainlyNamed reports whether every dialect forms the same groups: each names
// the token alone, with only other User-agent lines between it and the rules.
func (l *linter) plainlyNamed(s robotswasm.Selection) bool {
	for i, n := range s.Lines {
		if !strings.EqualFold(l.google.Value(n), s.Token) ||
			slices.ContainsFunc(l.google.Lines[n:s.Groups[i].LastAgent], func(line robotswasm.Line) bool { return line.Kind != robotswasm.UserAgent }) {
			return false
		}
	}
	return true
}

// reportUnnamed reports a User-agent line that only Google's parser takes for the crawler's.
func (l *linter) reportUnnamed(agent catalog.Agent, own, asGoogle robotswasm.Selection) {
	for _, n := range asGoogle.Lines {
		if _, named := slices.BinarySearch(own.Lines, n); !named && !l.flagged(n) && !agent.Dialect.Names(l.google.Value(n), asGoogle.Token) {
			l.report(l.onLine(readDifferently, n), "name", code("agent", agent.Name), code("token", asGoogle.Token))
		}
	}
}

// reportParted reports a line after which the crawler's group ends with no rule,
// where Google's goes on. It returns whether there is one.
func (l *linter) reportParted(agent catalog.Agent, own, asGoogle robotswasm.Selection) (parted bool) {
	for i, g := range own.Groups {
		whole, n := asGoogle.Groups[i], own.Lines[i]
		if g.LastAgent >= whole.LastAgent {
			continue
		}
		parted = true
		if !l.flagged(n) && !l.flagged(g.First) && len(l.google.Rules([]robotswasm.Group{whole})) > 0 {
			l.report(l.onLine(readDifferently, n), "parted", code("agent", agent.Name), msg.Number("line", g.LastAgent+1))
		}
	}
	return parted
}

// compareVerdicts tries the path of each rule that can open something. Two
// readings of the same rules can differ only where such a rule takes part.
func (l *linter) compareVerdicts(agent catalog.Agent, own, asGoogle robotswasm.Selection) {
	if len(own.Groups) == 0 || !l.mayDiffer(asGoogle, agent.Dialect) {
		return
	}
	google, _ := l.groups.matcher(&asGoogle)
	reading := l.file.As(agent.Dialect)
	other := &robotswasm.Matcher{Selection: own, Reading: reading, Rules: reading.Rules(own.Groups)}
	for _, path := range contested(google.Rules, other.Rules) {
		a, b := google.Decide(path), other.Decide(path)
		if a.Allowed == b.Allowed || a.Line == 0 || b.Line == 0 || l.flagged(a.Line) || l.flagged(b.Line) {
			continue
		}
		line, variant := a.Line, "blocks"
		if b.Allowed {
			line, variant = b.Line, "allows"
		}
		if l.google.Value(line) == "" {
			variant = "empty"
		} else if strings.Contains(l.google.Value(line), "/index.htm") && strings.HasSuffix(path, "/") {
			variant = "index"
		}
		l.report(l.onLine(readDifferently, line), variant, code("agent", agent.Name), code("path", path),
			msg.Number("google", a.Line), msg.Number("line", b.Line))
	}
}

// mayDiffer reports whether s has rules that dialect d ranks otherwise: an Allow
// that Google implies or, for Yandex, any Allow or an empty Disallow.
func (l *linter) mayDiffer(s robotswasm.Selection, d robotswasm.Dialect) bool {
	m, _ := l.groups.matcher(&s)
	if slices.ContainsFunc(m.Rules, func(r robotswasm.Rule) bool { return r.Implied || r.Allow && d == robotswasm.Yandex }) {
		return true
	}
	return d == robotswasm.Yandex && slices.ContainsFunc(m.Reading.Lines, func(line robotswasm.Line) bool {
		return line.Kind == robotswasm.Disallow && line.Value.Start == line.Value.End
	})
}

// contested returns a path for each of the first Allow rules and, if there are
// any, for each of the first Disallow rules with a wildcard.
func contested(sets ...[]robotswasm.Rule) []string {
	var allows, disallows []string
	for _, rules := range sets {
		for i := range rules {
			switch r := &rules[i]; {
			case r.Allow && len(allows) < maxCompared:
				allows = append(allows, plainSample(r))
			case !r.Allow && len(disallows) < maxCompared && (r.Anchored || strings.Contains(r.Pattern, "*")):
				disallows = append(disallows, plainSample(r))
			}
		}
	}
	if allows == nil {
		return nil
	}
	return append(allows, disallows...)
}

// plainSample returns a path that r matches and that can be shown.
func plainSample(r *robotswasm.Rule) string {
	return strings.ReplaceAll(strings.TrimRight(sample(r), filler), filler, "x")
}
