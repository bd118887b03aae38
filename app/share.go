//go:build js

package app

import (
	"hash/crc32"
	"strconv"
	"strings"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/i18n"
	sharelink "darban/robotswasm/share"
)

const (
	// longLink is about where messengers begin to cut a message.
	longLink = 4000
	// openedKey stores which file the last link brought, so that the next
	// link can tell it from the visitor's own work.
	openedKey = "darban.shared"
)

// share makes share links, and opens the one in the address bar.
type share struct {
	ui.Compo
	Sheet page.Sheet

	// made is the link for madeFrom, or else refusal says why there is none.
	made     string
	refusal  error
	madeFrom *sharelink.Link
	copied   bool

	// waiting is a link that would replace the visitor's draft. unreadable is why one cannot be opened.
	waiting    *sharelink.Link
	unreadable error
}

func (s *share) OnMount(ctx ui.Context) {
	ui.Window().Call("addEventListener", "hashchange", ui.FuncOf(func(ui.Value, []ui.Value) any {
		ctx.Dispatch(s.receive)
		return nil
	}))
	s.receive(ctx)
}

func (s *share) current() sharelink.Link {
	return sharelink.Link{File: s.Sheet.File.Source(), URL: s.Sheet.URL, Agent: s.Sheet.Agent, Status: s.Sheet.Status}
}

// pageAddress is the tester's address with no query and no fragment.
func pageAddress() string { return href(string(printer.Lang) + "/") }

// fingerprint starts with the version of its format.
func fingerprint(file string) string {
	return "1." + strconv.Itoa(len(file)) + "." + strconv.FormatUint(uint64(crc32.ChecksumIEEE([]byte(file))), 16)
}

func (s *share) receive(ctx ui.Context) {
	ui.Window().GetElementByID("share-wait").Set("hidden", true)
	fragment := ui.Window().Get("location").Get("hash").String()
	if !strings.HasPrefix(fragment, sharelink.Prefix) {
		return
	}
	link, err := sharelink.Decode(fragment)
	s.waiting, s.unreadable = nil, err
	var opened string
	_ = ctx.LocalStorage().Get(openedKey, &opened) // with nothing stored, every draft is the visitor's own
	switch file := s.Sheet.File.Source(); {
	case err != nil:
	case link.File == file:
		page.Ask(questionOf(link))
		s.finish()
		return
	case !s.Sheet.Own || opened == fingerprint(file):
		s.open(ctx, link)
		return
	default:
		s.waiting = &link
	}
	focusLater(ctx, "share-keep")
}

func questionOf(l sharelink.Link) map[string]any {
	return map[string]any{"url": l.URL, "agent": l.Agent, "status": l.Status}
}

func (s *share) open(ctx ui.Context, link sharelink.Link) {
	page.Load(link.File, questionOf(link))
	_ = ctx.LocalStorage().Set(openedKey, fingerprint(link.File)) // without it, the next link asks first
	s.finish()
}

// finish takes the link out of the address bar, or a reload would open it over later edits.
func (s *share) finish() {
	s.waiting, s.unreadable = nil, nil
	ui.Window().Get("history").Call("replaceState", nil, "", pageAddress())
}

func (s *share) onOpen(ctx ui.Context, _ ui.Event) {
	if s.waiting != nil {
		s.open(ctx, *s.waiting)
	}
}

func (s *share) onKeep(ui.Context, ui.Event) { s.finish() }

func (*share) onSelect(ctx ui.Context, _ ui.Event) { ctx.JSSrc().Call("select") }

func (s *share) onMake(ctx ui.Context, _ ui.Event) {
	link := s.current()
	fragment, err := sharelink.Encode(link)
	s.made, s.refusal, s.madeFrom, s.copied = pageAddress()+fragment, err, &link, false
	if err != nil {
		return
	}
	// This command, unlike the clipboard object, works over plain HTTP too.
	ctx.Defer(func(ctx ui.Context) {
		box := ui.Window().GetElementByID("share-link")
		box.Call("focus")
		box.Call("select")
		copied := ui.Window().Get("document").Call("execCommand", "copy").Bool()
		ctx.Dispatch(func(ui.Context) { s.copied = copied })
	})
}

func (s *share) Render() ui.UI {
	return ui.Div().Class("share").Body(
		button("share", "share.make", s.onMake).Class("quiet"),
		ui.Div().ID("share-result").Role("status").Body(s.result()...),
		ui.Div().Body(s.question()),
	)
}

// result shows the link only while it is true of the fields.
func (s *share) result() []ui.UI {
	switch {
	case s.madeFrom == nil || *s.madeFrom != s.current():
		return nil
	case s.refusal != nil:
		return []ui.UI{warning(i18n.MessageOf(s.refusal))}
	}
	note := printer.T("share.holds")
	if len(s.made) > longLink {
		note += " " + printer.T("share.long")
	}
	if s.copied {
		note = printer.T("share.copied") + " " + note
	}
	return []ui.UI{
		ui.Div().Class("field").Body(ui.Input().ID("share-link").Type("text").Dir("ltr").ReadOnly(true).
			Aria("label", printer.T("share.link")).Value(s.made).OnClick(s.onSelect)),
		ui.P().Class("note").Text(note),
	}
}

func (s *share) question() ui.UI {
	var text, buttons []ui.UI
	switch {
	case s.unreadable != nil:
		text, buttons = words(i18n.MessageOf(s.unreadable)), []ui.UI{button("share-keep", "share.close", s.onKeep)}
	case s.waiting != nil:
		text, buttons = say("share.conflict"), []ui.UI{
			button("share-keep", "share.keep", s.onKeep),
			button("share-open", "share.open", s.onOpen).Class("primary"),
			button("share-download", "share.download", onDownloadFile).Class("quiet"),
		}
	default:
		return nil
	}
	return ui.Div().ID("share-question").Class("toast high").Role("alertdialog").Aria("labelledby", "share-message").Body(
		ui.P().ID("share-message").Body(text...),
		ui.Div().Class("actions").Body(buttons...),
	)
}
