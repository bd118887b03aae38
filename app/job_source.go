//go:build js

package app

import (
	"slices"
	"strings"
	"syscall/js"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/worker"
	"darban/robotswasm/msg"
	"darban/robotswasm/urllist"
)

const (
	// maxPastedChars is the most that goes into a textarea. Laying out more would
	// freeze the page, so a longer paste is kept as a file.
	maxPastedChars = 30_000
	// maxNamedFiles is how many of the chosen files are listed.
	maxNamedFiles = 6
)

// jobInputs is what a jobSource holds.
type jobInputs struct {
	files []worker.Input
	// picks counts the changes to files.
	picks int
	text  string
}

func (in jobInputs) equal(o jobInputs) bool { return in.picks == o.picks && in.text == o.text }
func (in jobInputs) empty() bool            { return len(in.files) == 0 && strings.TrimSpace(in.text) == "" }

func (in jobInputs) list() []worker.Input {
	if strings.TrimSpace(in.text) == "" {
		return in.files
	}
	return append(slices.Clone(in.files), pastedInput(in.text))
}

func pastedInput(text any) worker.Input {
	return worker.Input{Name: printer.T("job.pasted"), Blob: blobOf(text)}
}

// jobSource takes files, a folder or pasted text.
type jobSource struct {
	jobInputs
	// id starts the ids of its elements.
	id string
	// single is set for a source of one file.
	single bool

	ctx ui.Context
	// adding is set while the open dialog adds to the files, and does not replace them.
	adding bool
}

func (s *jobSource) element(part string) js.Value {
	return js.Global().Get("document").Call("getElementById", s.id+"-"+part)
}

// mount listens without go-app, whose values cannot be sent to a worker.
func (s *jobSource) mount(ctx ui.Context) {
	s.ctx = ctx
	for event, handle := range map[string]func(js.Value){
		"change": s.onChosen, "beforeinput": s.onPaste, "dragover": s.onDrag, "dragleave": s.onDrag, "drop": s.onDrag,
	} {
		s.element("source").Call("addEventListener", event, js.FuncOf(func(_ js.Value, args []js.Value) any {
			handle(args[0])
			return nil
		}))
	}
}

// take replaces the files, or adds to them all but those of the same names.
func (s *jobSource) take(files []worker.Input, add bool) {
	s.ctx.Dispatch(func(ui.Context) {
		if s.single {
			files, s.text = files[:min(len(files), 1)], ""
			s.element("text").Set("value", "")
		} else if add {
			files = slices.Concat(files, s.files)
		}
		slices.SortStableFunc(files, func(a, b worker.Input) int { return strings.Compare(a.Name, b.Name) })
		if add {
			files = slices.CompactFunc(files, func(a, b worker.Input) bool { return a.Name == b.Name })
		}
		s.files = files
		s.picks++
	})
}

func (s *jobSource) onChosen(event js.Value) {
	box := event.Get("target")
	if chosen := box.Get("files"); chosen.Truthy() && chosen.Length() > 0 {
		var files []worker.Input
		for i := range chosen.Length() {
			file := chosen.Index(i)
			if path := file.Get("webkitRelativePath"); !path.Truthy() {
				files = append(files, worker.Input{Name: file.Get("name").String(), Blob: file})
			} else if !slices.ContainsFunc(strings.Split(path.String(), "/")[1:], urllist.Ignored) {
				files = append(files, worker.Input{Name: path.String(), Blob: file})
			}
		}
		s.take(files, s.adding)
		// Choosing the same file again, once it is mended, must count as a change.
		box.Set("value", "")
	}
}

func (s *jobSource) onPaste(event js.Value) {
	// Boxing the text gives its length without copying it into Go.
	if text := event.Get("data"); text.Truthy() && js.Global().Call("Object", text).Length() > maxPastedChars {
		event.Call("preventDefault")
		box := event.Get("target")
		box.Call("setRangeText", "")
		s.text = box.Get("value").String()
		s.take([]worker.Input{pastedInput(text)}, true)
	}
}

func (s *jobSource) onDrag(event js.Value) {
	transfer, kind := event.Get("dataTransfer"), event.Get("type").String()
	if !transfer.Get("types").Call("includes", "Files").Bool() {
		return
	}
	event.Call("preventDefault")
	if s.element("source").Get("classList").Call("toggle", "dropping", kind == "dragover"); kind == "drop" {
		worker.Dropped(transfer, func(files []worker.Input) { s.take(files, false) })
	}
}

func (s *jobSource) onText(ctx ui.Context, _ ui.Event) {
	if s.text = valueOf(ctx); s.single {
		s.files = nil
	}
}

func (s *jobSource) open(part string, adding bool) {
	s.adding = adding
	s.element(part).Call("click")
}

func (s *jobSource) onChoose(ui.Context, ui.Event) { s.open("files", false) }
func (s *jobSource) onFolder(ui.Context, ui.Event) { s.open("folder", false) }
func (s *jobSource) onAdd(ui.Context, ui.Event)    { s.open("files", true) }

func (s *jobSource) onRemove(ui.Context, ui.Event) {
	s.take(nil, false)
	focus(s.id + "-choose")
}

// render draws the source, with the key of its textarea's label.
func (s *jobSource) render(label, example string) ui.UI {
	choose := "job.choose-files"
	if s.single {
		choose = "job.choose-file"
	}
	controls := []ui.UI{
		button(s.id+"-choose", choose, s.onChoose).Class("primary"),
		ui.Input().ID(s.id + "-files").Type("file").Multiple(!s.single).Hidden(true),
	}
	if !s.single {
		controls = append(controls, button(s.id+"-choose-folder", "job.choose-folder", s.onFolder),
			ui.Input().ID(s.id+"-folder").Type("file").Attr("webkitdirectory", true).Hidden(true))
	}
	return ui.Div().ID(s.id+"-source").Class("source").Body(
		ui.Div().Class("actions").Body(append(controls, ui.Span().Class("muted drop-hint").Text(printer.T("job.or-drop")))...),
		ui.Div().Class("actions chosen").Body(s.chosen()...),
		field(s.id+"-text", label, ui.Textarea().ID(s.id+"-text").Dir("ltr").Rows(3).Wrap("off").Placeholder(example).
			Spellcheck(false).Attr("autocapitalize", "off").OnInput(s.onText)),
	)
}

func (s *jobSource) chosen() (parts []ui.UI) {
	if len(s.files) == 0 {
		return nil
	}
	for _, f := range s.files[:min(len(s.files), maxNamedFiles)] {
		parts = append(parts, ui.Span().Body(say("value", msg.Code("value", f.Name))...))
	}
	if more := len(s.files) - maxNamedFiles; more > 0 {
		parts = append(parts, ui.Span().Body(say("job.more-files", msg.Count("count", more))...))
	}
	if !s.single {
		parts = append(parts, button(s.id+"-add", "job.add-files", s.onAdd).Class("quiet"))
	}
	return append(parts, button(s.id+"-remove", "job.remove-files", s.onRemove).Class("quiet"))
}
