//go:build js

// Package app is the tester's go-app components: all that lies below the first
// screen. It holds no robots.txt logic.
//
// Each component gets the visitor's page.Sheet as an exported field, and asks
// package page for changes. A change then comes back as a new Sheet.
package app

import (
	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/i18n"
)

// printer words everything in the page's language.
var printer *i18n.Printer

// Run mounts the tools and never returns.
func Run() {
	printer = page.NewPrinter()
	ui.RouteWithRegexp(".*", func() ui.Composer { return &tools{} })
	ui.RunWhenOnBrowser()
}

// tools is the root component.
type tools struct {
	ui.Compo
	sheet page.Sheet
}

func (t *tools) OnMount(ctx ui.Context) {
	// go-app would answer every link and every step back with its own router.
	ui.Window().Set("onclick", nil)
	ui.Window().Set("onpopstate", nil)
	ui.Window().GetElementByID("tools").Call("replaceChildren", t.JSValue())
	page.Follow(func(sheet page.Sheet) {
		ctx.Dispatch(func(ui.Context) { t.sheet = sheet })
	})
}

func (t *tools) Render() ui.UI {
	if t.sheet.File == nil {
		return ui.Div()
	}
	return ui.Div().Body(
		&starters{Sheet: t.sheet},
		&share{Sheet: t.sheet},
		&findings{Sheet: t.sheet},
		&live{Sheet: t.sheet},
		&tabs{Sheet: t.sheet},
	)
}
