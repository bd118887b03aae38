//go:build js

// Command tools is the wasm module with go-app: findings, repairs and the tabs.
package main

import "darban/app"

func main() { app.Run() }
