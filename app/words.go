//go:build js

package app

import (
	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/robotswasm/msg"
)

// say words the message with this key as inline elements.
func say(key string, args ...msg.Arg) []ui.UI { return words(msg.New(key, args...)) }

// words turns a message into inline elements, with its link to the guide.
func words(m msg.Message) []ui.UI {
	var parts []ui.UI
	for _, span := range printer.Spans(m) {
		if span.Code {
			parts = append(parts, ui.Code().Text(span.Text))
		} else {
			parts = append(parts, ui.Text(span.Text))
		}
	}
	for _, link := range printer.GuideLinks(m) {
		parts = append(parts, ui.Text(" "), ui.A().Class("more").Lang(string(link.Lang)).Href(href(link.Path)).Text(link.Text))
	}
	return parts
}

// href returns the address of a path below the site's root. It is absolute,
// because go-app would cut "/web" from the front of a sub-path.
func href(path string) string {
	return ui.Window().Get("location").Get("origin").String() + page.Base() + path
}
