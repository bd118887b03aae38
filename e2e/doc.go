// Package e2e tests the built site in a real Chromium. Run "make build" first.
// With DARBAN_SHOTS set to a folder, the tests leave screenshots there.
package e2e
