//go:build js

package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/robotswasm/msg"
)

// maxOpenProblems is how many problems are shown before the rest fold away.
const maxOpenProblems = 3

// jobLayout is what sets one tab's result apart.
type jobLayout struct {
	// blocked and allowed are the keys that name the two kinds of row.
	blocked, allowed string
	// summary may be nil. It and rows are called only when there is a report.
	summary, rows func() ui.UI
}

func (r *jobRunner) render(layout jobLayout) ui.UI {
	return ui.Div().ID(r.id("result")).Class("job").DataSet("state", string(r.state)).Body(
		ui.Div().Class("job-progress").Hidden(r.state != jobRunning).Body(
			ui.Label().For(r.id("progress")).Text(printer.T("job.working")),
			ui.Progress().ID(r.id("progress")).Max(1),
			button(r.id("cancel"), "job.cancel", r.onCancel),
		),
		ui.Div().ID(r.id("status")).Role("status").Body(r.status()...),
		r.details(layout),
	)
}

func (r *jobRunner) status() []ui.UI {
	switch {
	case r.state == jobCancelled, r.state == jobFailed:
		parts := append(say("job."+string(r.state)), ui.Text(" "), button(r.id("retry"), "job.retry", r.onRetry))
		return []ui.UI{ui.P().Class("note warning").Body(parts...)}
	case r.report == nil:
		return nil
	}
	var parts []ui.UI
	if r.report.Headline.Key != "" {
		parts = append(parts, ui.P().Class("job-headline").DataSet("tone", string(r.report.Tone)).Body(words(r.report.Headline)...))
	}
	open := min(len(r.report.Problems), maxOpenProblems)
	parts = append(parts, paragraphs(r.report.Problems[:open], "note error")...)
	if rest := r.report.Problems[open:]; len(rest) > 0 {
		title := ui.Summary().Body(say("job.more-problems", msg.Count("count", len(rest)))...)
		parts = append(parts, ui.Details().Body(title, ui.Div().Body(paragraphs(rest, "note error")...)))
	}
	return append(parts, paragraphs(r.report.Warnings, "note warning")...)
}

func (r *jobRunner) details(layout jobLayout) ui.UI {
	details := ui.Div().Class("job-details")
	if r.report == nil || r.report.Headline.Key == "" {
		return details
	}
	if r.state == jobRunning {
		details = details.Attr("inert", true)
	}
	summary, table := ui.UI(ui.Div()), ui.Div()
	if layout.summary != nil {
		summary = layout.summary()
	}
	if r.report.Rows > 0 {
		table = table.Body(r.filters(layout), ui.Div().ID(r.id("rows")).Aria("busy", strconv.FormatBool(r.asking)).Body(layout.rows()), r.pager())
	}
	return details.Body(summary, table, ui.Div().Body(paragraphs(r.report.Notes, "muted job-note")...))
}
