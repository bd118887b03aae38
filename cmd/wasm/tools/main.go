//go:build js

// Command tools is the wasm module with go-app: findings, repairs and the tabs.
// In a Web Worker, the same module runs the tabs' long jobs.
package main

import (
	"darban/app"
	"darban/app/worker"
)

func main() {
	if worker.Inside() {
		worker.Serve()
	}
	worker.Prefetch()
	app.Run()
}
