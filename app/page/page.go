//go:build js

// Package page is the wasm's side of the tester's page. The scripts under
// web/scripts own the fields and the file's bytes; this package reads them as
// a Sheet and asks for changes. It does not import go-app.
package page

import (
	"syscall/js"
	"unsafe"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/verdict"
)

// Bridge returns one of the parts that web/scripts/tester.js offers.
func Bridge(part string) js.Value { return js.Global().Get("darban").Get(part) }

// Base returns the path of the site's root, with a slash at each end.
func Base() string { return Bridge("config").Get("base").String() }

// NewPrinter returns a printer for the page's language.
func NewPrinter() *i18n.Printer {
	templates, known := Bridge("messages"), map[string]string{}
	return &i18n.Printer{
		Lang: i18n.Lang(js.Global().Get("document").Get("documentElement").Get("lang").String()),
		Template: func(key string) string {
			template, ok := known[key]
			if !ok {
				if v := templates.Get(key); v.Truthy() {
					template = v.String()
				}
				known[key] = template
			}
			return template
		},
	}
}

// Sheet is what the visitor has entered.
type Sheet struct {
	// File keeps its pointer for as long as its bytes are unchanged.
	File *robotswasm.File
	// Original is the file as it was first loaded.
	Original           *robotswasm.File
	URL, Agent, Status string
	// Pasted is set when the text came by the clipboard, which hides its encoding.
	Pasted bool
	// Own is set when the editor holds something other than the example.
	Own bool
}

// Follow calls changed with the sheet, now and after every change.
func Follow(changed func(Sheet)) {
	var file, original lastFile
	read := func() {
		state := Bridge("sheet").Call("state")
		changed(Sheet{
			File: file.of(state.Get("bytes")), Original: original.of(state.Get("original")),
			URL: state.Get("url").String(), Agent: state.Get("agent").String(), Status: state.Get("status").String(),
			Pasted: state.Get("pasted").Bool(), Own: state.Get("own").Bool(),
		})
	}
	Bridge("sheet").Call("subscribe", js.FuncOf(func(js.Value, []js.Value) any {
		read()
		return nil
	}))
	read()
}

// lastFile copies a byte array into Go only when it is a new one.
type lastFile struct {
	bytes js.Value
	file  *robotswasm.File
}

func (l *lastFile) of(bytes js.Value) *robotswasm.File {
	if !bytes.Equal(l.bytes) {
		l.bytes, l.file = bytes, robotswasm.Parse(FromBytes(bytes))
	}
	return l.file
}

// FromBytes copies a Uint8Array. Passing a string would re-encode it.
func FromBytes(array js.Value) string {
	data := make([]byte, array.Length())
	js.CopyBytesToGo(data, array)
	return unsafe.String(unsafe.SliceData(data), len(data))
}

// ToBytes copies data into a new Uint8Array.
func ToBytes(data string) js.Value {
	array := js.Global().Get("Uint8Array").New(len(data))
	js.CopyBytesToJS(array, unsafe.Slice(unsafe.StringData(data), len(data)))
	return array
}

// Crawler resolves the crawler field. An empty one means the default.
func (s Sheet) Crawler() catalog.Agent {
	agent, err := catalog.Resolve(s.Agent)
	if err != nil {
		return catalog.Lookup(catalog.Default).Agent()
	}
	return agent
}

// Question returns the first screen's question, or why it cannot be asked.
func (s Sheet) Question() (verdict.Question, error) {
	if len(s.File.Source()) > robotswasm.MaxFileBytes {
		return verdict.Question{}, robotswasm.ErrFileTooLarge
	}
	u, err := robotswasm.ReadURL(s.URL)
	if err != nil {
		return verdict.Question{}, err
	}
	status, err := verdict.ParseStatus(s.Status)
	return verdict.Question{File: s.File, Agent: s.Crawler(), URL: u, Status: status}, err
}

// Edit replaces the file's bytes, as a step that can be undone.
func Edit(src string) { Bridge("sheet").Call("change", map[string]any{"bytes": ToBytes(src)}) }

// Load opens another file, as a step that can be undone. The question may
// set "url", "agent" and "status".
func Load(src string, question map[string]any) { Bridge("sheet").Call("load", ToBytes(src), question) }

// Ask sets some of "url", "agent" and "status".
func Ask(question map[string]any) { Bridge("sheet").Call("change", question) }
