//go:build js

package app

import (
	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/robotswasm/job"
	"darban/robotswasm/msg"
	"darban/robotswasm/tally"
)

const (
	// maxQuotedRules is how many rules of one list are quoted. The rest are named by their lines.
	maxQuotedRules = 30
	exampleList    = "https://example.com/\nhttps://example.com/cart/"
)

// listsTab tests lists and sitemaps.
type listsTab struct {
	ui.Compo
	Sheet page.Sheet

	runner  jobRunner
	source  jobSource
	options listOptions
}

func (t *listsTab) OnInit() { t.runner.kind, t.source.id = job.Lists, "lists" }

func (t *listsTab) OnMount(ctx ui.Context) {
	t.runner.mount(ctx)
	t.source.mount(ctx)
}

func (t *listsTab) Render() ui.UI {
	t.runner.follow(jobOrder{
		Request: job.Request{Kind: job.Lists, Agents: t.options.agents(t.Sheet), Status: t.Sheet.Status, Column: string(t.options.column)},
		robots:  t.Sheet.File, inputs: t.source.jobInputs,
	})
	return ui.Div().Body(
		jobIntro("lists.intro", t.Sheet),
		t.source.render("lists.paste", exampleList),
		t.options.render("lists"),
		t.runner.render(jobLayout{blocked: "lists.blocked", allowed: "lists.allowed", summary: t.summary, rows: t.rows}),
	)
}

func (t *listsTab) rows() ui.UI {
	return t.runner.table(func(row job.Row) (string, msg.Message) {
		if row.Allowed {
			return "lists.allowed", tally.Decider(row.Line)
		}
		return "lists.blocked", tally.Decider(row.Line)
	})
}

func (t *listsTab) summary() ui.UI {
	var tallies []ui.UI
	for _, sum := range t.runner.report.Tallies {
		used := jobRules(sum.Used, func(rule tally.Rule) ui.UI {
			return ui.Button().Type("button").Class("quiet").DataSet("agent", sum.Agent).DataSet("rule", rule.Line).
				Title(printer.T("lists.show-rule")).Text(printer.Lang.Count(rule.Count)).OnClick(t.runner.onFilterRule)
		})
		if sum.Unmatched > 0 {
			used = append(used, jobCounted(jobCount(sum.Unmatched), ui.Span().Body(words(tally.Decider(0))...)))
		}
		tallies = append(tallies, ui.Div().Class("tally").Body(
			paragraph(sum.Headline),
			jobBar(sum.Total, sum.Blocked, sum.Total),
			ui.Details().Body(ui.Summary().Body(say("lists.by-rule")...), ui.Ul().Class("counted").Body(used...)),
			ui.Details().Hidden(len(sum.Idle) == 0).Body(
				ui.Summary().Body(say("lists.idle-rules", msg.Count("count", len(sum.Idle)))...),
				ui.Ul().Class("counted").Body(jobRules(sum.Idle, func(tally.Rule) ui.UI { return jobCount(0) })...),
			),
		))
	}
	return ui.Div().Class("tallies").Body(tallies...)
}

// jobRules lists rules, each after its count.
func jobRules(rules []tally.Rule, count func(tally.Rule) ui.UI) (items []ui.UI) {
	quoted, rest := tally.Quote(rules, maxQuotedRules)
	for _, rule := range quoted {
		items = append(items, jobCounted(count(rule), ui.Span().Body(words(rule.Message())...)))
	}
	for _, m := range rest {
		items = append(items, ui.Li().Text(printer.Text(m)))
	}
	return items
}

func jobCounted(count, what ui.UI) ui.UI { return ui.Li().Body(count, what) }
func jobCount(n int) ui.UI               { return ui.B().Text(printer.Lang.Count(n)) }
