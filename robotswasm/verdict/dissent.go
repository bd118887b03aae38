package verdict

import (
	"slices"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

func (v *Verdict) isMajor() bool {
	return v.Agent.Crawler != nil && slices.Contains(catalog.Major, v.Agent.Name)
}

// dissent names each major crawler that answers otherwise, and says why. When
// the question is about a lesser crawler, they are compared with the default one.
func (v *Verdict) dissent() []msg.Message {
	if v.Agent.Forced || v.Defect != "" {
		return nil
	}
	base := v
	if !v.isMajor() {
		base = Ask(v.questionOf(catalog.Default))
	}
	var out []msg.Message
	alike := readAlike(v.File)
	for _, name := range catalog.Major {
		if name == base.Agent.Name || alike && base.surelyAgrees(catalog.Lookup(name).Agent()) {
			continue
		}
		if other := decide(v.questionOf(name)); other.Allowed != base.Allowed {
			key := "verdict.dissent.blocked"
			if other.Allowed {
				key = "verdict.dissent.allowed"
			}
			why := base.whyNot(other)
			out = append(out, msg.New(key, other.agent(), msg.Code("base", base.Agent.Name), msg.List("why", why)).See(why.Guide))
		}
	}
	return out
}

// questionOf returns the same question, asked of another crawler.
func (v *Verdict) questionOf(name string) Question {
	q := v.Question
	q.Agent = catalog.Lookup(name).Agent()
	return q
}

// whyNot finds what makes other answer differently from v.
func (v *Verdict) whyNot(other *Verdict) msg.Message {
	if !v.byRules() || !other.byRules() {
		return msg.New("verdict.why.status").See("fetching#outage")
	}
	if v.Matcher.Reading.Ignored || other.Matcher.Reading.Ignored {
		return msg.New("verdict.ignored").See("fetching#size")
	}
	// One crawler read in the other's dialect tells a difference of groups from
	// one of reading.
	for _, pair := range [...][2]*Verdict{{other, v}, {v, other}} {
		own, q := pair[0], pair[0].Question
		if q.Agent.Dialect = pair[1].Agent.Dialect; q.Agent.Dialect == own.Agent.Dialect {
			break
		}
		if swapped := decide(q); swapped.Allowed != own.Allowed {
			return misreading(own, swapped).See("extensions#dialects")
		}
	}
	return msg.New("verdict.why.groups", msg.List("first", v.groupRead()), msg.List("second", other.groupRead())).See("matching#fallback")
}

func (v *Verdict) groupRead() msg.Message {
	if v.Matcher.Token == "" {
		return msg.New("verdict.why.no-group", v.agent())
	}
	return msg.New("verdict.why.group", v.agent(), msg.Code("token", v.Matcher.Token), msg.Number("line", v.Matcher.Lines[0]))
}

// misreading says why one chain of tokens gets opposite answers in two dialects.
func misreading(a, b *Verdict) msg.Message {
	for _, find := range [...]func(v, other *Verdict) msg.Message{(*Verdict).unreadLine, (*Verdict).impliedRule, (*Verdict).lostRule} {
		if m := find(a, b); m.Key != "" {
			return m
		}
		if m := find(b, a); m.Key != "" {
			return m
		}
	}
	if a.Agent.Dialect == robotswasm.Yandex || b.Agent.Dialect == robotswasm.Yandex {
		return msg.New("verdict.why.length")
	}
	return msg.New("verdict.why.reading")
}

// unreadLine finds a line that v goes by and other's dialect does not read so.
func (v *Verdict) unreadLine(other *Verdict) msg.Message {
	own, theirs := v.Matcher.Reading, other.Matcher.Reading
	var lines []int
	if v.Line > 0 {
		lines = []int{v.Line, v.Matcher.Lines[v.groupOf(v.Line)]}
	} else if v.Matcher.Token != other.Matcher.Token {
		lines = v.Matcher.Lines
	}
	for _, n := range lines {
		switch {
		case own.Line(n).Kind != theirs.Line(n).Kind:
			return v.aboutLine("verdict.why.typo", n)
		case own.Line(n).Kind == robotswasm.UserAgent && !theirs.Dialect.Names(theirs.Value(n), v.Matcher.Token):
			return v.aboutLine("verdict.why.name", n)
		}
	}
	return msg.Message{}
}

// impliedRule finds a deciding rule that only v's dialect reads into a line.
func (v *Verdict) impliedRule(*Verdict) msg.Message {
	if v.Line > 0 {
		if winner := v.Matcher.Matching(v.URL.Path)[0]; winner.Implied {
			return v.implied(winner)
		}
	}
	return msg.Message{}
}

// lostRule finds a deciding rule that is in none of other's groups.
func (v *Verdict) lostRule(other *Verdict) msg.Message {
	if v.Line == 0 || other.groupOf(v.Line) >= 0 {
		return msg.Message{}
	}
	// Under a misspelt User-agent, the rule stays with the group above.
	for n := v.Line; n > v.Matcher.Groups[v.groupOf(v.Line)].LastAgent; n-- {
		if other.Matcher.Reading.Line(n).Kind == robotswasm.UserAgent {
			return other.aboutLine("verdict.why.typo", n)
		}
	}
	return v.aboutLine("verdict.why.run", v.Line)
}

// groupOf returns the index of the crawler's group that holds line n, or -1.
func (v *Verdict) groupOf(n int) int {
	return slices.IndexFunc(v.Matcher.Groups, func(g robotswasm.Group) bool { return g.First <= n && n <= g.Last })
}

func (v *Verdict) aboutLine(key string, n int) msg.Message {
	return msg.New(key, msg.Number("line", n), msg.Code("rule", v.Matcher.Reading.Text(n)))
}
