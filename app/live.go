//go:build js

package app

import (
	"cmp"
	"strings"
	"syscall/js"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
	"darban/server/relay/wire"
)

// live brings in the visitor's real site: through the server if its host allows
// that, and otherwise by a link that the visitor opens.
type live struct {
	ui.Compo
	Sheet page.Sheet

	typed   string
	waiting bool
	reply   wire.Reply
	// source is the file that was last loaded, and origin the site that it governs.
	source, origin string
}

// address is what was typed here or, failing that, the first screen's URL if it
// names a site of the visitor's own.
func (l *live) address() (raw string, u robotswasm.URL, ok bool) {
	raw = robotswasm.TrimURL(l.typed)
	if raw == "" {
		raw = robotswasm.TrimURL(l.Sheet.URL)
	}
	u, err := robotswasm.ReadURL(raw)
	ok = err == nil && u.Host != "" && !strings.EqualFold(u.Scheme, "ftp") && (l.typed != "" || u.Host != "example.com")
	return raw, u, ok
}

func (l *live) Render() ui.UI {
	raw, u, ok := l.address()
	hint, label, note := "https://example.com/", "live.label", "live.note.link"
	if ok && l.typed == "" {
		hint = raw
	}
	actions := []ui.UI{fileLink(u, ok)}
	if page.Bridge("config").Get("fetch").Bool() {
		label, note = "live.label.fetch", "live.note.fetch"
		actions = []ui.UI{
			button("live-load", "live.load", l.onLoad).Class("primary"),
			button("live-page", "live.page", l.onPage),
		}
	}
	return ui.Section().ID("live").Class("live card").Aria("label", printer.T("live.title")).Body(
		ui.Div().Class("live-form").Body(
			field("live-url", label, textInput("live-url").Placeholder(hint).Aria("describedby", "live-note").
				Attr("inputmode", "url").OnInput(l.onInput).OnKeyDown(l.onKey)),
			ui.Div().Class("actions").Body(actions...),
		),
		ui.P().ID("live-note").Class("muted").Body(say(note)...),
		ui.Div().ID("live-result").Role("status").Body(l.result()...),
	)
}

// fileLink opens the site's file in another tab. Until there is a site, it is a disabled button.
func fileLink(u robotswasm.URL, ok bool) ui.UI {
	if !ok {
		return ui.Button().Type("button").Disabled(true).Text(printer.T("live.open"))
	}
	scheme := "https"
	if strings.EqualFold(u.Scheme, "http") {
		scheme = "http"
	}
	return ui.A().ID("live-open").Class("button").Href(scheme + "://" + u.Host + robotswasm.RobotsPath).
		Target("_blank").Rel("noopener noreferrer").Text(printer.T("live.open"))
}

func (l *live) result() []ui.UI {
	switch {
	case l.waiting:
		return []ui.UI{ui.P().Class("note").Text(printer.T("live.waiting"))}
	case l.reply.Error != nil:
		return []ui.UI{warning(*l.reply.Error)}
	}
	var sections []ui.UI
	loaded := l.origin != "" && l.Sheet.Original.Source() == l.source
	if l.reply.Status != "" && !loaded {
		return nil // the report is on a file that has left the editor
	}
	if asked := originOf(l.Sheet.URL, l.origin); loaded && asked != l.origin {
		sections = append(sections,
			warning(msg.New("live.elsewhere", msg.Code("origin", l.origin), msg.Code("other", asked)).See("file#location")).ID("live-elsewhere"))
	}
	for _, s := range l.reply.Sections {
		lines := append([]ui.UI{ui.H2().Body(words(s.Headline)...)}, paragraphs(s.Lines)...)
		sections = append(sections, ui.Div().Class("live-section").DataSet("tone", string(s.Tone)).Body(lines...))
	}
	return sections
}

func (l *live) onInput(ctx ui.Context, _ ui.Event) { l.typed = valueOf(ctx) }

// onKey makes Enter do what the first action does.
func (l *live) onKey(_ ui.Context, e ui.Event) {
	if e.Get("key").String() == "Enter" {
		ui.Window().Get("document").Call("querySelector", "#live .actions > *").Call("click")
	}
}

func (l *live) onPage(ctx ui.Context, _ ui.Event) { l.ask(ctx, wire.PagePath, func(string) {}) }

func (l *live) onLoad(ctx ui.Context, _ ui.Event) {
	l.ask(ctx, wire.RobotsPath, func(url string) {
		l.source, l.origin = string(l.reply.File), originOf(url, "")
		question := map[string]any{"url": pageToTest(url)}
		if l.reply.Status != verdict.OK.String() {
			question["status"] = l.reply.Status
		}
		page.Load(l.source, question)
	})
}

// originOf returns a URL's scheme, host and port. What the URL leaves out comes
// from base. The browser spells the result, since it knows punycode.
func originOf(raw, base string) string {
	u, err := robotswasm.ReadURL(raw)
	if err != nil || u.Host == "" {
		return base
	}
	scheme, _, _ := strings.Cut(base, ":")
	link := js.Global().Get("document").Call("createElement", "a")
	link.Set("href", cmp.Or(u.Scheme, scheme, "https")+"://"+u.Host)
	return link.Get("origin").String()
}

// pageToTest turns the file's own address, which is always allowed and would
// reassure wrongly, into the home page's.
func pageToTest(url string) string {
	if u, _ := robotswasm.ReadURL(url); u.Path == robotswasm.RobotsPath {
		return strings.TrimSuffix(url, "robots.txt")
	}
	return url
}

// ask sends the address to the server, shows the reply, and calls then if it is no error.
func (l *live) ask(ctx ui.Context, path string, then func(url string)) {
	url, _, ok := l.address()
	if l.waiting {
		return
	}
	if !ok {
		l.reply = wire.Reply{Error: new(msg.New("fetch.no-host"))}
		focus("live-url")
		return
	}
	l.waiting = true
	post(path, wire.Request{URL: url, Agent: l.Sheet.Crawler().Name}, func(reply wire.Reply) {
		ctx.Dispatch(func(ui.Context) {
			if l.waiting, l.reply = false, reply; reply.Error == nil {
				then(url)
			}
		})
	})
}
