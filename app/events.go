//go:build js

package app

import (
	"strconv"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
)

// valueOf returns the value of the field that an event came from.
func valueOf(ctx ui.Context) string { return ctx.JSSrc().Get("value").String() }

// dataOf returns a data attribute, or "" when the element has none.
func dataOf(element ui.Value, name string) string {
	if value := element.Get("dataset").Get(name); value.Truthy() {
		return value.String()
	}
	return ""
}

// numberOf returns a data attribute of the element that an event came from, or 0.
func numberOf(ctx ui.Context, name string) int {
	n, _ := strconv.Atoi(dataOf(ctx.JSSrc(), name)) // Render wrote it
	return n
}

// focus moves the focus to an element, unless a later change has removed it.
func focus(id string) {
	if element := ui.Window().GetElementByID(id); element.Truthy() {
		element.Call("focus")
	}
}

// focusLater moves the focus once the page is drawn. Without it, a button that
// goes away would leave a keyboard's user at the top of the page.
func focusLater(ctx ui.Context, id string) { ctx.Defer(func(ui.Context) { focus(id) }) }

func onDownloadFile(ui.Context, ui.Event) { page.Bridge("files").Call("downloadFile") }
func onCopyFile(ui.Context, ui.Event)     { page.Bridge("files").Call("copyFile") }
