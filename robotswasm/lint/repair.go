package lint

import (
	"cmp"
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/msg"
)

// Edit puts Text in place of the bytes of Span.
type Edit struct {
	Span robotswasm.Span
	Text string
}

// Repair is a file after some repairs.
type Repair struct {
	Before, After *robotswasm.File
	// Withheld says why a repair was left out. Its Key is empty when none was.
	Withheld msg.Message
}

// Changed reports whether any repair was made.
func (r *Repair) Changed() bool { return r.Before.Source() != r.After.Source() }

// Apply makes the repair of one finding of f, unless that is unsafe.
func Apply(f *robotswasm.File, edit *Edit) *Repair {
	r := &Repair{Before: f, After: f}
	g := newGuard(f, closuresOf(f))
	if g.accept([]*Edit{edit}); g.result != nil {
		r.After = g.result
	}
	r.Withheld = g.objection
	return r
}

// maxRounds bounds Fix. One repair can uncover another, but real damage is only a few layers deep.
const maxRounds = 32

// Fix makes every safe repair of a warning or an error, until none is left.
// Notes are left alone, so a clean file comes back as it was.
func Fix(f *robotswasm.File, ignored ...*Check) *Repair {
	r := &Repair{Before: f, After: f}
	for range maxRounds {
		l := run(r.After, ignored)
		g := newGuard(r.After, l.closures())
		for edits := distinct(l.edits); len(edits) > 0 && g.result == nil; {
			var batch []*Edit
			batch, edits = disjoint(edits)
			g.accept(batch)
		}
		if r.Withheld = g.objection; g.result == nil {
			break
		}
		r.After = g.result
	}
	return r
}

// distinct returns the edits in file order, each once. Of a line's edits the
// last comes first, because it includes the others.
func distinct(edits []*Edit) []*Edit {
	slices.Reverse(edits)
	slices.SortStableFunc(edits, byStart)
	seen := make(map[*Edit]bool, len(edits))
	return slices.DeleteFunc(edits, func(e *Edit) bool {
		repeated := seen[e]
		seen[e] = true
		return repeated
	})
}

func byStart(a, b *Edit) int { return cmp.Compare(a.Span.Start, b.Span.Start) }

// disjoint splits edits in file order into some that do not touch, and the rest.
func disjoint(edits []*Edit) (batch, rest []*Edit) {
	end := int32(-1)
	for _, e := range edits {
		if e.Span.Start > end {
			batch, end = append(batch, e), e.Span.End
		} else {
			rest = append(rest, e)
		}
	}
	return batch, rest
}

func edited(src string, edits []*Edit) string {
	var out strings.Builder
	out.Grow(len(src))
	done := int32(0)
	for _, e := range edits {
		out.WriteString(src[done:e.Span.Start])
		out.WriteString(e.Text)
		done = e.Span.End
	}
	out.WriteString(src[done:])
	return out.String()
}

// maxTrialBytes bounds the text that one guard reads. Edits that it has not
// cleared by then are withheld.
const maxTrialBytes = 16 << 20

// guard lets through the edits that do not newly close the site to a search
// crawler, or push rules past the size limit.
type guard struct {
	file     *robotswasm.File
	closures []closure
	accepted []*Edit
	read     int
	// result is the file with the accepted edits, or nil when there are none.
	result    *robotswasm.File
	objection msg.Message
}

func newGuard(f *robotswasm.File, closures []closure) *guard {
	return &guard{file: f, closures: closures}
}

// accept takes all of edits if it can, and otherwise tries each half. Edits come in file order.
func (g *guard) accept(edits []*Edit) {
	if g.read > maxTrialBytes {
		return
	}
	trial := append(slices.Clip(g.accepted), edits...)
	after := robotswasm.Parse(edited(g.file.Source(), trial))
	g.read += max(len(after.Source()), 4096)
	objection := g.object(after)
	if objection.Key == "" {
		g.accepted, g.result = trial, after
		return
	}
	if len(edits) == 1 || g.read > maxTrialBytes {
		g.objection = objection
		return
	}
	g.accept(edits[:len(edits)/2])
	g.accept(edits[len(edits)/2:])
}

// object counts a site as closed even when an Allow is left, as WordPress's
// for admin-ajax.php always is.
func (g *guard) object(after *robotswasm.File) msg.Message {
	if after.Oversize() && !g.file.Oversize() {
		return msg.New("lint.withheld.size").See(Checks[tooLarge].Guide)
	}
	var names []string
	for _, now := range closuresOf(after) {
		if !slices.ContainsFunc(g.closures, func(was closure) bool { return was.crawler == now.crawler && (was.total || !now.total) }) {
			names = append(names, now.crawler.Token)
		}
	}
	if names != nil {
		return msg.New("lint.withheld.closes", someOf("closed", names)).See(Checks[siteClosed].Guide)
	}
	return msg.Message{}
}

// withholdUnsafe takes the Edit from a finding that could wake a closing rule,
// and says so, since its author may otherwise make the same repair by hand.
// Lint follows every keystroke, so on a large file it tries only the first;
// Apply and Fix try them all.
func (l *linter) withholdUnsafe() {
	const maxBytes = 256 << 10
	read := 0
	for i := 0; i < len(l.Findings) && read < maxBytes; i++ {
		found := &l.Findings[i]
		if found.Edit == nil || !mayClose(found.Edit.Text) {
			continue
		}
		g := newGuard(l.file, l.closures())
		g.accept([]*Edit{found.Edit})
		if read += g.read; g.result == nil {
			found.Edit = nil
			found.add(g.objection)
		}
	}
}

func mayClose(text string) bool {
	for _, line := range robotswasm.Lines(text, robotswasm.Google) {
		if line.Kind == robotswasm.UserAgent || line.Kind == robotswasm.Disallow && isCatchAll(line.Value.In(text)) {
			return true
		}
	}
	return false
}
