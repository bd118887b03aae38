//go:build js

// Command verdict is the small wasm module that answers the first screen.
package main

import "darban/app/answer"

func main() {
	answer.Start()
	select {}
}
