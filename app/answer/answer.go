//go:build js

// Package answer keeps #verdict in step with the fields. It writes to the DOM
// directly, so that the first verdict does not wait for go-app, which is more
// than twice the download.
package answer

import (
	"strconv"
	"syscall/js"

	"darban/app/page"
	"darban/i18n"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
)

type painter struct {
	*i18n.Printer
	document js.Value
	// shown is the text in each container. Writing the same again would make
	// a screen reader repeat it on every keystroke.
	shown map[string]string
}

// Start paints the verdict now and after every change.
func Start() {
	p := &painter{Printer: page.NewPrinter(), document: js.Global().Get("document"), shown: map[string]string{}}
	page.Follow(p.paint)
}

func (p *painter) paint(sheet page.Sheet) {
	box := p.document.Call("getElementById", "verdict")
	question, err := sheet.Question()
	if err != nil {
		box.Call("removeAttribute", "data-allowed")
		box.Call("removeAttribute", "data-tone")
		p.fill("answer", "p", "p", []msg.Message{i18n.MessageOf(err)})
		p.fill("reasons", "li", "li", nil)
		page.Bridge("editor").Call("mark", 0, "")
		return
	}
	v := verdict.Ask(question)
	box.Call("setAttribute", "data-allowed", strconv.FormatBool(v.Allowed))
	box.Call("setAttribute", "data-tone", string(v.Tone()))
	p.fill("answer", "h2", "p", append([]msg.Message{v.Headline()}, v.Summary()...))
	p.fill("reasons", "li", "li", v.Reasons())
	page.Bridge("editor").Call("mark", v.Line, string(v.Tone()))
}

// fill puts one element for each message into the container with this id.
func (p *painter) fill(id, firstTag, tag string, messages []msg.Message) {
	text := ""
	for _, m := range messages {
		text += p.Text(m) + "\n"
	}
	if text == p.shown[id] {
		return
	}
	p.shown[id] = text
	children := make([]any, len(messages))
	for i, m := range messages {
		name := tag
		if i == 0 {
			name = firstTag
		}
		children[i] = p.sentence(name, m)
	}
	p.document.Call("getElementById", id).Call("replaceChildren", children...)
}

func (p *painter) sentence(tag string, m msg.Message) js.Value {
	var parts []any
	for _, span := range p.Spans(m) {
		if span.Code {
			parts = append(parts, p.element("code", span.Text))
		} else {
			parts = append(parts, span.Text)
		}
	}
	for _, link := range p.GuideLinks(m) {
		a := p.element("a", link.Text)
		a.Set("className", "more")
		a.Set("lang", string(link.Lang))
		a.Set("href", page.Base()+link.Path)
		parts = append(parts, " ", a)
	}
	return p.element(tag, parts...)
}

// element makes an element. Strings among its children become text, never markup.
func (p *painter) element(tag string, children ...any) js.Value {
	e := p.document.Call("createElement", tag)
	e.Call("append", children...)
	return e
}
