package lint

import (
	"darban/robotswasm/signals"
)

// checkSignals reports the AI signals' problems on the lines that have no other.
func (l *linter) checkSignals() {
	if !l.hasSignals {
		return
	}
	last, damaged := 0, false
	for _, p := range signals.Read(l.file).Problems {
		if p.Line != last {
			last, damaged = p.Line, l.flagged(p.Line)
		}
		if damaged {
			continue
		}
		s := spot{check: signalSpelling, severity: Note, line: p.Line, span: p.Span}
		for Checks[s.check].Name != p.Name {
			s.check++
		}
		for s.severity.String() != p.Severity {
			s.severity++
		}
		if p.Fix != "" {
			s.edit = &Edit{p.Span, p.Fix}
		}
		if found := l.count(s); found != nil {
			found.Detail = p.Message
		}
	}
}
