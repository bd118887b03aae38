package signals_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/signals"
	"darban/web/messages"
)

const (
	star     = "User-agent: *\n"
	training = "User-agent: __usage_ai-training\n"
)

// problems are written "line name fix".
var problemCases = []struct {
	name, src string
	want      []string
}{
	{"Cloudflare's line", star + "Content-signal: search=yes,ai-train=no, use=reference\nAllow: /", nil},
	{"usage with a path and a parameter", star + "Content-Usage: train-ai=n\nContent-Usage: /open/ train-ai=y;x=1, search=y", nil},
	{"global licence", "License: https://a.example/l.xml\n" + star + "Disallow:", nil},
	{"shared on purpose", "User-agent: GPTBot\n" + training + "Disallow: /", nil},
	{"exception for one crawler", star + "Content-Signal: ai-train=no\nAllow: /\nUser-agent: a\nContent-Signal: ai-train=yes", nil},
	{"agreeing exception", star + "Content-Signal: ai-train=no\nContent-Signal: /press/ ai-train=yes\nAllow: /\n" +
		training + "Disallow: /\nAllow: /press/", nil},
	{"key", star + "Content-Signals: search=yes\nLicence: https://a.example/",
		[]string{"2 signal-spelling Content-Signal", "3 signal-spelling License"}},
	{"token", "User-agent: _usage_ai_training\nDisallow: /", []string{"1 signal-spelling __usage_ai-training"}},
	{"token as a key", star + "__usage_ai-training: no", []string{"2 signal-placement"}},
	{"usage's words in a signal", star + "Content-Signal: train-ai=n", []string{"2 signal-spelling ai-train", "2 signal-value no"}},
	{"signal's words in a usage", star + "Content-Usage: ai-train=n, search=yes", []string{"2 signal-spelling train-ai", "2 signal-value y"}},
	{"upper case in a dictionary", star + "Content-Usage: Train-AI=n", []string{"2 signal-spelling train-ai"}},
	{"retired key", star + "Content-Usage: tdm=n", []string{"2 signal-spelling"}},
	{"unknown words", star + "Content-Signal: foo=no, search=maybe, use=all", []string{"2 signal-spelling", "2 signal-value", "2 signal-value"}},
	{"no comma", star + "Content-Signal: search=yes ai-train=no", []string{"2 signal-value"}},
	{"Arabic comma", star + "Content-Signal: search=yes،ai-train=no", []string{"2 signal-value"}},
	{"no value", star + "Content-Usage:", []string{"2 signal-value"}},
	{"above the groups", "Content-Signal: ai-train=no\n" + star, []string{"1 signal-placement"}},
	{"joins the star group", star + "Crawl-delay: 1\n\n" + training + "Disallow: /", []string{"4 signal-placement"}},
	{"no rule", star + "Disallow:\n" + training, []string{"3 signal-value"}},
	{"relative licence", "License: /l.xml", []string{"1 signal-value"}},
	{"appended licence", star + "Disallow:\nUser-agent: a\nDisallow: /\n\nLicense: https://a.example/l.xml", []string{"6 signal-placement"}},
	{"signal against usage", star + "Content-Signal: ai-train=no\nContent-Usage: train-ai=y", []string{"3 signal-contradiction"}},
	{"signal against the group", star + "Content-Signal: ai-train=yes\nAllow: /\n" + training + "Disallow: /", []string{"2 signal-contradiction"}},
	{"group consents by silence", star + "Content-Usage: train-ai=n\nAllow: /\n" + training + "Disallow: /a/", []string{"2 signal-contradiction"}},
	{"within a line", star + "Content-Usage: search=y, search=n", []string{"2 signal-contradiction"}},
}

func TestProblems(t *testing.T) {
	english := messages.Printer(i18n.English)
	for _, c := range problemCases {
		var got []string
		for _, p := range signals.Read(robotswasm.Parse(c.src)).Problems {
			got = append(got, strings.TrimSpace(fmt.Sprint(p.Line, " ", p.Name, " ", p.Fix)))
			wantWorded(t, english, p.Message)
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func wantWorded(t *testing.T, p *i18n.Printer, m msg.Message) {
	t.Helper()
	if text := p.Text(m); strings.Contains(text, "signals.") || strings.Contains(text, "{") {
		t.Errorf("%s is worded %q", m.Key, text)
	}
}

func TestMeanings(t *testing.T) {
	english := messages.Printer(i18n.English)
	for src, want := range map[string]string{
		star + "Content-Signal: search=yes, ai-train=no": "of the whole site: yes to search, no to AI training.",
		"User-agent: a\nContent-Usage: /b/ ai-use=n":     "Tells the a group, of /b/: no to use in AI answers.",
		training + "Disallow: /":                         "nothing on the site",
		training + "Disallow: /a":                        "(lines 2)",
		training + "Allow: /":                            "Says yes",
		"License: https://a.example/l":                   "every group",
		star + "License: https://a.example/l":            "* group alone",
		star + "Disallow: /":                             "",
		star + "Content-Usage: search=y, Train-AI=n":     "",
	} {
		got := ""
		for _, s := range signals.Read(robotswasm.Parse(src)).Signals {
			got += english.Text(s.Meaning)
			wantWorded(t, english, s.Kind.Adoption())
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%q means %q, want %q", src, got, want)
		}
	}
}

func FuzzSpansLieOnTheirLines(f *testing.F) {
	for _, c := range problemCases {
		f.Add(c.src)
	}
	f.Fuzz(func(t *testing.T, src string) {
		file := robotswasm.Parse(src)
		for _, p := range signals.Read(file).Problems {
			if line := file.As(robotswasm.Google).Line(p.Line); p.Span.Start < line.Start || p.Span.End > line.End || p.Span.Start > p.Span.End {
				t.Errorf("%+v is outside %+v", p, line.Span)
			}
		}
	})
}
