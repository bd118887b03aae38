//go:build js

package worker

import (
	"syscall/js"

	"darban/app/page"
	"darban/robotswasm/job"
)

// Input is a list or a log.
type Input struct {
	Name string
	Blob js.Value
}

// Client is the page's side of one worker, which keeps the result of its last job.
type Client struct {
	// Progress takes the fraction of a job that is done.
	Progress func(float64)
	// Failed is called when the worker could not start or has crashed.
	Failed func()

	worker   js.Value
	listener js.Func
	// waiting holds what takes each reply, in the order of the calls.
	waiting []func(js.Value)
}

func script() js.Value { return page.Bridge("config").Get("worker") }

// Prefetch puts the worker's script in the browser's cache, so that jobs still
// start if the link is cut later.
func Prefetch() {
	// A failure here is reported when a job needs the script.
	js.Global().Call("fetch", script()).Call("catch", js.FuncOf(func(js.Value, []js.Value) any { return nil }))
}

// Start has a worker ready for the next job, dropping any call that is under way.
func (c *Client) Start() {
	if len(c.waiting) > 0 {
		c.Stop()
	}
	if c.worker.Truthy() {
		return
	}
	c.worker = js.Global().Get("Worker").New(script())
	c.listener = js.FuncOf(func(_ js.Value, args []js.Value) any {
		c.receive(args[0].Get("data"))
		return nil
	})
	c.worker.Set("onmessage", c.listener)
	c.worker.Set("onerror", c.listener)
	c.worker.Call("postMessage", page.Bridge("module"))
}

// Stop ends the worker at once, and frees its memory.
func (c *Client) Stop() {
	if c.worker.Truthy() {
		c.worker.Set("onmessage", nil)
		c.worker.Set("onerror", nil)
		c.worker.Call("terminate")
		c.listener.Release()
		c.worker, c.waiting = js.Undefined(), nil
	}
}

func (c *Client) receive(data js.Value) {
	switch {
	case data.Type() == js.TypeNumber:
		c.Progress(data.Float())
	case !data.Truthy():
		c.Stop()
		c.Failed()
	default:
		done := c.waiting[0]
		c.waiting = c.waiting[1:]
		done(data)
	}
}

func (c *Client) call(call map[string]any, done func(js.Value)) {
	if c.worker.Truthy() {
		c.waiting = append(c.waiting, done)
		c.worker.Call("postMessage", call)
	}
}

// Run starts a job in place of the last one. Both robots and old are Blobs.
func (c *Client) Run(request job.Request, robots, old js.Value, inputs []Input, done func(job.Report)) {
	list := make([]any, len(inputs))
	for i, in := range inputs {
		list[i] = map[string]any{"name": in.Name, "blob": in.Blob}
	}
	c.Start()
	c.call(map[string]any{"run": encode(request), "robots": robots, "old": old, "inputs": list},
		func(reply js.Value) { done(decode[job.Report](reply)) })
}

// Page asks for a page of the last job's table.
func (c *Client) Page(q job.Query, done func(job.Page)) {
	c.call(map[string]any{"page": encode(q)}, func(reply js.Value) { done(decode[job.Page](reply)) })
}

// CSV asks for the rows that pass a filter, as a Blob.
func (c *Client) CSV(f job.Filter, done func(blob js.Value)) {
	c.call(map[string]any{"csv": encode(f)}, done)
}
