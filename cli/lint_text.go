package cli

import (
	"fmt"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/lint"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
)

// rowFindings writes JSON Lines or CSV.
type rowFindings struct {
	s    *session
	rows *table.Writer
}

func (w rowFindings) write(name string, _ *robotswasm.File, f *lint.Finding) {
	w.rows.String(name).String(f.Check.Name).String(f.Severity.String()).Int(f.Line).Int(int(f.Span.Start)).
		String(w.s.Text(f.Message())).Int(int(f.Span.End - f.Span.Start)).Bool(f.Edit != nil).Int(f.More).String(guidePath(w.s.Lang, f.Check))
	_ = w.rows.End() // the session reports a failed write
}

func (rowFindings) close() error { return nil }

// guidePath returns a check's chapter below the site's root. English has no guide, and gets the Persian one.
func guidePath(lang i18n.Lang, check *lint.Check) string {
	if lang == i18n.English {
		lang = i18n.Persian
	}
	return "/" + lang.GuidePath(check.Guide)
}

// textFindings writes each finding above its line, with carets under the bytes at fault.
type textFindings struct {
	s       *session
	println func(string)
}

func (w textFindings) write(name string, file *robotswasm.File, f *lint.Finding) {
	before, at, after := f.Excerpt(file)
	w.println(fmt.Sprintf("%s:%d:%d: %s: %s [%s]", i18n.Visible(name), f.Line, columnAfter(f, before),
		w.s.Text(f.Severity.Word()), w.s.Text(f.Message()), f.Check.Name))
	const context = 60
	if len(before) > context {
		before = "…" + strings.TrimLeftFunc(before[len(before)-context:], func(r rune) bool { return r == utf8.RuneError })
	}
	before, at, after = shown(before), shown(i18n.Shorten(at, context)), shown(i18n.Shorten(after, context))
	number := strconv.Itoa(f.Line)
	w.println("  " + number + " | " + before + at + after)
	w.println("  " + strings.Repeat(" ", len(number)) + " | " + strings.Repeat(" ", uniseg.StringWidth(before)) + strings.Repeat("^", max(1, uniseg.StringWidth(at))))
}

func (textFindings) close() error { return nil }

// columnAfter counts characters from 1, as editors do: without the file's byte order mark.
func columnAfter(f *lint.Finding, before string) int {
	if f.Line == 1 {
		before = strings.TrimPrefix(before, robotswasm.BOM)
	}
	return utf8.RuneCountInString(before) + 1
}

// shown is i18n.Visible, with a tab as the space that it is to a crawler.
func shown(text string) string { return i18n.Visible(strings.ReplaceAll(text, "\t", " ")) }

// showRepair writes what a repair changes, and for whom, to standard error.
func (s *session) showRepair(name string, repair *lint.Repair) {
	const longest = 200
	hunks := repair.Hunks()
	s.note(msg.New("cli.lint.repaired", msg.Code("file", name), msg.Count("count", len(hunks))))
	for _, hunk := range hunks[:min(len(hunks), lint.MaxRepeats)] {
		for i, lines := range [...][]string{hunk.Removed, hunk.Added} {
			for _, line := range lines[:min(len(lines), lint.MaxRepeats)] {
				s.remark(fmt.Sprintf("  %d %c %s", hunk.Line, "-+"[i], shown(i18n.Shorten(line, longest))))
			}
		}
	}
	if more := len(hunks) - lint.MaxRepeats; more > 0 {
		s.note(msg.New("lint.hunks.more", msg.Count("count", more)))
	}
	s.noteAll(repair.Access())
}
