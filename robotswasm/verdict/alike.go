package verdict

import (
	"slices"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
)

// readAlike reports whether the major crawlers' dialects find the same lines
// and groups in the file. They do in most, and reading a large one again in
// each dialect would slow every keystroke.
func readAlike(f *robotswasm.File) bool {
	r := f.As(robotswasm.Google)
	for i := range r.Lines {
		if line := &r.Lines[i]; line.Quirks != 0 || line.Kind == robotswasm.Disallow && line.Value.Start == line.Value.End {
			return false
		}
	}
	for _, g := range r.Groups {
		for n := g.First; n <= g.LastAgent; n++ {
			if r.Line(n).Kind != robotswasm.UserAgent {
				return false
			}
		}
	}
	return !f.Oversize()
}

// surelyAgrees reports whether another crawler has v's answer on a file that is
// readAlike, because it obeys the same groups and no rule there says otherwise.
func (v *Verdict) surelyAgrees(other catalog.Agent) bool {
	r := v.Matcher.Reading
	s := r.Select(other.Chain)
	return v.Status == OK && v.Agent.Dialect == robotswasm.Google && slices.Equal(s.Groups, v.Matcher.Groups) &&
		!slices.ContainsFunc(s.Lines, func(n int) bool { return !other.Dialect.Names(r.Value(n), s.Token) }) &&
		!slices.ContainsFunc(v.Matching, func(rule robotswasm.Rule) bool { return rule.Allow != v.Allowed })
}
