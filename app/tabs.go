//go:build js

package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
)

var panels = []struct {
	name string
	make func(page.Sheet) ui.UI
}{
	{"policy", func(s page.Sheet) ui.UI { return &policyTab{Sheet: s} }},
	{"lists", func(s page.Sheet) ui.UI { return &listsTab{Sheet: s} }},
	{"diff", func(s page.Sheet) ui.UI { return &diffTab{Sheet: s} }},
	{"logs", func(s page.Sheet) ui.UI { return &logsTab{Sheet: s} }},
}

// tabs shows one tool at a time, and none at first. A tool that is out of sight
// keeps its state and the sheet that it last saw, so it costs a keystroke nothing.
type tabs struct {
	ui.Compo
	Sheet page.Sheet

	open string
	seen map[string]page.Sheet
}

func (t *tabs) OnInit() { t.seen = map[string]page.Sheet{} }

func (t *tabs) Render() ui.UI {
	t.seen[t.open] = t.Sheet
	var buttons, bodies []ui.UI
	for i, p := range panels {
		selected, tabIndex := p.name == t.open, -1
		if selected || t.open == "" && i == 0 {
			tabIndex = 0
		}
		buttons = append(buttons, ui.Button().Type("button").ID("tab-"+p.name).Role("tab").TabIndex(tabIndex).
			Aria("selected", strconv.FormatBool(selected)).Aria("controls", "panel-"+p.name).
			DataSet("index", i).Text(printer.T("tab."+p.name)).OnClick(t.onClick).OnKeyDown(t.onKey))

		body := ui.Div().ID("panel-"+p.name).Class("panel card").Role("tabpanel").Aria("labelledby", "tab-"+p.name)
		if !selected {
			body = body.Hidden(true)
		}
		if sheet, ok := t.seen[p.name]; ok {
			body = body.Body(p.make(sheet))
		}
		bodies = append(bodies, body)
	}
	return ui.Section().Aria("label", printer.T("tab.label")).Body(
		ui.H2().Class("visually-hidden").Text(printer.T("tab.label")),
		ui.Div().Class("tabs").Role("tablist").Body(buttons...),
		ui.Div().Body(bodies...),
	)
}

func (t *tabs) onClick(ctx ui.Context, _ ui.Event) { t.open = panels[numberOf(ctx, "index")].name }

func (t *tabs) onKey(ctx ui.Context, e ui.Event) {
	i, forward := numberOf(ctx, "index"), 1
	if printer.Lang.Dir() == "rtl" {
		forward = -1
	}
	switch e.Get("key").String() {
	case "ArrowRight":
		i += forward
	case "ArrowLeft":
		i -= forward
	case "Home":
		i = 0
	case "End":
		i = -1
	default:
		return
	}
	e.PreventDefault()
	t.open = panels[(i+len(panels))%len(panels)].name
	focus("tab-" + t.open)
}
