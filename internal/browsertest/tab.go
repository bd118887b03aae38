// Package browsertest drives a real Chromium for the tests under e2e.
package browsertest

import (
	"context"
	"encoding/json"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/cdproto/network"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"
)

// patience bounds every wait. It is generous because tests assert no speed.
const patience = 60 * time.Second

// Tab is one page of a browser with a fresh profile. Any failure ends the test.
type Tab struct {
	T   testing.TB
	Ctx context.Context

	mu       sync.Mutex
	requests []*network.Request
	console  []string
	noisy    bool
	// harmless, if set, is a part of the console messages that the test itself causes.
	harmless string
}

// New starts a browser. When the test ends, it fails if the page asked any
// host but loopback for anything, or wrote to the console.
func New(t testing.TB) *Tab {
	t.Helper()
	options := append(chromedp.DefaultExecAllocatorOptions[:],
		chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true),
		chromedp.Flag("disable-component-update", true),
		chromedp.Flag("host-resolver-rules", "MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost"),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0),
	)
	if path := os.Getenv("DARBAN_CHROMIUM"); path != "" {
		options = append(options, chromedp.ExecPath(path))
	}
	allocator, stop := chromedp.NewExecAllocator(context.Background(), options...)
	t.Cleanup(stop)
	return open(allocator, t)
}

// Sibling opens another tab in the same profile.
func (b *Tab) Sibling() *Tab { return open(b.Ctx, b.T) }

func open(parent context.Context, t testing.TB) *Tab {
	t.Helper()
	ctx, cancel := chromedp.NewContext(parent)
	t.Cleanup(cancel)
	b := &Tab{T: t, Ctx: ctx}
	b.Must(chromedp.Listen(ctx, func(event any) {
		if e, ok := event.(*network.EventRequestWillBeSent); ok {
			b.mu.Lock()
			defer b.mu.Unlock()
			b.requests = append(b.requests, e.Request)
		}
	}))
	messages := chromedp.Console(ctx)
	go func() {
		for m, err := range messages {
			// Once the test is over, its servers may stop before the browser does.
			if err != nil || t.Context().Err() != nil {
				return
			}
			b.mu.Lock()
			b.console = append(b.console, m.String())
			b.mu.Unlock()
		}
	}()
	t.Cleanup(b.audit)
	return b
}

func (b *Tab) audit() {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, r := range b.requests {
		if u, err := url.Parse(r.URL); err != nil || strings.HasPrefix(u.Scheme, "http") && u.Hostname() != "127.0.0.1" && u.Hostname() != "localhost" {
			b.T.Errorf("the page asked another host: %s", r.URL)
		}
	}
	b.console = slices.DeleteFunc(b.console, func(m string) bool { return b.harmless != "" && strings.Contains(m, b.harmless) })
	if len(b.console) > 0 && !b.noisy {
		b.T.Errorf("the console is not clean:\n%s", strings.Join(b.console, "\n"))
	}
}

// ExpectConsoleErrors is for a test that breaks the network on purpose.
func (b *Tab) ExpectConsoleErrors() { b.noisy = true }

// Requests returns all that the page has asked for.
func (b *Tab) Requests() []*network.Request {
	b.mu.Lock()
	defer b.mu.Unlock()
	return slices.Clone(b.requests)
}

// Must ends the test on an error.
func (b *Tab) Must(err error) {
	b.T.Helper()
	if err != nil {
		b.T.Fatal(err)
	}
}

// Run runs an action and returns its result.
func Run[T any](b *Tab, action chromedp.Action[T]) T {
	b.T.Helper()
	ctx, cancel := context.WithTimeout(b.Ctx, patience)
	defer cancel()
	result, err := chromedp.Run(ctx, action)
	b.Must(err)
	return result
}

// Eval returns the value of a JavaScript expression, awaiting a promise.
// Each %s of the expression takes an argument, as JSON.
func Eval[T any](b *Tab, expression string, args ...any) T {
	b.T.Helper()
	return Run(b, chromedp.Evaluate[T](withArgs(expression, args), chromedp.EvalAwaitPromise))
}

func withArgs(expression string, args []any) string {
	for _, arg := range args {
		text, _ := json.Marshal(arg) // tests pass plain values
		expression = strings.Replace(expression, "%s", strings.ReplaceAll(string(text), "%", `\u0025`), 1)
	}
	return expression
}

// Do runs JavaScript for its effect.
func (b *Tab) Do(script string, args ...any) {
	b.T.Helper()
	Eval[bool](b, "(async () => {"+script+"\nreturn true})()", args...)
}

// Wait returns once a JavaScript expression is truthy. It outlasts a navigation.
func (b *Tab) Wait(expression string, args ...any) {
	b.T.Helper()
	expression = withArgs(expression, args)
	ctx, cancel := context.WithTimeout(b.Ctx, patience)
	defer cancel()
	for ctx.Err() == nil {
		ok, err := chromedp.Run(ctx, chromedp.Evaluate[bool]("(async () => Boolean("+expression+"))()", chromedp.EvalAwaitPromise))
		if ok && err == nil {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	b.T.Fatalf("never true: %s\nThe page says:\n%.3000s", expression, b.Text("body"))
}

// WaitFor returns once an element matches the selector and is rendered.
func (b *Tab) WaitFor(selector string) {
	b.T.Helper()
	b.Wait("document.querySelector(%s)?.checkVisibility()", selector)
}

// WaitText returns once the element shows the text.
func (b *Tab) WaitText(selector, text string) {
	b.T.Helper()
	b.Wait("document.querySelector(%s)?.innerText.includes(%s)", selector, text)
}

// Go loads a page.
func (b *Tab) Go(url string) { b.T.Helper(); Run(b, chromedp.Navigate(url)) }

// Reload loads the page again.
func (b *Tab) Reload() { b.T.Helper(); Run(b, chromedp.Reload()) }

// Tester loads the tester and waits for the verdict and the tools.
func (b *Tab) Tester(url string) {
	b.T.Helper()
	b.Go(url)
	b.WaitFor("#tab-policy")
}

// Text returns what an element shows.
func (b *Tab) Text(selector string) string {
	b.T.Helper()
	return Eval[string](b, "document.querySelector(%s).innerText", selector)
}

// Value returns the value of a field.
func (b *Tab) Value(selector string) string {
	b.T.Helper()
	return Eval[string](b, "document.querySelector(%s).value", selector)
}

// Click clicks with the mouse.
func (b *Tab) Click(selector string) {
	b.T.Helper()
	b.WaitFor(selector)
	Run(b, chromedp.Click(chromedp.CSS(selector)))
}

// Fill replaces a field's text, as selecting all and pasting would.
func (b *Tab) Fill(selector, text string) {
	b.T.Helper()
	b.WaitFor(selector)
	b.Do("const field = document.querySelector(%s); field.focus(); field.select();", selector)
	b.Insert(text)
}

// Insert types text at the caret.
func (b *Tab) Insert(text string) {
	b.T.Helper()
	_, err := chromedp.Call(b.Ctx, input.InsertText, input.InsertTextParams{Text: text})
	b.Must(err)
}

// Upload gives files to a file input.
func (b *Tab) Upload(selector string, paths ...string) {
	b.T.Helper()
	Run(b, chromedp.SetUploadFiles(chromedp.CSS(selector), paths))
}

// TempFile writes a file for Upload and returns its path.
func (b *Tab) TempFile(name, content string) string {
	b.T.Helper()
	path := filepath.Join(b.T.TempDir(), name)
	b.Must(os.WriteFile(path, []byte(content), 0o600))
	return path
}

// Download clicks an element and returns the bytes that the page offers to save.
func (b *Tab) Download(selector string) string {
	b.T.Helper()
	b.Do(`window.saved = null; URL.createObjectURL = (blob) => { window.saved = blob; return "#"; };
		HTMLAnchorElement.prototype.click = () => {};`)
	b.Click(selector)
	b.Wait("window.saved")
	encoded := Eval[string](b, `new Promise((done) => {
		const reader = new FileReader();
		reader.onload = () => done(JSON.stringify(reader.result.split(",")[1] ?? ""));
		reader.readAsDataURL(window.saved);
	})`)
	var data []byte
	b.Must(json.Unmarshal([]byte(encoded), &data))
	return string(data)
}

// BeforeLoad runs a script ahead of every page's own.
func (b *Tab) BeforeLoad(script string) {
	b.T.Helper()
	_, err := chromedp.Call(b.Ctx, page.AddScriptToEvaluateOnNewDocument, page.AddScriptToEvaluateOnNewDocumentParams{Source: script})
	b.Must(err)
}
