package browsertest

import (
	"fmt"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"darban/internal/corpus"
)

// Resize sets the size of the viewport.
func (b *Tab) Resize(width, height int64) {
	b.T.Helper()
	Run(b, chromedp.EmulateViewport(width, height))
}

// Theme prefers the "light" or the "dark" colour scheme.
func (b *Tab) Theme(scheme string) {
	b.T.Helper()
	_, err := chromedp.Call(b.Ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}},
	})
	b.Must(err)
}

// Shot saves a picture of the whole page into $DARBAN_SHOTS, if that is set.
func (b *Tab) Shot(name string) {
	b.T.Helper()
	if dir := os.Getenv("DARBAN_SHOTS"); dir != "" {
		b.Do("await document.fonts.ready;")
		// Chromium's own capture beyond the viewport shifts a right-to-left page.
		size := Eval[[3]int64](b, "[innerWidth, innerHeight, Math.min(document.documentElement.scrollHeight, 6000)]")
		b.Resize(size[0], size[2])
		b.Do("await new Promise(requestAnimationFrame); await new Promise(requestAnimationFrame);")
		b.Must(os.WriteFile(filepath.Join(dir, name+".png"), Run(b, chromedp.CaptureScreenshot()), 0o600))
		b.Resize(size[0], size[1])
	}
}

// CheckLook fails the test on anything that axe-core finds in either theme, and
// on a page that scrolls sideways at 320 px. It takes a Shot on a phone in the
// light theme and on a desktop in the dark one.
func (b *Tab) CheckLook(name string) {
	b.T.Helper()
	axe, err := os.ReadFile(filepath.Join(corpus.Root(b.T), "node_modules/axe-core/axe.min.js"))
	if err != nil {
		b.T.Fatal(`axe-core is missing: run "make test", or "npm ci"`)
	}
	Run(b, chromedp.Evaluate[bool](string(axe)+";true"))
	// axe measures the tester's hidden panels too, and Chromium remarks on each such measurement.
	b.harmless = "Rendering was performed in a subtree hidden by content-visibility"
	b.Resize(320, 640)
	if over := Eval[int](b, "document.documentElement.scrollWidth - document.documentElement.clientWidth"); over > 0 {
		b.T.Errorf("%s scrolls sideways by %d px at 320 px", name, over)
	}
	for _, view := range []struct {
		theme string
		width int64
	}{{"light", 390}, {"dark", 1280}} {
		b.Resize(view.width, 800)
		b.Theme(view.theme)
		b.Shot(fmt.Sprint(name, "-", view.width))
		for _, found := range Eval[[]string](b, `axe.run({preload: false}).then((r) =>
			r.violations.map((v) => v.id + ": " + v.nodes.slice(0, 3).map((n) => n.target + " " + n.failureSummary).join("; ")))`) {
			b.T.Errorf("%s, %s: %s", name, view.theme, found)
		}
	}
}
