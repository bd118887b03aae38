package lint_test

import (
	"slices"
	"strings"
	"testing"

	"darban/i18n"
	"darban/internal/corpus"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/lint"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
	"darban/web/messages"
)

func TestKnownMistakesAreTold(t *testing.T) {
	p := messages.Printer(i18n.English)
	for _, c := range corpus.Cases(t, "cases/mistakes.jsonl") {
		f := robotswasm.Parse(c.Robots)
		u, err := robotswasm.ReadURL(c.URL)
		if err != nil {
			t.Fatal(err)
		}
		v, report := verdict.Ask(verdict.Question{File: f, Agent: catalog.Lookup(c.Agent).Agent(), URL: u}), lint.Lint(f)
		told := map[string]bool{
			"none":      report.Clean(),
			"finding":   slices.ContainsFunc(report.Findings, func(f lint.Finding) bool { return f.Line == c.Line && f.Severity > lint.Note }),
			"near-miss": slices.ContainsFunc(v.NearMisses(), func(m verdict.NearMiss) bool { return m.Line == c.Line }),
			"explanation": v.Line == c.Line &&
				slices.ContainsFunc(v.Reasons(), func(m msg.Message) bool { return strings.Contains(p.Text(m), "is shorter, with length") }),
		}
		if v.Allowed != c.Allowed || !told[c.Tells] {
			t.Errorf("%s: allowed is %v, and the %s is told: %v", c.Name, v.Allowed, c.Tells, told[c.Tells])
		}
	}
}

func TestPropertiesHoldOnRealFiles(t *testing.T) {
	for _, src := range corpus.RealSites(t) {
		holdsProperties(t, src)
	}
}
