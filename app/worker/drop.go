//go:build js

package worker

import (
	"strings"
	"syscall/js"

	"darban/robotswasm/urllist"
)

// Dropped calls done with the files of a DataTransfer, those below its folders
// too. It must be called during the drop event.
func Dropped(transfer js.Value, done func([]Input)) {
	var files []Input
	var folders []js.Value
	for items, i := transfer.Get("items"), 0; i < items.Length(); i++ {
		item := items.Index(i)
		if entry := item.Call("webkitGetAsEntry"); entry.Truthy() && entry.Get("isDirectory").Bool() {
			folders = append(folders, entry)
		} else if file := item.Call("getAsFile"); file.Truthy() {
			files = append(files, Input{file.Get("name").String(), file})
		}
	}
	go func() {
		for _, folder := range folders {
			files = appendEntry(files, folder)
		}
		done(files)
	}()
}

// appendEntry adds a file, or all below a folder. What cannot be opened is added
// without a Blob, so that the job reports it.
func appendEntry(files []Input, entry js.Value) []Input {
	name := strings.TrimPrefix(entry.Get("fullPath").String(), "/")
	if entry.Get("isFile").Bool() {
		return append(files, Input{name, await(entry, "file")})
	}
	for reader := entry.Call("createReader"); ; {
		batch := await(reader, "readEntries")
		if batch.IsUndefined() {
			return append(files, Input{Name: name})
		} else if batch.Length() == 0 {
			return files
		}
		for i := range batch.Length() {
			if child := batch.Index(i); !urllist.Ignored(child.Get("name").String()) {
				files = appendEntry(files, child)
			}
		}
	}
}

// await calls a method that takes callbacks for success and failure, and returns
// its result, which is undefined on failure.
func await(object js.Value, method string) js.Value {
	result := make(chan js.Value, 1)
	success := js.FuncOf(func(_ js.Value, args []js.Value) any {
		result <- args[0]
		return nil
	})
	failure := js.FuncOf(func(js.Value, []js.Value) any {
		result <- js.Undefined()
		return nil
	})
	defer success.Release()
	defer failure.Release()
	object.Call(method, success, failure)
	return <-result
}
