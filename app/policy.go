//go:build js

package app

import (
	"strings"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/policy"
	"darban/robotswasm/signals"
	"darban/robotswasm/verdict"
)

// maxSignalsShown bounds each list of signals, which a file could make endless.
const maxSignalsShown = 20

var accessBadge = map[policy.Access]string{policy.Open: "badge good", policy.Partial: "badge warn", policy.Blocked: "badge bad"}

// policyTab shows every crawler's access, and the builder beside it.
type policyTab struct {
	ui.Compo
	Sheet page.Sheet

	// table and signals are those of file.
	file    *robotswasm.File
	table   policy.Table
	signals *signals.Report

	// expanded holds the purposes whose rows are on show. The others cost a keystroke nothing.
	expanded map[catalog.Purpose]bool
	builder  builder
}

func (t *policyTab) OnInit() {
	t.expanded, t.builder.request = map[catalog.Purpose]bool{}, policy.Request{}
}

func (t *policyTab) Render() ui.UI {
	if t.file != t.Sheet.File {
		t.file = t.Sheet.File
		t.table, t.signals = policy.NewTable(t.file), signals.Read(t.file)
	}
	status, _ := verdict.ParseStatus(t.Sheet.Status) // the verdict reports a bad one
	table, class := t.table.After(status), "policy"

	var warnings []ui.UI
	if defect := t.file.Defect(); defect != "" && status.ReadsFile() {
		class += " unusable"
		warnings = append(warnings, warning(msg.New("policy.unusable", msg.List("cause", verdict.DefectMessage(defect)))))
	}
	warnings = append(warnings, paragraphs(policy.Warnings(t.file, status), "note warning")...)
	var purposes []ui.UI
	for _, p := range catalog.Purposes {
		purposes = append(purposes, t.renderPurpose(p, table.For(p)))
	}
	return ui.Div().Class(class).Body(
		ui.Div().Class("policy-head").Body(
			ui.H3().Text(printer.T("policy.heading")),
			paragraph(table.Totals()).ID("policy-totals").Class("muted"),
			ui.Div().Body(warnings...),
		),
		ui.Div().Class("purposes").Body(append(purposes, t.renderJump())...),
		t.renderPlan(),
		t.renderSignals(),
	)
}

func renderAccess(a policy.Access) ui.UI {
	return ui.Span().Class(accessBadge[a]).Text(printer.Text(a.Name()))
}

func (t *policyTab) renderPurpose(p catalog.Purpose, rows policy.Table) ui.UI {
	name := printer.Text(policy.PurposeName(p))
	var details, glance []ui.UI
	if t.expanded[p] {
		for i := range rows {
			details = append(details, t.renderRow(&rows[i]))
		}
	} else {
		glance = renderGlance(rows)
	}
	return ui.Div().Class("purpose").DataSet("purpose", string(p)).Body(
		ui.Div().Class("purpose-head").Body(ui.H4().Text(name), t.renderTicks(string(p), name)),
		ui.P().Class("muted about").Text(printer.Text(policy.PurposeAbout(p))),
		ui.Div().Class("glance").Body(glance...),
		ui.Details().DataSet("purpose", string(p)).OnToggle(t.onToggle).Body(
			ui.Summary().Text(printer.T("policy.one-by-one")),
			ui.Ul().Class("crawler-rows").Body(details...),
		),
	)
}

// renderGlance names the crawlers under each kind of access.
func renderGlance(rows policy.Table) []ui.UI {
	var lines []ui.UI
	for _, access := range [...]policy.Access{policy.Blocked, policy.Partial, policy.Open} {
		var names []string
		for i := range rows {
			if rows[i].Access == access {
				names = append(names, rows[i].Crawler.Token)
			}
		}
		if names != nil {
			lines = append(lines, ui.P().DataSet("access", string(access)).Body(renderAccess(access), renderNames(names)))
		}
	}
	return lines
}

// renderNames takes the catalogue's tokens, never a visitor's text. As markup
// they cost the browser one call, where go-app would make four for each.
func renderNames(names []string) ui.UI {
	return ui.Raw(`<span class="names"><code>` + strings.Join(names, "</code><code>") + `</code></span>`)
}

func (t *policyTab) renderRow(row *policy.Row) ui.UI {
	c := row.Crawler
	return ui.Li().DataSet("agent", c.Token).DataSet("access", string(row.Access)).Body(
		ui.P().Body(ui.Code().Text(c.Token), renderAccess(row.Access)),
		t.renderTicks(c.Token, c.Token),
		ui.P().Class("muted about").Body(say("policy.row", msg.List("cause", row.Cause()), msg.List("obeys", policy.Obedience(c)))...),
	)
}

func (t *policyTab) onToggle(ctx ui.Context, _ ui.Event) {
	details := ctx.JSSrc()
	t.expanded[catalog.Purpose(dataOf(details, "purpose"))] = details.Get("open").Bool()
}

func (t *policyTab) renderSignals() ui.UI {
	var parts []ui.UI
	for _, kind := range signals.Kinds {
		found := t.signals.Of(kind)
		if len(found) == 0 {
			continue
		}
		parts = append(parts, ui.H4().Body(ui.Code().Text(string(kind))),
			renderAtLines(len(found), func(i int) msg.Message { return signals.AtLine(found[i].Line, found[i].Meaning) }),
			paragraph(kind.Adoption()).Class("muted"))
	}
	if problems := t.signals.Problems; len(problems) > 0 {
		parts = append(parts, ui.Div().Class("note warning").Body(
			renderAtLines(len(problems), func(i int) msg.Message { return signals.AtLine(problems[i].Line, problems[i].Message) })))
	}
	lead := msg.New("policy.signals.scope")
	if parts == nil {
		lead = msg.New("policy.signals.none").See("ai-crawlers#signals")
	}
	return ui.Div().ID("signals").Class("signals").Body(
		ui.H3().Text(printer.T("policy.signals")), paragraph(lead), ui.Div().Body(parts...))
}

func renderAtLines(n int, message func(int) msg.Message) ui.UI {
	var items []ui.UI
	for i := range min(n, maxSignalsShown) {
		items = append(items, ui.Li().Body(words(message(i))...))
	}
	if n > maxSignalsShown {
		items = append(items, ui.Li().Body(say("policy.signals.more", msg.Count("count", n-maxSignalsShown))...))
	}
	return ui.Ul().Body(items...)
}
