//go:build js

package worker

import (
	"io"
	"runtime"
	"syscall/js"

	"darban/app/page"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
)

// sliceBytes is how much of a Blob is read at once. Each read is a round trip
// to the browser's main process.
const sliceBytes = 4 << 20

// progress tells the page what fraction of the input has been used.
type progress struct{ total, done, told int64 }

func (p *progress) advance(n int) {
	if p == nil {
		return
	}
	if p.done += int64(n); p.done-p.told > p.total/100 {
		p.told = p.done
		js.Global().Call("postMessage", float64(p.done)/float64(p.total))
	}
}

// blobReader streams a Blob, which only a worker can do without yielding.
type blobReader struct {
	blob, slice js.Value
	// The slice holds the bytes from start to end.
	start, at, end, size int64
	progress             *progress
}

func newBlobReader(blob js.Value, p *progress) *blobReader {
	if blob.IsUndefined() {
		// It could not be opened, and so fails at its first byte.
		return &blobReader{size: 1}
	}
	return &blobReader{blob: blob, size: int64(blob.Get("size").Float()), progress: p}
}

func (r *blobReader) Read(p []byte) (int, error) {
	if r.at == r.size {
		r.slice = js.Undefined()
		return 0, io.EOF
	}
	if r.at == r.end && !r.nextSlice() {
		return 0, msg.New("job.unreadable")
	}
	n := js.CopyBytesToGo(p, r.slice.Call("subarray", r.at-r.start))
	r.at += int64(n)
	r.progress.advance(n)
	// With one thread, a collection that has begun ends only if the job lets it
	// run. Until then every write of a pointer is slow.
	runtime.Gosched()
	return n, nil
}

// nextSlice fails for a file that has changed or gone since it was chosen.
// JavaScript's exception arrives as a panic.
func (r *blobReader) nextSlice() (ok bool) {
	defer func() { ok = recover() == nil && ok }()
	end := min(r.at+sliceBytes, r.size)
	buffer := js.Global().Get("FileReaderSync").New().Call("readAsArrayBuffer", r.blob.Call("slice", r.at, end))
	r.slice = js.Global().Get("Uint8Array").New(buffer)
	r.start, r.end = r.at, r.at+int64(r.slice.Length())
	return r.end == end
}

// blobParts gathers what is written in an array, for a Blob.
type blobParts struct{ js.Value }

func (b blobParts) Write(p []byte) (int, error) {
	b.Call("push", page.ToBytes(input.View(p)))
	return len(p), nil
}
