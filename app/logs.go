//go:build js

package app

import (
	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/robotswasm/accesslog"
	"darban/robotswasm/job"
	"darban/robotswasm/msg"
	"darban/robotswasm/tally"
)

const exampleLog = `192.0.2.1 - - [21/Mar/2025:10:00:00 +0330] "GET /cart/ HTTP/1.1" 200 512 "-" "Googlebot/2.1"`

// logsTab charts each crawler's requests in access logs.
type logsTab struct {
	ui.Compo
	Sheet page.Sheet

	runner      jobRunner
	source      jobSource
	since, host jobSetting
}

func (t *logsTab) OnInit() { t.runner.kind, t.source.id = job.Logs, "logs" }

func (t *logsTab) OnMount(ctx ui.Context) {
	t.runner.mount(ctx)
	t.source.mount(ctx)
}

func (t *logsTab) Render() ui.UI {
	t.runner.follow(jobOrder{
		Request: job.Request{Kind: job.Logs, Since: string(t.since), Host: string(t.host)},
		robots:  t.Sheet.File, inputs: t.source.jobInputs,
	})
	return ui.Div().Body(
		jobIntro("logs.intro", t.Sheet),
		t.source.render("logs.paste", exampleLog),
		ui.Div().Class("fields").Body(
			field("logs-since", "logs.since", ui.Input().ID("logs-since").Type("date").Dir("ltr").OnInput(t.since.onInput)),
			field("logs-host", "logs.host", textInput("logs-host").Placeholder("example.com").OnInput(t.host.onInput)),
		),
		t.runner.render(jobLayout{blocked: "logs.some-forbidden", allowed: "logs.none-forbidden", rows: t.chart}),
	)
}

func (t *logsTab) chart() ui.UI {
	var bars []ui.UI
	for _, c := range t.runner.page.Crawlers {
		bars = append(bars, ui.Li().DataSet("agent", c.Agent).Body(
			ui.P().Body(
				ui.B().Body(ui.Bdi().Text(c.Agent)),
				ui.Span().Body(say("logs.counts", msg.Count("requests", c.Requests), msg.Count("blocked", c.Blocked))...),
			),
			jobBar(c.Requests, c.Blocked, t.runner.report.MostRequests),
			forbiddenRequests(c),
		))
	}
	return ui.Div().Body(
		ui.P().Class("job-legend").Body(
			ui.Span().Class("forbidden").Body(say("logs.forbidden")...),
			ui.Span().Class("permitted").Body(say("logs.permitted")...),
		),
		ui.Ul().Class("job-chart").Body(bars...),
	)
}

func forbiddenRequests(c accesslog.Summary) ui.UI {
	if c.Blocked == 0 {
		return ui.Div()
	}
	var paths []ui.UI
	for _, p := range c.Paths {
		paths = append(paths, jobCounted(jobCount(p.Count), jobURL(job.Shown(p.Path))))
	}
	return ui.Details().Body(
		ui.Summary().Body(say("logs.what-forbidden")...),
		paragraph(c.PathsTitle()).Class("muted"),
		ui.Ul().Class("counted").Body(paths...),
		ui.P().Class("muted").Body(say("logs.rules")...),
		ui.Ul().Class("counted").Body(jobRules(c.Rules, func(rule tally.Rule) ui.UI { return jobCount(rule.Count) })...),
	)
}
