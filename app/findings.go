//go:build js

package app

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/robotswasm"
	"darban/robotswasm/lint"
	"darban/robotswasm/msg"
)

// findings is the file's check-up, with its repairs.
type findings struct {
	ui.Compo
	Sheet page.Sheet

	// ctx outlives the context of a button that its own click removes.
	ctx ui.Context
	// report is of file, which lags Sheet.File only until the next Render.
	file   *robotswasm.File
	report *lint.Report
	// offer is the repair that awaits a yes.
	offer *offer
	// repaired is the file that the last repair gave. It is awaited until it
	// comes back in a Sheet.
	repaired *robotswasm.File
	awaited  bool
}

var severityTones = [...]string{lint.Note: "", lint.Warning: "warn", lint.Error: "bad"}

func (f *findings) OnMount(ctx ui.Context) {
	f.ctx = ctx
	lendParser()
}

func (f *findings) check() {
	if f.file == f.Sheet.File {
		return
	}
	f.file, f.offer, f.report = f.Sheet.File, nil, &lint.Report{}
	if len(f.file.Source()) <= robotswasm.MaxFileBytes {
		f.report = lint.Lint(f.file)
		slices.SortStableFunc(f.report.Findings, func(a, b lint.Finding) int { return cmp.Compare(b.Severity, a.Severity) })
	}
	worst := make([]byte, len(f.report.Worst))
	for i, severity := range f.report.Worst {
		worst[i] = byte(severity)
	}
	page.Bridge("editor").Call("flag", page.ToBytes(string(worst)))
	// On a phone the findings lie a screen below the verdict that they may explain.
	ui.Window().GetElementByID("to-findings").Set("hidden", f.report.Counts[lint.Error] == 0)
}

func (f *findings) Render() ui.UI {
	f.check()
	items := make([]ui.UI, len(f.report.Findings))
	for i := range items {
		items[i] = f.item(i)
	}
	// Each part keeps its place even when empty, since go-app compares children by position.
	return ui.Section().ID("findings").Class("findings card").TabIndex(-1).Aria("labelledby", "findings-title").Body(
		ui.Div().Class("findings-head").Body(
			ui.H2().ID("findings-title").Text(printer.T("findings.title")),
			ui.P().ID("findings-summary").Role("status").Body(f.summary()...),
			ui.If(f.report.Repairable, func() ui.UI {
				return button("fix-all", "findings.fix-all", f.onFixAll).Class("primary")
			}),
		),
		ui.Div().Body(f.outcome(), f.offerFor(everyFinding)),
		ui.Ul().Body(items...),
		ui.If(f.Sheet.Pasted, func() ui.UI { return ui.P().ID("findings-pasted").Class("muted").Body(say("findings.pasted")...) }),
	)
}

func (f *findings) summary() []ui.UI {
	if len(f.file.Source()) > robotswasm.MaxFileBytes {
		return words(robotswasm.ErrFileTooLarge)
	}
	var parts []ui.UI
	if strings.TrimSpace(f.file.Source()) == "" {
		parts = append(parts, ui.Span().Class("muted").Text(printer.T("findings.empty")))
	} else if f.report.Clean() {
		parts = append(parts, ui.Span().Class("badge good").Text(printer.T("findings.clean")))
	}
	for severity := lint.Error; severity >= lint.Note; severity-- {
		if n := f.report.Counts[severity]; n > 0 {
			parts = append(parts, ui.Span().Class("badge", severityTones[severity]).
				Text(printer.T("findings.count."+severity.String(), msg.Count("count", n))))
		}
	}
	return parts
}

func (f *findings) item(i int) ui.UI {
	found := &f.report.Findings[i]
	id := "finding-" + strconv.Itoa(i)
	before, at, after := found.Excerpt(f.file)
	return ui.Li().DataSet("check", found.Check.Name).DataSet("severity", found.Severity.String()).Body(
		ui.Div().Class("finding-head").Body(
			ui.Span().Class("badge", severityTones[found.Severity]).Text(printer.Text(found.Severity.Word())),
			ui.H3().ID(id).Body(words(found.Check.Title())...),
			ui.Button().Type("button").Class("quiet go-to").DataSet("index", i).Aria("describedby", id).
				Text(printer.T("line", msg.Number("line", found.Line))).OnClick(f.onGoTo),
			ui.If(found.Edit != nil, func() ui.UI {
				return ui.Button().Type("button").Class("fix").DataSet("index", i).Aria("describedby", id).
					Text(printer.T("findings.fix")).OnClick(f.onFix)
			}),
		),
		drawnLine(found.Line, before+at+after),
		paragraph(found.Detail),
		f.offerFor(i),
	)
}

// clicked returns the finding whose button was pressed, unless typing has since removed it.
func (f *findings) clicked(ctx ui.Context) (int, bool) {
	f.check()
	i := numberOf(ctx, "index")
	return i, i < len(f.report.Findings)
}

func (f *findings) onGoTo(ctx ui.Context, _ ui.Event) {
	if i, ok := f.clicked(ctx); ok {
		before, at, _ := f.report.Findings[i].Excerpt(f.file)
		page.Bridge("editor").Call("select", f.report.Findings[i].Line, page.ToBytes(before), page.ToBytes(at))
	}
}
