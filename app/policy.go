//go:build js

package app

import (
	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
)

type policyTab struct {
	ui.Compo
	Sheet page.Sheet
}

func (*policyTab) Render() ui.UI { return ui.Div() }
