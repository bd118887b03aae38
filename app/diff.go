//go:build js

package app

import (
	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/robotswasm/diff"
	"darban/robotswasm/job"
	"darban/robotswasm/msg"
)

// diffTab compares the draft with the file as it was first loaded, or with another.
type diffTab struct {
	ui.Compo
	Sheet page.Sheet

	runner      jobRunner
	source, old jobSource
	options     listOptions
}

func (t *diffTab) OnInit() {
	t.runner.kind, t.source.id = job.Diff, "diff"
	t.old.id, t.old.single = "diff-old", true
}

func (t *diffTab) OnMount(ctx ui.Context) {
	t.runner.mount(ctx)
	t.source.mount(ctx)
	t.old.mount(ctx)
}

func (t *diffTab) Render() ui.UI {
	t.runner.follow(jobOrder{
		Request: job.Request{Kind: job.Diff, Agents: t.options.agents(t.Sheet), Column: string(t.options.column)},
		robots:  t.Sheet.File, original: t.Sheet.Original, inputs: t.source.jobInputs, old: t.old.jobInputs,
	})
	intro := "diff.intro"
	if !t.old.empty() {
		intro = "diff.intro-other"
	}
	return ui.Div().Body(
		jobIntro(intro, t.Sheet),
		ui.Details().ID("diff-other").Class("job-more").Body(
			ui.Summary().Body(say("diff.other-file")...),
			t.old.render("diff.paste-old", "User-agent: *"),
		),
		ui.Details().ID("diff-list").Class("job-more").Body(
			ui.Summary().Body(say("diff.real-pages")...),
			t.source.render("lists.paste", exampleList),
			t.options.render("diff").Hidden(t.source.empty()),
		),
		t.runner.render(jobLayout{blocked: "diff.newly-blocked", allowed: "diff.newly-allowed", rows: t.rows}),
	)
}

func (t *diffTab) rows() ui.UI {
	return t.runner.table(func(row job.Row) (string, msg.Message) {
		lines := diff.Lines(row.WasLine, row.Line)
		if row.Allowed {
			return "diff.newly-allowed", lines
		}
		return "diff.newly-blocked", lines
	})
}
