// Package lint finds what in a robots.txt does not do what its author probably
// meant, and repairs it where there is only one reasonable reading.
//
// Each line passes through stages that undo one kind of damage after another,
// so a later stage sees the line as it was meant. The groups are then judged
// as crawlers really read them.
package lint

import (
	"cmp"
	"slices"
	"strings"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/msg"
)

// MaxRepeats is how many findings of one check and severity a Report lists.
const MaxRepeats = 10

// Finding is one mistake.
type Finding struct {
	Check    *Check
	Severity Severity
	// Line counts from 1, and Span covers the bytes at fault.
	Line int
	Span robotswasm.Span
	// Detail gives the consequence and the remedy.
	Detail msg.Message
	// Edit is the repair, or nil when the mistake has no single reading.
	Edit *Edit
	// More counts the later findings like this one that the Report leaves out.
	// Detail says so.
	More int
}

// Message is the check's title followed by the Detail.
func (f *Finding) Message() msg.Message {
	return msg.New("lint.finding", msg.List("title", f.Check.Title()), msg.List("detail", f.Detail)).See(f.Check.Guide)
}

// Excerpt returns the finding's line of file in three parts, with the bytes at fault in the middle.
func (f *Finding) Excerpt(file *robotswasm.File) (before, at, after string) {
	src := file.Source()
	before, after = src[:f.Span.Start], src[f.Span.Start:]
	before = before[max(strings.LastIndexByte(before, '\n'), strings.LastIndexByte(before, '\r'))+1:]
	if end := strings.IndexAny(after, "\r\n"); end >= 0 {
		after = after[:end]
	}
	size := min(int(f.Span.End-f.Span.Start), len(after))
	return before, after[:size], after[size:]
}

func (f *Finding) add(sentence msg.Message) {
	f.Detail = msg.New("lint.and", msg.List("first", f.Detail), msg.List("second", sentence)).See(f.Check.Guide)
}

// Report is what Lint found.
type Report struct {
	// Findings are in file order, with repeats folded.
	Findings []Finding
	// Counts holds the number of findings by Severity, folded ones included.
	Counts [Error + 1]int
	// Worst holds the highest Severity on line n at index n-1. It may stop
	// short of the last line.
	Worst []Severity
	// Repairable is set when Fix has a repair to try.
	Repairable bool
}

// Clean reports whether there is no finding above a note.
func (r *Report) Clean() bool { return r.Counts[Warning]+r.Counts[Error] == 0 }

// Lint runs every check but those ignored.
func Lint(f *robotswasm.File, ignored ...*Check) *Report {
	l := run(f, ignored)
	slices.SortStableFunc(l.Findings, func(a, b Finding) int { return cmp.Compare(a.Span.Start, b.Span.Start) })
	l.withholdUnsafe()
	for i := len(l.Findings) - 1; i >= 0; i-- {
		found := &l.Findings[i]
		repeats := &l.repeats[slices.Index(Checks[:], *found.Check)][found.Severity]
		if found.More, *repeats = max(0, *repeats-MaxRepeats), 0; found.More > 0 {
			found.add(msg.New("lint.more", msg.Count("count", found.More)))
		}
	}
	l.Repairable = slices.ContainsFunc(l.Findings, func(f Finding) bool { return f.Edit != nil && f.Severity > Note })
	return &l.Report
}

type linter struct {
	Report
	file    *robotswasm.File
	src     string
	google  *robotswasm.Reading
	ignored [checkCount]bool
	repeats [checkCount][Error + 1]int
	// edits holds the repair of every finding above a note, folded or not.
	edits []*Edit

	groups *groupIndex
	// hiddenAgents lists the lines that were meant as User-agent and are not read so.
	hiddenAgents []int
	// explained marks a rule that closes the site through a mistake reported elsewhere.
	explained map[int]bool
	legacy    *legacyEncoding
	hosts     map[string]bool
	closed    []closure

	hasSignals    bool
	signalLetters []letterSet
	tokenLetters  []letterSet
}

func run(f *robotswasm.File, ignored []*Check) *linter {
	l := &linter{file: f, src: f.Source(), explained: map[int]bool{}}
	for i := range Checks {
		l.ignored[i] = slices.Contains(ignored, &Checks[i])
	}
	if l.checkKind() {
		l.google = f.As(robotswasm.Google)
		l.groups = newGroupIndex(l.google)
		l.checkLines()
		l.checkSize()
		l.checkGroups()
		l.checkContests()
		l.checkConsequences()
		l.checkDialects()
		l.checkSignals()
	}
	return l
}

// spot is a finding before it is worded.
type spot struct {
	check id
	// severity is zero for the check's own.
	severity Severity
	line     int
	span     robotswasm.Span
	edit     *Edit
}

// onLine returns a spot that covers the field on line n.
func (l *linter) onLine(check id, n int) spot {
	line := l.google.Line(n)
	return spot{check: check, line: n, span: robotswasm.Span{Start: line.Key.Start, End: line.Value.End}}
}

func (s spot) as(severity Severity) spot {
	s.severity = severity
	return s
}

// count records a finding, and returns it for wording unless it is ignored or folded.
func (l *linter) count(s spot) *Finding {
	if l.ignored[s.check] {
		return nil
	}
	check := &Checks[s.check]
	severity := cmp.Or(s.severity, check.Severity)
	l.Counts[severity]++
	if s.line > len(l.Worst) {
		l.Worst = append(l.Worst, make([]Severity, s.line-len(l.Worst))...)
	}
	l.Worst[s.line-1] = max(l.Worst[s.line-1], severity)
	if s.edit != nil && severity > Note {
		l.edits = append(l.edits, s.edit)
	}
	if l.repeats[s.check][severity]++; l.repeats[s.check][severity] > MaxRepeats {
		return nil
	}
	l.Findings = append(l.Findings, Finding{Check: check, Severity: severity, Line: s.line, Span: s.span, Edit: s.edit})
	return &l.Findings[len(l.Findings)-1]
}

// report records a finding whose detail is the check's message of this variant.
func (l *linter) report(s spot, variant string, args ...msg.Arg) {
	if found := l.count(s); found != nil {
		found.Detail = detail(s.check, variant, args...)
	}
}

// code quotes the file, briefly: a line may run to 16 KiB, and a report must stay short.
func code(name, text string) msg.Arg { return msg.Code(name, i18n.Shorten(text, 300)) }

func detail(check id, variant string, args ...msg.Arg) msg.Message {
	return msg.New("lint."+Checks[check].Name+"."+cmp.Or(variant, "text"), args...).See(Checks[check].Guide)
}

// flagged reports whether line n already has a finding above a note.
func (l *linter) flagged(n int) bool { return n > 0 && n <= len(l.Worst) && l.Worst[n-1] > Note }

func span(start, end int) robotswasm.Span {
	return robotswasm.Span{Start: int32(start), End: int32(end)}
}
