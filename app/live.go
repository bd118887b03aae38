//go:build js

package app

import (
	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
)

type live struct {
	ui.Compo
	Sheet page.Sheet
}

func (*live) Render() ui.UI { return ui.Div() }
