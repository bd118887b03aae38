package policy

import (
	"strings"

	"darban/robotswasm"
)

// allDialects are the readings that an edit must not disturb.
var allDialects = [...]robotswasm.Dialect{robotswasm.Google, robotswasm.RFC9309, robotswasm.Bing, robotswasm.Yandex}

// draft is a file with changes to some of its lines. All other bytes are kept.
type draft struct {
	*robotswasm.Reading // Google's, which finds the most in a line
	eol                 string
	// replaced holds new texts by line. An empty one removes the line.
	replaced map[int]string
	inserted map[int][]string // below each line
}

func newDraft(f *robotswasm.File) *draft {
	return &draft{Reading: f.As(robotswasm.Google), eol: f.LineEnding(), replaced: map[int]string{}, inserted: map[int][]string{}}
}

func (d *draft) commentOut(n int) { d.replaced[n] = "# " + d.Line(n).In(d.Source) }

// remove drops line n, all but its comment.
func (d *draft) remove(n int) { d.replaced[n] = d.comment(n) }

// comment returns the comment of line n as its author sees it. The parser
// misses one behind a NUL or past its line cap.
func (d *draft) comment(n int) string {
	text := d.Line(n).In(d.Source)
	if at := strings.IndexByte(text, '#'); at >= 0 {
		return text[at:]
	}
	return ""
}

// gone reports whether line n has been removed whole.
func (d *draft) gone(n int) bool {
	text, ok := d.replaced[n]
	return ok && text == ""
}

func (d *draft) String() string {
	if len(d.Lines) == 0 {
		return d.Source
	}
	out := append(make([]byte, 0, len(d.Source)), d.Source[:d.Lines[0].Start]...)
	for i, line := range d.Lines {
		n, ending := i+1, d.Source[line.End:]
		if n < len(d.Lines) {
			ending = d.Source[line.End:d.Lines[n].Start]
		} else if ending == "" {
			ending = d.eol
		}
		if text, ok := d.replaced[n]; !ok {
			out = appendLine(out, line.In(d.Source), ending)
		} else if text != "" {
			out = appendLine(out, text, ending)
		}
		for _, text := range d.inserted[n] {
			out = appendLine(out, text, d.eol)
		}
	}
	return string(out)
}

// appendLine keeps an empty line that ends in LF from merging with a CR above it.
func appendLine(out []byte, text, ending string) []byte {
	if text == "" && ending == "\n" && len(out) > 0 && out[len(out)-1] == '\r' {
		out = append(out, '\n')
	}
	return append(append(out, text...), ending...)
}

// newGroup is a group to be added at the end of a file.
type newGroup struct {
	tokens, lines []string
}

// groupEnd closes a group that has no rule. An empty Disallow would not do:
// Yandex reads it as "Allow: /".
const groupEnd = "Allow: # ends the group above"

// appendGroups adds groups below a file whose last line is ended.
func appendGroups(f *robotswasm.File, eol string, groups []newGroup) *robotswasm.File {
	if len(groups) == 0 {
		return f
	}
	out, lines := []byte(f.Source()), f.As(robotswasm.Google).Lines
	needsGap := len(lines) > 0 && lines[len(lines)-1].Kind != robotswasm.Blank
	if endsInOpenRun(f) {
		out, needsGap = appendLine(out, groupEnd, eol), true
	}
	for _, group := range groups {
		if needsGap {
			out = appendLine(out, "", eol)
		}
		for _, token := range group.tokens {
			out = appendLine(out, "User-agent: "+token, eol)
		}
		for _, line := range group.lines {
			out = appendLine(out, line, eol)
		}
		needsGap = true
	}
	return robotswasm.Parse(string(out))
}

// endsInOpenRun reports whether, in any dialect, the last group has no rule.
func endsInOpenRun(f *robotswasm.File) bool {
	for _, d := range allDialects {
		if r := f.As(d); len(r.Groups) > 0 && !HasRule(r, r.Groups[len(r.Groups)-1]) {
			return true
		}
	}
	return false
}

// HasRule reports whether a group holds an Allow or Disallow line, even an empty one.
func HasRule(r *robotswasm.Reading, g robotswasm.Group) bool {
	for n := g.LastAgent + 1; n <= g.Last; n++ {
		if r.Line(n).Kind.IsRule() {
			return true
		}
	}
	return false
}
