//go:build js

package app

import (
	"strconv"
	"strings"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/robotswasm"
	"darban/robotswasm/job"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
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
			jobButton(r.id("cancel"), "job.cancel", r.onCancel),
		),
		ui.Div().ID(r.id("status")).Role("status").Body(r.status()...),
		r.details(layout),
	)
}

func (r *jobRunner) status() []ui.UI {
	switch {
	case r.state == jobCancelled, r.state == jobFailed:
		parts := append(say("job."+string(r.state)), ui.Text(" "), jobButton(r.id("retry"), "job.retry", r.onRetry))
		return []ui.UI{ui.P().Class("note warning").Body(parts...)}
	case r.report == nil:
		return nil
	}
	var parts []ui.UI
	if r.report.Headline.Key != "" {
		parts = append(parts, ui.P().Class("job-headline").DataSet("tone", string(r.report.Tone)).Body(words(r.report.Headline)...))
	}
	open := min(len(r.report.Problems), maxOpenProblems)
	parts = append(parts, jobNotes("note error", r.report.Problems[:open])...)
	if rest := r.report.Problems[open:]; len(rest) > 0 {
		title := ui.Summary().Body(say("job.more-problems", msg.Count("count", len(rest)))...)
		parts = append(parts, ui.Details().Body(title, ui.Div().Body(jobNotes("note error", rest)...)))
	}
	return append(parts, jobNotes("note warning", r.report.Warnings)...)
}

func jobNotes(class string, messages []msg.Message) (notes []ui.UI) {
	for _, m := range messages {
		notes = append(notes, ui.P().Class(class).Body(words(m)...))
	}
	return notes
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
	return details.Body(summary, table, ui.Div().Body(jobNotes("muted job-note", r.report.Notes)...))
}

func (r *jobRunner) filters(layout jobLayout) ui.UI {
	option := func(value, text, chosen string) ui.UI {
		return ui.Option().DataSet("value", value).Selected(value == chosen).Text(text)
	}
	chosen := string(r.query.Verdict)
	fields := []ui.UI{
		jobField(r.id("filter"), "job.filter", jobInput(r.id("filter")).Type("search").Dir("auto").OnInput(r.onFilterText)),
		jobField(r.id("show"), "job.show", ui.Select().ID(r.id("show")).OnChange(r.onFilterVerdict).Body(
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
		fields = append(fields, jobField(r.id("only"), "job.crawler", ui.Select().ID(r.id("only")).OnChange(r.onFilterAgent).Body(options...)))
	}
	return ui.Div().Body(
		ui.Div().Class("fields").Body(fields...),
		ui.P().Class("note").Hidden(r.query.Line == 0).Body(
			ui.Span().Body(say("job.only-line", msg.Number("line", r.query.Line))...),
			jobButton(r.id("any-line"), "job.any-line", r.onFilterRule).Class("quiet"),
		),
	)
}

// dataOf returns a data attribute, or "" when the element has none.
func dataOf(element ui.Value, name string) string {
	if value := element.Get("dataset").Get(name); value.Truthy() {
		return value.String()
	}
	return ""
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
	r.refilter(func(f *job.Filter) { f.Text = ctx.JSSrc().Get("value").String() })
}

func (r *jobRunner) onFilterVerdict(ctx ui.Context, _ ui.Event) {
	r.refilter(func(f *job.Filter) { f.Verdict = verdict.Tone(chosenOption(ctx)) })
}

func (r *jobRunner) onFilterAgent(ctx ui.Context, _ ui.Event) {
	r.refilter(func(f *job.Filter) { f.Agent = chosenOption(ctx) })
}

// onFilterRule shows the rows of the rule that a button names, or all if it names none.
func (r *jobRunner) onFilterRule(ctx ui.Context, _ ui.Event) {
	line, _ := strconv.Atoi(dataOf(ctx.JSSrc(), "rule"))
	r.ask(job.Query{Filter: job.Filter{Agent: dataOf(ctx.JSSrc(), "agent"), Line: line}})
	field := ui.Window().GetElementByID(r.id("filter"))
	field.Set("value", "")
	field.Call("scrollIntoView", map[string]any{"block": "center"})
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
			jobButton(r.id("previous"), "job.previous", r.onTurn).DataSet("step", -1).Disabled(from == 0),
			jobButton(r.id("next"), "job.next", r.onTurn).DataSet("step", 1).Disabled(to == matches),
		),
		jobButton(r.id("download"), download, r.onDownload).Disabled(matches == 0 || r.saving),
	)
}

func (r *jobRunner) onTurn(ctx ui.Context, _ ui.Event) {
	step, _ := strconv.Atoi(dataOf(ctx.JSSrc(), "step"))
	r.ask(job.Query{Filter: r.shown.Filter, Page: r.shown.Page + step})
}

// table draws the page's rows. The function words one row's verdict and lines.
func (r *jobRunner) table(answer func(job.Row) (key string, lines msg.Message)) ui.UI {
	var head, rows []ui.UI
	for _, key := range [...]string{"job.url", "job.crawler", "job.verdict", "job.decided-by"} {
		head = append(head, ui.Th().Scope("col").Text(printer.T(key)))
	}
	for _, row := range r.page.Rows {
		key, lines := answer(row)
		badge := "badge bad"
		if row.Allowed && r.report.Tone == verdict.Unusable {
			badge = "badge"
		} else if row.Allowed {
			badge = "badge good"
		}
		rows = append(rows, ui.Tr().DataSet("allowed", strconv.FormatBool(row.Allowed)).Body(
			ui.Td().Body(jobURL(row.URL)),
			ui.Td().Body(ui.Bdi().Text(jobAgent(row.Agent))),
			ui.Td().Body(ui.Span().Class(badge).Text(printer.T(key))),
			ui.Td().Class("muted").Text(printer.Text(lines)),
		))
	}
	return ui.Table().Class("job-table").Body(ui.THead().Body(ui.Tr().Body(head...)), ui.TBody().Body(rows...))
}

func jobAgent(name string) string {
	if name == robotswasm.Star {
		return printer.T("job.other-crawlers")
	}
	return name
}

// jobURL isolates each part that is not ASCII. Two Persian folders would
// otherwise swap places across the slash between them.
func jobURL(url string) ui.UI {
	var parts []ui.UI
	for {
		at := strings.IndexFunc(url, func(r rune) bool { return r > '~' })
		if at < 0 {
			return ui.Span().Class("url").Dir("ltr").Body(append(parts, ui.Text(url))...)
		}
		start, end := strings.LastIndexAny(url[:at], "/?&=")+1, len(url)
		if n := strings.IndexAny(url[at:], "/?&="); n >= 0 {
			end = at + n
		}
		parts, url = append(parts, ui.Text(url[:start]), ui.Bdi().Text(url[start:end])), url[end:]
	}
}

// jobBar draws total as a share of most, and blocked as a part of that.
func jobBar(total, blocked, most int) ui.UI {
	const svg = "http://www.w3.org/2000/svg"
	rect := func(class string, n int) ui.UI {
		share := 100 * float64(n) / float64(most)
		if n > 0 {
			share = max(share, 0.6) // a single request must still show
		}
		return ui.Elem("rect").XMLNS(svg).Class(class).Attr("height", "100%").Attr("width", strconv.FormatFloat(share, 'f', 2, 64)+"%")
	}
	return ui.Elem("svg").XMLNS(svg).Class("job-bar").Aria("hidden", "true").Body(rect("permitted", total), rect("forbidden", blocked))
}
