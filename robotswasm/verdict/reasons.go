package verdict

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// maxListed bounds the rules and group lines that a verdict lists.
const maxListed = 8

// Summary is what must be read with the headline: what decided, and whatever
// would make the headline alone mislead.
func (v *Verdict) Summary() []msg.Message {
	var out []msg.Message
	if v.Defect != "" {
		outcome := "verdict.defect.blocked"
		if v.Allowed {
			outcome = "verdict.defect.allowed"
		}
		out = append(out, DefectMessage(v.Defect), msg.New(outcome, v.agent()))
	}
	if v.byRules() || v.URL.Path == robotswasm.RobotsPath || len(v.Agent.Chain) == 0 {
		out = append(out, v.decider())
	}
	if v.URL.Path != robotswasm.RobotsPath {
		out = append(out, v.Status.Explain(v.Agent)...)
	}
	out = append(out, msg.New("verdict.path", msg.Code("path", v.URL.Path)))
	for _, miss := range v.NearMisses() {
		out = append(out, miss.Message)
	}
	if v.isMajor() {
		out = append(out, v.dissent()...)
	}
	out = slices.Concat(out, AgentWarnings(v.Agent), CrawlDelay(v.Matcher, v.Agent), v.cleanParam())
	if v.byRules() && v.File.Oversize() && !v.Matcher.Reading.Ignored {
		out = append(out, msg.New("verdict.cut").See("fetching#size"))
	}
	return out
}

// Reasons is the rest of the explanation: the group, the contest of lengths,
// the assumptions, and what the verdict does not mean.
func (v *Verdict) Reasons() []msg.Message {
	var out []msg.Message
	if v.byRules() {
		out = slices.Concat(v.group(), v.contest(), v.encoding(), v.assumptions())
	} else if v.Status.isOutage() && !v.Allowed {
		out = append(out, msg.New("verdict.status.others"))
	}
	if !v.isMajor() {
		out = append(out, v.dissent()...)
	}
	return append(out, v.Scope())
}

// Scope says what the verdict does not mean.
func (v *Verdict) Scope() msg.Message {
	if v.Allowed {
		return msg.New("verdict.scope.allowed").See("indexing#noindex")
	}
	return msg.New("verdict.scope.blocked").See("indexing#blocked-but-listed")
}

// byRules reports whether the file decided, and not the status.
func (v *Verdict) byRules() bool { return !v.Status.Decides(v.Agent) }

func (v *Verdict) agent() msg.Arg { return msg.Code("agent", v.Agent.Name) }

func (v *Verdict) ruleArgs(r robotswasm.Rule) []msg.Arg {
	return []msg.Arg{
		msg.Number("line", r.Line), msg.Code("rule", v.Matcher.Reading.Text(r.Line)), msg.Number("length", r.Length),
	}
}

func (v *Verdict) decider() msg.Message {
	switch {
	case v.Line > 0:
		return msg.New("verdict.decided", v.ruleArgs(v.Matching[0])...)
	case v.URL.Path == robotswasm.RobotsPath:
		return msg.New("verdict.robots-path")
	case v.Matcher.Reading.Ignored:
		return msg.New("verdict.ignored").See("fetching#size")
	case v.Matcher.Token == "":
		return msg.New("verdict.no-group", v.agent())
	}
	return msg.New("verdict.no-rule")
}

func (v *Verdict) group() []msg.Message {
	m, chain := v.Matcher, v.Agent.Chain
	if m.Token == "" {
		if len(chain) > 0 && !slices.Contains(chain, robotswasm.Star) {
			return []msg.Message{msg.New("verdict.group.ignores-star", v.agent()).See("matching#fallback")}
		}
		return nil
	}
	key, guide := "verdict.group.fallback", "matching#fallback"
	switch m.Token {
	case robotswasm.Star:
		key, guide = "verdict.group.star", "matching#one-group"
	case chain[0]:
		key, guide = "verdict.group.own", "matching#one-group"
	}
	out := []msg.Message{msg.New(key, v.agent(), msg.Code("token", m.Token), msg.Number("line", m.Lines[0])).See(guide)}
	if len(m.Lines) > 1 {
		out = append(out, msg.New("verdict.group.merged", msg.Count("count", len(m.Lines)),
			msg.Numbers("lines", m.Lines[:min(len(m.Lines), maxListed)]...)))
	}
	return out
}

func (v *Verdict) contest() []msg.Message {
	if len(v.Matching) == 0 {
		return nil
	}
	var out []msg.Message
	winner := v.Matching[0]
	if winner.Implied {
		out = append(out, v.implied(winner))
	}
	losers := v.Matching[1:]
	if len(losers) == 0 {
		return out
	}
	out = append(out, msg.New("verdict.contest.winner", v.ruleArgs(winner)...).See("matching#longest-match"))
	shown := losers[:min(len(losers), maxListed)]
	for _, r := range shown {
		key := "verdict.contest.shorter"
		if r.Length == winner.Length {
			key = "verdict.contest.tie"
			if r.Allow == winner.Allow {
				key = "verdict.contest.later"
			}
		}
		out = append(out, msg.New(key, v.ruleArgs(r)...))
	}
	if more := len(losers) - len(shown); more > 0 {
		out = append(out, msg.New("verdict.contest.more", msg.Count("count", more)))
	}
	if slices.ContainsFunc(v.Matching, func(r robotswasm.Rule) bool { return strings.Contains(r.Pattern, "%D") }) {
		out = append(out, msg.New("verdict.contest.encoded").See("addresses#rule-length"))
	}
	return out
}

func (v *Verdict) implied(r robotswasm.Rule) msg.Message {
	key := "verdict.implied.index"
	if v.Matcher.Reading.Value(r.Line) == "" {
		key = "verdict.implied.empty"
	}
	return msg.New(key, v.ruleArgs(r)...).See("extensions#dialects")
}

// encoding warns where a tool that hands Google's library the URL as typed
// would give the opposite answer.
func (v *Verdict) encoding() []msg.Message {
	u := v.URL
	if v.Agent.Dialect != robotswasm.Google || u.Written == u.Path || v.Matcher.Decide(u.Written).Allowed == v.Allowed {
		return nil
	}
	return []msg.Message{msg.New("verdict.encoding-matters").See("addresses#percent-encoding")}
}

// AgentWarnings says when a crawler's verdict is not a plain "it will" or "it
// will not": the name is unknown, is no crawler, or may ignore the file.
func AgentWarnings(a catalog.Agent) []msg.Message {
	name, c := msg.Code("agent", a.Name), a.Crawler
	switch {
	case a.Forced:
		return nil
	case c == nil:
		return append([]msg.Message{msg.New("verdict.agent.unlisted", name)}, didYouMean(a.Name)...)
	case c.ControlOnly:
		return []msg.Message{msg.New("verdict.agent.control", name).See("ai-crawlers#tokens")}
	case c.Obeys != catalog.Yes:
		return []msg.Message{msg.New("verdict.agent.obeys-"+string(c.Obeys), name).See("ai-crawlers#user-fetchers")}
	}
	return nil
}

func didYouMean(name string) []msg.Message {
	if c := catalog.Suggest(name); c != nil {
		return []msg.Message{msg.New("verdict.agent.suggest", msg.Code("agent", c.Token))}
	}
	return nil
}

func (v *Verdict) assumptions() []msg.Message {
	var out []msg.Message
	if v.Agent.FromHeader {
		out = append(out, msg.New("verdict.agent.header", v.agent()).See("verify"))
	}
	c := v.Agent.Crawler
	if c == nil || len(c.Chain) == 0 {
		return out
	}
	// A group that names the crawler makes its fallbacks beside the point.
	if c.Basis == catalog.Unpublished || c.Basis != catalog.Documented && v.Matcher.Token != c.Token {
		out = append(out, msg.New("verdict.basis."+string(c.Basis), v.agent(), msg.Codes("chain", c.Chain...)))
	}
	if c.Operator != "Google" {
		out = append(out, msg.New("verdict.dialect."+v.Agent.Dialect.String(), v.agent()).See("extensions#dialects"))
	}
	return out
}
