//go:build js

package app

import (
	"slices"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/robotswasm"
	"darban/robotswasm/policy"
)

// starters offers a file to begin from while the editor is empty.
type starters struct {
	ui.Compo
	Sheet page.Sheet
}

func (s *starters) Render() ui.UI {
	if robotswasm.TrimURL(s.Sheet.File.Source()) != "" {
		return ui.Div()
	}
	var buttons []ui.UI
	for _, starter := range policy.Starters {
		key := "policy.starter." + starter.Name
		buttons = append(buttons, ui.Button().Type("button").Name(starter.Name).OnClick(s.onClick).Body(
			ui.Strong().Text(printer.T(key)), ui.Span().Class("muted").Body(say(key+".about")...)))
	}
	return ui.Div().Body(ui.Section().ID("starters").Class("starters").Body(
		ui.H2().Text(printer.T("policy.starters")), ui.Div().Body(buttons...)))
}

func (*starters) onClick(ctx ui.Context, _ ui.Event) {
	all, name := policy.Starters, ctx.JSSrc().Get("name").String()
	page.Load(all[slices.IndexFunc(all, func(s policy.Starter) bool { return s.Name == name })].Source, map[string]any{})
	focus("robots")
}
