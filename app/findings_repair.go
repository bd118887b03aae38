//go:build js

package app

import (
	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/robotswasm/lint"
	"darban/robotswasm/msg"
)

// everyFinding stands for "fix all" where a finding's index is expected.
const everyFinding = -1

// offer is a repair as it is shown before it is made.
type offer struct {
	*lint.Repair
	finding int
	hunks   []lint.Hunk
	access  []msg.Message
}

func (f *findings) onFix(ctx ui.Context, _ ui.Event) {
	if i, ok := f.clicked(ctx); ok && f.report.Findings[i].Edit != nil {
		f.propose(i, lint.Apply(f.file, f.report.Findings[i].Edit))
	}
}

func (f *findings) onFixAll(ui.Context, ui.Event) {
	f.check()
	f.propose(everyFinding, lint.Fix(f.file))
}

func (f *findings) propose(finding int, repair *lint.Repair) {
	f.offer = &offer{Repair: repair, finding: finding}
	if repair.Changed() {
		f.offer.hunks, f.offer.access = repair.Hunks(), repair.Access()
	}
	focusLater(f.ctx, "repair")
}

func (f *findings) offerFor(finding int) ui.UI {
	o := f.offer
	if o == nil || o.finding != finding {
		return nil
	}
	return ui.Div().ID("repair").Class("repair").Role("group").TabIndex(-1).Aria("labelledby", "repair-title").Body(
		ui.P().ID("repair-title").Text(printer.T("findings.preview")),
		hunkLines(o.hunks),
		ui.Div().Body(paragraphs(o.access)...),
		ui.If(o.Withheld.Key != "", func() ui.UI { return warning(o.Withheld) }),
		ui.Div().Class("actions").Body(
			ui.If(o.Changed(), func() ui.UI { return button("repair-apply", "findings.apply", f.onApply).Class("primary") }),
			button("repair-cancel", "findings.cancel", f.onCancel),
		),
	)
}

func hunkLines(hunks []lint.Hunk) ui.UI {
	const mostShown = 30
	var rows []ui.UI
	for _, hunk := range hunks[:min(len(hunks), mostShown)] {
		for _, line := range hunk.Removed {
			rows = append(rows, ui.Del().DataSet("at", hunk.Line).Body(drawnLine(hunk.Line, line)))
		}
		for _, line := range hunk.Added[:min(len(hunk.Added), mostShown)] {
			rows = append(rows, ui.Ins().DataSet("at", hunk.Line).Body(drawnLine(hunk.Line, line)))
		}
	}
	return ui.Div().Body(
		ui.Div().Class("hunks").Dir("ltr").Body(rows...),
		ui.If(len(hunks) > mostShown, func() ui.UI {
			return ui.P().Class("muted").Body(say("lint.hunks.more", msg.Count("count", len(hunks)-mostShown))...)
		}),
	)
}

func (f *findings) onApply(ui.Context, ui.Event) {
	if f.check(); f.offer != nil {
		f.repaired, f.offer = f.offer.After, nil
		f.awaited = true
		page.Edit(f.repaired.Source())
	}
}

func (f *findings) OnUpdate(ui.Context) {
	if f.awaited {
		f.awaited = false
		focusLater(f.ctx, "repaired")
	}
}

func (f *findings) onCancel(ui.Context, ui.Event) {
	f.offer = nil
	focusLater(f.ctx, "findings")
}

// outcome follows a repair for as long as the file is as the repair left it.
func (f *findings) outcome() ui.UI {
	if f.repaired == nil || f.repaired.Source() != f.file.Source() {
		return nil
	}
	return ui.Div().ID("repaired").Class("note").TabIndex(-1).Body(
		paragraph(msg.New("findings.repaired").See("wordpress#publish")),
		ui.Div().Class("actions").Body(
			button("repaired-download", "findings.download", onDownloadFile),
			button("repaired-copy", "findings.copy", onCopyFile),
			button("repaired-undo", "findings.undo", f.onUndo),
		),
	)
}

func (f *findings) onUndo(ui.Context, ui.Event) {
	page.Bridge("sheet").Call("undo")
	focusLater(f.ctx, "findings")
}
