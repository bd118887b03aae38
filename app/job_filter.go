//go:build js

package app

import (
	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/robotswasm/job"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
)

func (r *jobRunner) filters(layout jobLayout) ui.UI {
	option := func(value, text, chosen string) ui.UI {
		return ui.Option().DataSet("value", value).Selected(value == chosen).Text(text)
	}
	chosen := string(r.query.Verdict)
	fields := []ui.UI{
		field(r.id("filter"), "job.filter", textInput(r.id("filter")).Type("search").Dir("auto").OnInput(r.onFilterText)),
		field(r.id("show"), "job.show", ui.Select().ID(r.id("show")).OnChange(r.onFilterVerdict).Body(
			option("", printer.T("job.all"), chosen),
			option(string(verdict.Blocked), printer.T(layout.blocked), chosen),
			option(string(verdict.Allowed), printer.T(layout.allowed), chosen),
		)),
	}
	if len(r.report.Agents) > 1 {
		options := []ui.UI{option("", printer.T("job.all"), r.query.Agent)}
		for _, name := range r.report.Agents {
			options = append(options, option(name, jobAgent(name), r.query.Agent))
		}
		fields = append(fields, field(r.id("only"), "job.crawler", ui.Select().ID(r.id("only")).OnChange(r.onFilterAgent).Body(options...)))
	}
	return ui.Div().Body(
		ui.Div().Class("fields").Body(fields...),
		ui.P().Class("note").Hidden(r.query.Line == 0).Body(
			ui.Span().Body(say("job.only-line", msg.Number("line", r.query.Line))...),
			button(r.id("any-line"), "job.any-line", r.onFilterRule).Class("quiet"),
		),
	)
}

func chosenOption(ctx ui.Context) string {
	return dataOf(ctx.JSSrc().Get("selectedOptions").Index(0), "value")
}

func (r *jobRunner) refilter(change func(*job.Filter)) {
	filter := r.query.Filter
	change(&filter)
	r.ask(job.Query{Filter: filter})
}

func (r *jobRunner) onFilterText(ctx ui.Context, _ ui.Event) {
	r.refilter(func(f *job.Filter) { f.Text = valueOf(ctx) })
}

func (r *jobRunner) onFilterVerdict(ctx ui.Context, _ ui.Event) {
	r.refilter(func(f *job.Filter) { f.Verdict = verdict.Tone(chosenOption(ctx)) })
}

func (r *jobRunner) onFilterAgent(ctx ui.Context, _ ui.Event) {
	r.refilter(func(f *job.Filter) { f.Agent = chosenOption(ctx) })
}

// onFilterRule shows the rows of the rule that a button names, or all if it names none.
func (r *jobRunner) onFilterRule(ctx ui.Context, _ ui.Event) {
	r.ask(job.Query{Filter: job.Filter{Agent: dataOf(ctx.JSSrc(), "agent"), Line: numberOf(ctx, "rule")}})
	box := ui.Window().GetElementByID(r.id("filter"))
	box.Set("value", "")
	box.Call("scrollIntoView", map[string]any{"block": "center"})
}

func (r *jobRunner) pager() ui.UI {
	from, matches := r.shown.Page*job.PageRows, r.page.Matches
	to := min(from+job.PageRows, matches)
	place := msg.New("job.rows", msg.Count("from", from+1), msg.Count("to", to), msg.Count("total", matches))
	if matches == 0 {
		place = msg.New("job.no-rows")
	}
	download := "job.download"
	if r.saving {
		download = "job.working"
	} else if matches < r.report.Rows {
		download = "job.download-filtered"
	}
	return ui.Div().Class("actions pager").Body(
		ui.Span().ID(r.id("place")).Role("status").Text(printer.Text(place)),
		ui.Span().Class("actions").Hidden(matches <= job.PageRows).Body(
			button(r.id("previous"), "job.previous", r.onTurn).DataSet("step", -1).Disabled(from == 0),
			button(r.id("next"), "job.next", r.onTurn).DataSet("step", 1).Disabled(to == matches),
		),
		button(r.id("download"), download, r.onDownload).Disabled(matches == 0 || r.saving),
	)
}

func (r *jobRunner) onTurn(ctx ui.Context, _ ui.Event) {
	r.ask(job.Query{Filter: r.shown.Filter, Page: max(0, r.shown.Page+numberOf(ctx, "step"))})
}
