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
