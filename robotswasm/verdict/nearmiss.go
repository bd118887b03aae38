package verdict

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/msg"
)

// NearMiss is a rule that almost matched the URL.
type NearMiss struct {
	Line int `json:"line"`
	// Reason is a stable name for why it did not. Where there are several, it
	// is the first of those that Message gives.
	Reason  string      `json:"reason"`
	Message msg.Message `json:"-"`
}

const (
	maxNearMisses = 3
	// maxNearWork bounds rules times path bytes, which only a built input reaches.
	maxNearWork = 1 << 25
	// maxMovedParameters is how many of a query's parameters are tried in first place.
	maxMovedParameters = 16
)

// NearMisses returns the rules that almost matched, and that would have given
// the opposite verdict if they had.
func (v *Verdict) NearMisses() []NearMiss {
	path := v.URL.Path
	if !v.byRules() || path == robotswasm.RobotsPath || len(v.Agent.Chain) == 0 || len(v.Matcher.Reading.Lines) > maxNearWork/max(1, len(path)) {
		return nil
	}
	var misses []NearMiss
	forms, f := formsOf(path), new(folder)
	for i := 0; i < len(v.Matcher.Rules) && len(misses) < maxNearMisses; i++ {
		r := &v.Matcher.Rules[i]
		if r.Allow == v.Allowed || r.Implied || v.Line > 0 && !r.Beats(&v.Matching[0]) {
			continue
		}
		if reasons := f.differences(*r, forms); reasons != nil {
			misses = append(misses, v.nearMiss(r.Line, reasons))
		}
	}
	return append(misses, v.inOtherGroup()...)
}

func (v *Verdict) nearMiss(line int, reasons []string) NearMiss {
	words, guide := make([]msg.Message, len(reasons)), "addresses#look-alikes"
	for i, reason := range reasons {
		words[i] = msg.New("near-miss." + reason)
	}
	switch reasons[0] {
	case "case":
		guide = "matching#case"
	case "invisible":
		guide = "addresses#invisible"
	case "encoding":
		guide = "addresses#percent-encoding"
	case "trailing-slash", "parameter-order", "query":
		guide = "matching#wildcards"
	}
	m := msg.New("near-miss", msg.Number("line", line), msg.Code("rule", v.Matcher.Reading.Text(line)), msg.List("reasons", words...))
	return NearMiss{line, reasons[0], m.See(guide)}
}

// form is the path, or one that an owner would take for the same page.
type form struct {
	// reason is empty for the path itself.
	reason       string
	path, folded string
}

func formsOf(path string) []form {
	forms := []form{{path: path}}
	page, query, hasQuery := strings.Cut(path, "?")
	if other, cut := strings.CutSuffix(page, "/"); other != "" {
		if !cut {
			other += "/"
		}
		forms = append(forms, form{reason: "trailing-slash", path: other + path[len(page):]})
	}
	if once := strings.ReplaceAll(path, "%25", "%"); once != path {
		forms = append(forms, form{reason: "encoding", path: once})
	}
	if hasQuery {
		forms = append(forms, form{reason: "query", path: page}, form{reason: "parameter-order", path: page + "?&" + query})
	}
	for range maxMovedParameters {
		if _, query, hasQuery = strings.Cut(query, "&"); hasQuery {
			forms = append(forms, form{reason: "parameter-order", path: page + "?" + query})
		}
	}
	for i := range forms {
		forms[i].folded = string(appendFolded(nil, forms[i].path, everyFold))
	}
	return forms
}

// inOtherGroup returns the first rule that would decide otherwise, in a group
// that the crawler does not read. A group that it would fall back on comes first.
func (v *Verdict) inOtherGroup() []NearMiss {
	m := v.Matcher
	fallbacks := m.Reading.Select([]string{robotswasm.Star}).Groups
	if at := slices.Index(v.Agent.Chain, m.Token); at >= 0 {
		fallbacks = append(m.Reading.Select(v.Agent.Chain[at+1:]).Groups, fallbacks...)
	}
	for _, groups := range [...][]robotswasm.Group{fallbacks, m.Reading.Groups} {
		for _, g := range groups {
			if _, own := slices.BinarySearchFunc(m.Groups, g, func(a, b robotswasm.Group) int { return a.First - b.First }); own {
				continue
			}
			other := robotswasm.Matcher{Reading: m.Reading, Rules: m.Reading.Rules([]robotswasm.Group{g})}
			if d := other.Decide(v.URL.Path); d.Line > 0 && d.Allowed != v.Allowed {
				sentence := msg.New("near-miss.other-group", msg.Number("line", d.Line), msg.Code("rule", m.Reading.Text(d.Line)),
					msg.Code("token", m.Reading.Value(g.First)), v.agent())
				return []NearMiss{{d.Line, "other-group", sentence.See("matching#one-group")}}
			}
		}
	}
	return nil
}
