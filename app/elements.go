//go:build js

package app

import (
	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/robotswasm/msg"
)

// button is labelled by the message with this key.
func button(id, key string, click ui.EventHandler) ui.HTMLButton {
	return ui.Button().Type("button").ID(id).Text(printer.T(key)).OnClick(click)
}

// textInput is for addresses and names, which a phone's keyboard must not correct.
func textInput(id string) ui.HTMLInput {
	return ui.Input().ID(id).Type("text").Dir("ltr").Spellcheck(false).
		Attr("autocapitalize", "off").Attr("autocomplete", "off").Attr("autocorrect", "off")
}

// field puts the message with this key above the control with this id.
func field(id, key string, control ui.UI) ui.UI {
	return ui.Div().Class("field").Body(ui.Label().For(id).Body(say(key)...), control)
}

func paragraph(m msg.Message) ui.HTMLP { return ui.P().Body(words(m)...) }

func warning(m msg.Message) ui.HTMLP { return paragraph(m).Class("note warning") }

// paragraphs gives each message a paragraph of its own, with the given classes.
func paragraphs(messages []msg.Message, classes ...string) []ui.UI {
	parts := make([]ui.UI, len(messages))
	for i, m := range messages {
		parts[i] = paragraph(m).Class(classes...)
	}
	return parts
}
