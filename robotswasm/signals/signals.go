// Package signals reads the lines of a robots.txt that state how content may be
// used: __usage_ai-training, Content-Signal, Content-Usage and License. None of
// them changes whether a URL may be fetched.
package signals

import (
	"cmp"
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// Kind is a family of signals, under the name that a file gives it.
type Kind string

// The kinds.
const (
	Training      Kind = "__usage_ai-training"
	ContentSignal Kind = "Content-Signal"
	ContentUsage  Kind = "Content-Usage"
	License       Kind = "License"
)

// Kinds lists every kind, in the order in which they are shown.
var Kinds = []Kind{Training, ContentSignal, ContentUsage, License}

const guide = "ai-crawlers#signals"

// Adoption says what the kind is, and what is known of who honours it.
func (k Kind) Adoption() msg.Message {
	return msg.New("signals.adoption." + strings.ToLower(strings.TrimLeft(string(k), "_"))).See(guide)
}

// Signal is one line that states a preference or a licence.
type Signal struct {
	Kind Kind
	Line int
	// Meaning says what the line asks, and of whom.
	Meaning msg.Message
}

// AtLine puts a line's number before what is said of it.
func AtLine(n int, m msg.Message) msg.Message {
	return msg.New("policy.at-line", msg.Number("line", n), msg.List("text", m))
}

// Problem is a signal that does not say what its author meant.
type Problem struct {
	// Name is one of the constants below.
	Name string
	// Severity is "error", "warning" or "note".
	Severity string
	Line     int
	Span     robotswasm.Span
	Message  msg.Message
	// Fix, when it is not empty, is the text that should replace Span.
	Fix string
}

// The names of problems. They are stable.
const (
	Spelling      = "signal-spelling"
	Value         = "signal-value"
	Placement     = "signal-placement"
	Contradiction = "signal-contradiction"
)

// Report is all that a file signals. Both lists are in file order.
type Report struct {
	Signals  []Signal
	Problems []Problem
}

// Of returns the signals of one kind.
func (r *Report) Of(kind Kind) []Signal {
	return slices.DeleteFunc(slices.Clone(r.Signals), func(s Signal) bool { return s.Kind != kind })
}

// KindOf returns the kind of signal that a key or a User-agent token names or is
// a slip for, or "". Read reports on such lines, so no other check needs to.
func KindOf(word string) Kind {
	spellings := [...]struct {
		text string
		kind Kind
	}{
		{string(Training), Training}, {"usage-ai-train", Training},
		{string(ContentSignal), ContentSignal}, {string(ContentUsage), ContentUsage}, {string(License), License},
	}
	if i := catalog.Closest(word, len(spellings), func(i int) string { return spellings[i].text }); i >= 0 {
		return spellings[i].kind
	}
	return ""
}

type reader struct {
	Report
	*robotswasm.Reading
	// group holds the line being read, and is nil above the first group.
	group *robotswasm.Group
	// audience is the token that stands for group: * if it names *, else its first.
	audience   string
	statements []statement
}

// Read finds the signals in the part of a file that crawlers read. Groups are
// taken as Google and RFC 9309 form them.
func Read(f *robotswasm.File) *Report {
	r := &reader{Reading: f.As(robotswasm.Google)}
	next := 0
	for n := 1; n <= len(r.Lines); n++ {
		if next < len(r.Groups) && r.Groups[next].First == n {
			r.enter(&r.Groups[next])
			next++
		}
		switch r.Line(n).Kind {
		case robotswasm.Other:
			r.readField(n)
		case robotswasm.UserAgent:
			r.readAgent(n)
		}
	}
	r.findContradictions(r.readTraining(f))
	slices.SortStableFunc(r.Signals, func(a, b Signal) int { return cmp.Compare(a.Line, b.Line) })
	slices.SortStableFunc(r.Problems, func(a, b Problem) int { return cmp.Compare(a.Line, b.Line) })
	return &r.Report
}

func (r *reader) enter(g *robotswasm.Group) {
	r.group, r.audience = g, r.Value(g.First)
	for n := g.First; n <= g.LastAgent; n++ {
		if r.Line(n).Kind == robotswasm.UserAgent && r.Dialect.Names(r.Value(n), robotswasm.Star) {
			r.audience = robotswasm.Star
		}
	}
}

// addressees words whom the current group speaks to.
func (r *reader) addressees() msg.Arg {
	if r.group == nil || r.audience == robotswasm.Star {
		return msg.List("whom", msg.New("signals.whom.all"))
	}
	return msg.List("whom", msg.New("signals.whom.group", msg.Code("token", r.audience)))
}

func (r *reader) report(name, severity string, n int, span robotswasm.Span, m msg.Message) *Problem {
	r.Problems = append(r.Problems, Problem{Name: name, Severity: severity, Line: n, Span: span, Message: m.See(guide)})
	return &r.Problems[len(r.Problems)-1]
}

// respell reports text that has an obvious right form.
func (r *reader) respell(name string, n int, span robotswasm.Span, right string) {
	m := msg.New("signals.problem.spelling", msg.Code("wrong", span.In(r.Source)), msg.Code("right", right))
	r.report(name, "warning", n, span, m).Fix = right
}

func (r *reader) readField(n int) {
	span := r.Line(n).Key
	key := span.In(r.Source)
	switch kind := KindOf(key); {
	case kind == "":
	case kind == Training:
		r.report(Placement, "warning", n, span, msg.New("signals.problem.training-as-key"))
	case !strings.EqualFold(key, string(kind)):
		r.respell(Spelling, n, span, string(kind))
	case kind == License:
		r.readLicense(n)
	case r.group == nil:
		r.report(Placement, "warning", n, span, msg.New("signals.problem.outside-group", msg.Code("signal", string(kind))))
	default:
		r.readPreferences(n, kind)
	}
}

func (r *reader) readLicense(n int) {
	line, address := r.Line(n), r.Value(n)
	if u, err := robotswasm.ReadURL(address); err != nil || u.Scheme == "" || strings.ContainsAny(address, " \t") {
		r.report(Value, "warning", n, line.Value, msg.New("signals.problem.license-url"))
		return
	}
	key := "signals.license.global"
	if r.group != nil {
		key = "signals.license.group"
		if r.standsApart(n) {
			r.report(Placement, "warning", n, line.Key, msg.New("signals.problem.license-last-group", msg.Code("token", r.audience)))
		}
	}
	meaning := msg.New(key, msg.Code("url", address), msg.Code("token", r.audience))
	r.Signals = append(r.Signals, Signal{License, n, meaning})
}

// standsApart reports whether line n was appended below the last of several
// groups, as a Sitemap line is, and so was likely meant for the whole file.
func (r *reader) standsApart(n int) bool {
	if r.group.Last < len(r.Lines) || len(r.Groups) == 1 && r.audience == robotswasm.Star {
		return false
	}
	n--
	for r.Line(n).Kind == robotswasm.Comment {
		n--
	}
	return r.Line(n).Kind == robotswasm.Blank || r.Line(n).Kind == robotswasm.Sitemap
}
