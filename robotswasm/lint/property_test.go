package lint_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/lint"
	"darban/robotswasm/policy"
)

// holdsProperties checks what must be true of any bytes.
func holdsProperties(t *testing.T, src string) {
	t.Helper()
	f := robotswasm.Parse(src)
	report := lint.Lint(f)
	for _, found := range report.Findings {
		if s := found.Span; s.Start < 0 || s.Start > s.End || int(s.End) > len(src) || found.Line != lineAt(src, int(s.Start)) {
			t.Fatalf("%q: %s on line %d covers %v", src, found.Check.Name, found.Line, s)
		}
		found.Excerpt(f)
		if found.Edit != nil {
			removesItsFinding(t, f, found)
		}
	}
	repair := lint.Fix(f)
	fixed := repair.After.Source()
	if again := lint.Fix(robotswasm.Parse(fixed)); again.Changed() {
		t.Fatalf("%q is repaired as %q, and then as %q", src, fixed, again.After.Source())
	}
	if report.Clean() && repair.Changed() {
		t.Fatalf("%q is clean, but is repaired as %q", src, fixed)
	}
	if !repair.Changed() {
		return
	}
	if f.Defect() != robotswasm.UTF16 && !slices.Equal(patched(src, repair.Hunks()), linesOf(fixed)) {
		t.Fatalf("%q: the hunks %v do not lead to %q", src, repair.Hunks(), fixed)
	}
	for _, c := range policy.Changes(f, repair.After) {
		if c.Crawler.Purpose == catalog.Search && c.After == policy.Blocked {
			t.Fatalf("%q is repaired as %q, which shuts out %s", src, fixed, c.Crawler.Token)
		}
	}
}

func lineAt(src string, offset int) int {
	before := strings.ReplaceAll(src[:offset], "\r\n", "\n")
	if strings.HasSuffix(before, "\r") && strings.HasPrefix(src[offset:], "\n") {
		before = before[:len(before)-1]
	}
	return 1 + strings.Count(before, "\n") + strings.Count(before, "\r")
}

func removesItsFinding(t *testing.T, f *robotswasm.File, found lint.Finding) {
	t.Helper()
	repair := lint.Apply(f, found.Edit)
	if repair.Withheld.Key != "" {
		return
	}
	for _, left := range lint.Lint(repair.After).Findings {
		if left.Check == found.Check && left.Line == found.Line && left.Span.In(repair.After.Source()) == found.Span.In(f.Source()) &&
			left.Detail.Key == found.Detail.Key && left.Span.Start == found.Span.Start {
			t.Fatalf("%q: %s is still there in %q", f.Source(), found.Check.Name, repair.After.Source())
		}
	}
}

func linesOf(src string) (lines []string) {
	for _, line := range robotswasm.Lines(src, robotswasm.RFC9309) {
		lines = append(lines, line.In(src))
	}
	return lines
}

func patched(src string, hunks []lint.Hunk) []string {
	lines := linesOf(src)
	for _, h := range slices.Backward(hunks) {
		lines = slices.Replace(lines, h.Line-1, h.Line-1+len(h.Removed), h.Added...)
	}
	return lines
}

// TestProperties joins lines of the known cases, and damages them further.
func TestProperties(t *testing.T) {
	var lines []string
	for _, c := range mistakes() {
		if len(c.src) < 200 {
			lines = append(lines, strings.Split(c.src, "\n")...)
		}
	}
	damage := strings.Split("\u200F|\u200C|\u00A0|\uFEFF|\xC8|\xA0|\x00| |:|/|*|$|%|#|؟|\"|,|\\|\r|\n|ک|Ø¨|<br>|\u0650", "|")
	random := rand.New(rand.NewPCG(5, 5))
	for range 3000 {
		var src strings.Builder
		for range 1 + random.IntN(6) {
			line := lines[random.IntN(len(lines))]
			for random.IntN(3) == 0 {
				at := random.IntN(len(line) + 1)
				line = line[:at] + damage[random.IntN(len(damage))] + line[at:]
			}
			src.WriteString(line + "\n")
		}
		holdsProperties(t, src.String())
	}
}

func TestStrayNULsAreNotConvertedAsUTF16(t *testing.T) {
	holdsProperties(t, "\x02\x00rAg\x00t:*\nA\x00\x7Foi\xB5rw:/\x00\xC3\xC3")
	if repair := lint.Fix(robotswasm.Parse("a\x00bcd\x00e\x00fgh\x00")); repair.Changed() {
		t.Errorf("repaired as %q", repair.After.Source())
	}
}

func FuzzLint(f *testing.F) {
	for _, c := range mistakes() {
		if len(c.src) < 200 {
			f.Add(c.src)
		}
	}
	for _, src := range correctFiles() {
		f.Add(src)
	}
	f.Fuzz(holdsProperties)
}
