package verdict

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/ascii"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// maxCleanParamBytes is the longest Clean-param value that Yandex reads.
const maxCleanParamBytes = 500

func isField(r *robotswasm.Reading, n int, key string) bool {
	line := r.Line(n)
	return line.Kind == robotswasm.Other && strings.EqualFold(line.Key.In(r.Source), key)
}

// delayLine returns the first Crawl-delay of the selected groups, or 0. One
// above the crawler's own name was written for a group that merely joined it.
func delayLine(r *robotswasm.Reading, s robotswasm.Selection) int {
	for i, group := range s.Groups {
		for n := s.Lines[i] + 1; n <= group.Last; n++ {
			if isField(r, n, "crawl-delay") {
				return n
			}
		}
	}
	return 0
}

// delayClaim says whether the agent honours Crawl-delay.
func delayClaim(a catalog.Agent) catalog.Claim {
	switch {
	case a.Crawler != nil:
		return a.Crawler.CrawlDelay
	case !a.Forced, a.Dialect == robotswasm.RFC9309:
		return catalog.Unknown
	case a.Dialect == robotswasm.Bing:
		return catalog.Yes
	}
	return catalog.No
}

// CrawlDelay says what Crawl-delay the matcher's groups ask of the agent, and
// what it makes of that. It is empty when they ask for none.
func CrawlDelay(m *robotswasm.Matcher, a catalog.Agent) []msg.Message {
	var inherited []msg.Message
	n, claim := delayLine(m.Reading, m.Selection), delayClaim(a)
	if n == 0 && a.Dialect == robotswasm.Bing && claim == catalog.Yes {
		n = delayLine(m.Reading, m.Reading.Select([]string{robotswasm.Star}))
		inherited = []msg.Message{msg.New("verdict.delay.inherited")}
	}
	if n == 0 {
		return nil
	}
	key := string(claim)
	switch {
	case claim != catalog.No && !ascii.IsDecimal(m.Reading.Value(n)):
		key = "invalid"
	case claim == catalog.Yes && a.Dialect == robotswasm.Bing:
		key = "bing"
	}
	said := msg.New("verdict.delay."+key, msg.Code("agent", a.Name), msg.Number("line", n), msg.Code("rule", m.Reading.Text(n)))
	return append([]msg.Message{said.See("extensions#crawl-delay")}, inherited...)
}

// cleanParam says what Yandex's Clean-param lines, which count wherever they
// stand in the file, do to the URL.
func (v *Verdict) cleanParam() []msg.Message {
	if v.Agent.Dialect != robotswasm.Yandex {
		return nil
	}
	r := v.Matcher.Reading
	path, query, _ := strings.Cut(v.URL.Path, "?")
	pairs, dropped := strings.Split(query, "&"), map[string]bool{}
	for _, pair := range pairs {
		dropped[paramName(pair)] = false
	}
	var all, applying []int
	for n := 1; n <= len(r.Lines); n++ {
		if isField(r, n, "clean-param") {
			all = append(all, n)
			if markParams(r.Value(n), path, dropped) {
				applying = append(applying, n)
			}
		}
	}
	if all == nil {
		return nil
	}
	key, lines := "verdict.clean.folds", applying
	if applying == nil {
		key, lines = "verdict.clean.unused", all
	} else if !v.Allowed {
		key = "verdict.clean.yields"
	}
	if kept := slices.DeleteFunc(pairs, func(pair string) bool { return dropped[paramName(pair)] }); len(kept) > 0 {
		path += "?" + strings.Join(kept, "&")
	}
	return []msg.Message{msg.New(key, msg.Number("line", lines[0]), msg.Code("rule", r.Text(lines[0])),
		msg.Numbers("lines", lines[:min(len(lines), maxListed)]...), msg.Code("path", path)).See("extensions#clean-param")}
}

func paramName(pair string) string {
	name, _, _ := strings.Cut(pair, "=")
	return name
}

// markParams reads "p0[&p1…] [path-prefix]" and, if it covers path, marks the
// keys of dropped that it lists. It reports whether it marked any.
func markParams(value, path string, dropped map[string]bool) (marked bool) {
	if len(value) > maxCleanParamBytes {
		return false
	}
	names, prefix, _ := strings.Cut(strings.ReplaceAll(value, "\t", " "), " ")
	if rule := (robotswasm.Rule{Pattern: robotswasm.EscapePattern(strings.TrimLeft(prefix, " "))}); !rule.Matches(path) {
		return false
	}
	for name := range strings.SplitSeq(robotswasm.EscapePattern(names), "&") {
		if _, inURL := dropped[name]; inURL && name != "" {
			dropped[name], marked = true, true
		}
	}
	return marked
}
