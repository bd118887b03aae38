package lint_test

import (
	"fmt"
	"strings"
	"testing"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/lint"
	"darban/web/messages"
)

func summary(r *lint.Report) string {
	var found []string
	for _, f := range r.Findings {
		found = append(found, fmt.Sprint(f.Line, " ", f.Check.Name, " ", f.Severity))
	}
	return strings.Join(found, ", ")
}

func TestMistakes(t *testing.T) {
	for _, c := range mistakes() {
		f := robotswasm.Parse(c.src)
		if got := summary(lint.Lint(f)); got != c.want {
			t.Errorf("%.100q gives %q, want %q", c.src, got, c.want)
		}
		if c.fixed == "" {
			c.fixed = c.src
		}
		if got := lint.Fix(f).After.Source(); got != c.fixed {
			t.Errorf("%.100q is repaired as %.100q, want %.100q", c.src, got, c.fixed)
		}
	}
}

func TestCorrectFilesRaiseNoAlarm(t *testing.T) {
	for _, src := range correctFiles() {
		if r := lint.Lint(robotswasm.Parse(src)); !r.Clean() {
			t.Errorf("%q gives %s", src, summary(r))
		}
	}
}

func TestEveryFindingIsWorded(t *testing.T) {
	for _, lang := range i18n.Langs {
		p := messages.Printer(lang)
		for _, c := range mistakes() {
			f := robotswasm.Parse(c.src)
			sentences := lint.Fix(f).Access()
			for _, found := range lint.Lint(f).Findings {
				sentences = append(sentences, found.Message())
			}
			for _, m := range sentences {
				if text := p.Text(m); strings.Contains(text, "lint.") || strings.Contains(text, "{") {
					t.Errorf("%s: %.60q is worded as %s", lang, c.src, text)
				}
			}
		}
	}
}

func TestHiddenAgentNamesItsVictim(t *testing.T) {
	p, src := messages.Printer(i18n.English), cart+"\n\u200FUser-agent: GPTBot\nDisallow: /\n"
	f := robotswasm.Parse(src)
	found := lint.Lint(f).Findings[0]
	if text := p.Text(found.Message()); found.Span.In(src) != "\u200F" || !strings.Contains(text, "closes the whole site to Googlebot") {
		t.Errorf("the finding covers %q and says %s", found.Span.In(src), text)
	}
	if text := p.Text(lint.Apply(f, found.Edit).Access()[0]); !strings.Contains(text, "Googlebot") || !strings.Contains(text, "no longer closed") {
		t.Errorf("the repair says %s", text)
	}
}

func TestRepairDoesNotWakeAClosingRule(t *testing.T) {
	f := robotswasm.Parse(star + "\u200FDisallow: /\nDisallow: /cart/\u200F\n")
	if found := lint.Lint(f).Findings; found[0].Edit != nil || found[1].Edit == nil {
		t.Errorf("the repairs offered are %v and %v", found[0].Edit, found[1].Edit)
	}
	r := lint.Fix(f)
	if r.After.Source() != star+"\u200FDisallow: /\nDisallow: /cart/\n" || r.Withheld.Key != "lint.withheld.closes" {
		t.Errorf("got %q, withheld %q", r.After.Source(), r.Withheld.Key)
	}
}

func TestIgnoredCheckIsNotRepaired(t *testing.T) {
	f, ignored := robotswasm.Parse(rule("cart/")), lint.Named("no-leading-slash")
	if !lint.Lint(f, ignored).Clean() || lint.Fix(f, ignored).Changed() {
		t.Error("an ignored check was reported or repaired")
	}
}

func TestRepeatsAreFoldedAndAllRepaired(t *testing.T) {
	var src, want strings.Builder
	for i := range 500 {
		fmt.Fprintf(&src, "\u200FDisallow: /%d/\n", i)
		fmt.Fprintf(&want, "Disallow: /%d/\n", i)
	}
	f := robotswasm.Parse(star + src.String())
	r := lint.Lint(f)
	if last := r.Findings[len(r.Findings)-1]; len(r.Findings) != lint.MaxRepeats || last.More != 500-lint.MaxRepeats || r.Counts[lint.Error] != 500 {
		t.Errorf("%d findings, %d more, counts %v", len(r.Findings), last.More, r.Counts)
	}
	if repair := lint.Fix(f); repair.After.Source() != star+want.String() || len(repair.Hunks()) != 500 {
		t.Errorf("the repair has %d hunks", len(repair.Hunks()))
	}
}
