package lint

import (
	"strings"
	"unicode/utf8"

	"darban/robotswasm"
	"darban/robotswasm/msg"
)

// draft is a line on its way from what was written to what was meant.
type draft struct {
	n int
	// text is the line without its comment, with the repairs so far.
	text    string
	comment string
	// Line is Google's reading of text.
	robotswasm.Line
}

func (d *draft) set(text string) {
	d.text, d.Line = text, robotswasm.Line{}
	for _, d.Line = range robotswasm.Lines(text, robotswasm.Google) {
		break
	}
}

func (d *draft) key() string   { return d.Key.In(d.text) }
func (d *draft) value() string { return d.Value.In(d.text) }

// fault is what a stage found in a draft.
type fault struct {
	check    id
	variant  string
	severity Severity
	// found is the text at fault, and at is where it stands in the draft.
	found string
	at    int
	// hint is what the message proposes or names.
	hint string
	// fixed is the draft's text once repaired. Without canFix, the stages end here.
	fixed  string
	canFix bool
	// edit repairs more than this line.
	edit *Edit
}

// inValue returns a fault for the first found in the draft's value.
func (d *draft) inValue(check id, variant, found string) *fault {
	return &fault{check: check, variant: variant, found: found, at: int(d.Value.Start) + max(0, strings.Index(d.value(), found))}
}

// whole returns a fault that covers all of the draft's text.
func (d *draft) whole(check id, variant string) *fault {
	found := strings.TrimFunc(d.text, isBlank)
	return &fault{check: check, variant: variant, found: found, at: strings.Index(d.text, found)}
}

func (f *fault) as(severity Severity) *fault {
	f.severity = severity
	return f
}

func (f *fault) suggest(hint string) *fault {
	f.hint = hint
	return f
}

func (f *fault) fix(text string) *fault {
	f.fixed, f.canFix = text, true
	return f
}

// fixValue repairs the value. Several values become a line each.
func (l *linter) fixValue(f *fault, d *draft, values ...string) *fault {
	head := d.text[:d.Value.Start]
	return f.suggest(values[0]).fix(head + strings.Join(values, l.file.LineEnding()+head) + d.text[d.Value.End:])
}

// A stage looks for one kind of damage, and returns nil when there is none.
type stage func(*linter, *draft) *fault

// The stages, in the order in which damage is undone.
var (
	characterStages = []stage{
		(*linter).invalidBytes, (*linter).twiceEncoded, (*linter).replacementCharacters, (*linter).byteOrderMarks,
		(*linter).controls, (*linter).invisibles, (*linter).strayOrnaments, (*linter).oddSpaces, (*linter).shapedLetters,
		(*linter).lookAlikes,
	}
	keyStages  = []stage{(*linter).entities, (*linter).markup, (*linter).directive, (*linter).secondDirective}
	pathStages = []stage{
		(*linter).wrapping, (*linter).absoluteURL, (*linter).notFromRoot, (*linter).reversedPath, (*linter).regularExpression,
		(*linter).spaces, (*linter).leadingSlash, (*linter).escapes, (*linter).dollar, (*linter).fragment, (*linter).letters,
	}
	agentStages = []stage{(*linter).wrapping, (*linter).header, (*linter).agentList, (*linter).agentName}
	fieldStages = []stage{(*linter).field}
)

// step is a fault, with whether the draft was still the line as written.
type step struct {
	*fault
	exact bool
}

func (l *linter) checkLines() {
	lines := l.google.Lines
	if l.file.Oversize() && len(lines) > 0 && !strings.ContainsAny(l.src[robotswasm.DecidingBytes-1:][:2], "\r\n") {
		lines = lines[:len(lines)-1] // checkSize reports the line that is cut in two
	}
	d, steps := new(draft), []step(nil)
	for i := range lines {
		line := &lines[i]
		content := l.content(line)
		switch {
		case line.Quirks&robotswasm.Truncated != 0 && line.Comment == line.End:
			cut := int(line.Start) + robotswasm.GoogleLineBytes
			l.report(spot{check: longLine, line: i + 1, span: span(cut, cut+1)}, "")
		case !isPlain(l.src, line) && content.Start < content.End:
			d.n, d.comment = i+1, l.src[line.Comment:line.End]
			d.set(content.In(l.src))
			steps = l.diagnose(d, steps[:0])
			l.reportSteps(d, content, steps)
		}
	}
}

// content returns the line without its comment. The parser skips the start of a
// byte order mark even where that is the start of another character.
func (l *linter) content(line *robotswasm.Line) robotswasm.Span {
	content := robotswasm.Span{Start: line.Start, End: line.Comment}
	if line == l.google.Line(1) && int(line.Start) < len(robotswasm.BOM) && firstRune(l.src) != utf8.RuneError {
		content.Start = 0
	}
	return content
}

// diagnose takes the draft through the stages, and leaves it as it was meant.
func (l *linter) diagnose(d *draft, steps []step) []step {
	exact := true
	pass := func(stages []stage) bool {
		for _, look := range stages {
			f := look(l, d)
			if f == nil {
				continue
			}
			steps = append(steps, step{f, exact})
			if !f.canFix {
				return false
			}
			exact = false
			if d.set(f.fixed); int(d.End) < len(d.text) || isPlain(d.text, &d.Line) {
				return false
			}
		}
		return true
	}
	if hasOddCharacter(d.text) && !pass(characterStages) || d.Kind == robotswasm.Blank || !pass(keyStages) {
		return steps
	}
	switch {
	case d.Kind.IsRule() && d.value() != "":
		pass(pathStages)
	case d.Kind == robotswasm.UserAgent:
		pass(agentStages)
	default:
		pass(fieldStages)
	}
	return steps
}

// reportSteps reports a line's faults. Each repair includes those before it,
// so there is none after a fault that is ignored.
func (l *linter) reportSteps(meant *draft, content robotswasm.Span, steps []step) {
	if len(steps) == 0 {
		return
	}
	outcome, repairing := l.outcomeOf(meant, steps[len(steps)-1].fault), true
	for _, s := range steps {
		at := s.at
		if !s.exact {
			at = strings.Index(content.In(l.src), s.found)
		}
		where := spot{check: s.check, severity: s.severity, line: meant.n, span: content, edit: s.edit}
		if at += int(content.Start); at >= int(content.Start) {
			where.span = span(at, min(at+len(s.found), int(content.End)))
		}
		if where.severity == 0 {
			where.severity = min(Checks[s.check].Severity, outcome.severity())
		}
		if repairing = repairing && !l.ignored[s.check]; repairing && s.canFix && s.edit == nil {
			where.edit = &Edit{content, s.fixed}
		}
		if found := l.count(where); found != nil {
			found.Detail = detail(s.check, s.variant,
				code("found", s.found), code("hint", s.hint), msg.List("effect", l.effect(outcome, meant)))
		}
	}
}
