package robotswasm

import "strings"

// Rule is an Allow or Disallow line, ready to be matched.
type Rule struct {
	// Pattern is the value as it is compared: escaped, and without a final $.
	Pattern string
	// Line is the rule's line, counted from 1.
	Line int
	// Length is what the longest-match contest counts.
	Length int
	Allow  bool
	// Anchored is set when a final $ ties the pattern to the end of the path.
	Anchored bool
	// Implied is set for an Allow that the dialect reads into the line: the
	// folder of an allowed index.html, or the "/" of an empty Disallow.
	Implied bool
}

// Rules returns the rules of the given groups that can match, in file order.
func (r *Reading) Rules(groups []Group) []Rule {
	size := 0
	for _, g := range groups {
		size += g.Last - g.LastAgent
	}
	rules := make([]Rule, 0, size)
	for _, g := range groups {
		for n := g.LastAgent + 1; n <= g.Last; n++ {
			if kind := r.Line(n).Kind; kind.IsRule() {
				rules = dialects[r.Dialect].appendRules(rules, n, kind == Allow, r.Value(n))
			}
		}
	}
	return rules
}

func (h *habits) appendRules(rules []Rule, line int, allow bool, value string) []Rule {
	if value == "" {
		if !allow && h.emptyDisallowAllows {
			return h.appendImplied(rules, line, "/")
		}
		return rules
	}
	pattern := EscapePattern(value)
	rules = h.appendRule(rules, line, allow, pattern)
	if allow && h.indexRetry {
		if slash := strings.LastIndexByte(pattern, '/'); slash >= 0 && strings.HasPrefix(pattern[slash:], "/index.htm") {
			return h.appendImplied(rules, line, pattern[:slash+1]+"$")
		}
	}
	return rules
}

func (h *habits) appendImplied(rules []Rule, line int, pattern string) []Rule {
	rules = h.appendRule(rules, line, true, pattern)
	rules[len(rules)-1].Implied = true
	return rules
}

func (h *habits) appendRule(rules []Rule, line int, allow bool, pattern string) []Rule {
	// Filled in place: copying a struct that was just written stalls the processor.
	rules = append(rules, Rule{})
	rule := &rules[len(rules)-1]
	rule.Line, rule.Allow, rule.Length = line, allow, len(pattern)
	rule.Pattern, rule.Anchored = strings.CutSuffix(pattern, "$")
	if h.freeWildcards {
		rule.Length = len(rule.Pattern) - strings.Count(rule.Pattern, "*")
	}
	if h.decodes {
		decoded := string(appendDecoded(nil, rule.Pattern, true))
		// %2A and %24 stay escapes in the RFC's canonical form, three octets each.
		kept := strings.Count(pattern, "%2A") + strings.Count(pattern, "%24")
		rule.Length += len(decoded) - len(rule.Pattern) + 2*kept
		rule.Pattern = decoded
	}
	return rules
}

// Matches reports whether the rule applies to a path in the form that
// Matcher.Comparable gives. It never backtracks: the earliest place for each
// piece between wildcards leaves the most room for the pieces after it.
func (r *Rule) Matches(path string) bool {
	pattern := r.Pattern
	head := 0
	for ; head < len(pattern) && pattern[head] != '*'; head++ {
		if head == len(path) || path[head] != pattern[head] {
			return false
		}
	}
	if head == len(pattern) {
		return !r.Anchored || head == len(path)
	}
	pattern, path = pattern[head+1:], path[head:]
	for {
		end := indexFrom(pattern, 0, '*')
		piece := pattern[:end]
		if end == len(pattern) {
			if r.Anchored {
				return strings.HasSuffix(path, piece)
			}
			return strings.Contains(path, piece)
		}
		at := strings.Index(path, piece)
		if at < 0 {
			return false
		}
		pattern, path = pattern[end+1:], path[at+len(piece):]
	}
}

// rank orders rules by precedence, and 0 is no rule: the longest wins, then
// Allow, then the earliest line (RFC 9309 §2.2.2).
type rank uint64

const (
	lineMask  = 1<<31 - 1
	allowFlag = 1 << 31
)

func (r *Rule) rank() rank {
	k := rank(r.Length)<<32 | rank(lineMask-r.Line)
	if r.Allow {
		k |= allowFlag
	}
	return k
}

// Beats reports whether r wins over other when both match a path.
func (r *Rule) Beats(other *Rule) bool { return r.rank() > other.rank() }

func (k rank) decision() Decision {
	if k == 0 {
		return Decision{Allowed: true}
	}
	return Decision{Allowed: k&allowFlag != 0, Line: int(lineMask - k&lineMask)}
}
