//go:build js

// Package worker runs the jobs of package job in a Web Worker. A Client on the
// page sends calls, and Serve answers them; web/scripts/worker.js joins the two.
//
// A call is an object with one of the fields "run", "page" and "csv", which holds
// JSON. Files go beside it as Blobs, so the page never reads or copies them.
package worker

import (
	"bufio"
	"encoding/json"
	"runtime"
	"syscall/js"

	"darban/robotswasm/input"
	"darban/robotswasm/job"
)

// Inside reports whether this program was started in a Web Worker.
func Inside() bool { return js.Global().Get("document").IsUndefined() }

// Serve answers calls and never returns.
func Serve() {
	var result *job.Result
	js.Global().Set("answer", js.FuncOf(func(_ js.Value, args []js.Value) any {
		switch call := args[0]; {
		case call.Get("run").Truthy():
			// The last job's rows make room for this one's.
			result = nil
			runtime.GC()
			result = job.Run(decode[job.Request](call.Get("run")), filesOf(call))
			return encode(result.Report)
		case call.Get("page").Truthy():
			return encode(result.Page(decode[job.Query](call.Get("page"))))
		default:
			return csvOf(result, decode[job.Filter](call.Get("csv")))
		}
	}))
	select {}
}

func filesOf(call js.Value) job.Files {
	files := job.Files{Robots: newBlobReader(call.Get("robots"), nil), Old: newBlobReader(call.Get("old"), nil)}
	inputs, p := call.Get("inputs"), &progress{}
	for i := range inputs.Length() {
		r := newBlobReader(inputs.Index(i).Get("blob"), p)
		p.total += r.size
		files.Inputs = append(files.Inputs, input.File{Reader: r, Name: inputs.Index(i).Get("name").String(), Size: r.size})
	}
	return files
}

func csvOf(result *job.Result, f job.Filter) js.Value {
	parts := blobParts{js.Global().Get("Array").New()}
	out := bufio.NewWriterSize(parts, sliceBytes)
	must(result.WriteCSV(out, f))
	must(out.Flush())
	return js.Global().Get("Blob").New(parts.Value)
}

func encode(v any) string {
	text, err := json.Marshal(v)
	must(err)
	return string(text)
}

func decode[T any](text js.Value) (v T) {
	must(json.Unmarshal([]byte(text.String()), &v))
	return v
}

// must is for what cannot fail between two copies of one program.
func must(err error) {
	if err != nil {
		panic(err)
	}
}
