package robotswasm_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"darban/robotswasm"
)

var allDialects = []robotswasm.Dialect{robotswasm.Google, robotswasm.RFC9309, robotswasm.Bing, robotswasm.Yandex}

// plainMatch is the definition of a match, by tracking every offset of the
// path that the pattern so far can reach. It shares no code with the matcher.
func plainMatch(r robotswasm.Rule, path string) bool {
	reach := make([]bool, len(path)+1)
	reach[0] = true
	for _, c := range []byte(r.Pattern) {
		next := make([]bool, len(reach))
		for i := range reach {
			if c == '*' {
				next[i] = reach[i] || i > 0 && next[i-1]
			} else {
				next[i] = i > 0 && reach[i-1] && path[i-1] == c
			}
		}
		reach = next
	}
	return reach[len(path)] || !r.Anchored && slices.Contains(reach, true)
}

// agree holds the three ways of matching to the plain one.
func agree(t *testing.T, src string, paths ...string) {
	t.Helper()
	for _, d := range allDialects {
		m := robotswasm.Parse(src).Matcher(robotswasm.Agent{Dialect: d, Chain: []string{"*"}})
		for _, path := range paths {
			compared := strings.Clone(m.Comparable(path))
			want, length := robotswasm.Decision{Allowed: true}, -1
			var lines []int
			for _, r := range m.Rules {
				if !plainMatch(r, compared) {
					continue
				}
				lines = append(lines, r.Line)
				if compared != robotswasm.RobotsPath && (r.Length > length || r.Length == length && r.Allow && !want.Allowed) {
					want, length = robotswasm.Decision{Allowed: r.Allow, Line: r.Line}, r.Length
				}
			}
			first := m.Decide(path)
			m.UseIndex()
			if indexed := m.Decide(path); first != want || indexed != want {
				t.Fatalf("%s, %q: got %+v then %+v, want %+v in\n%s", d, path, first, indexed, want, src)
			}
			if swept := slices.Sorted(slices.Values(m.SweptLines(path))); !slices.Equal(swept, lines) {
				t.Fatalf("%s, %q: swept lines %v, want %v in\n%s", d, path, swept, lines, src)
			}
		}
	}
}

func TestMatchersAgree(t *testing.T) {
	random := rand.New(rand.NewPCG(9309, 1))
	text := func(most int, parts ...string) string {
		var s strings.Builder
		for range random.IntN(most + 1) {
			s.WriteString(parts[random.IntN(len(parts))])
		}
		return s.String()
	}
	for range 300 {
		src := star
		for range random.IntN(30) {
			src += []string{"Allow: ", "Disallow: "}[random.IntN(2)] + text(2, "/", "/", "/*", "*") +
				text(5, "a", "b", "ab", "aab", "*", "*", "/", "$", "%61", "%2A", "/index.html") + "\n"
		}
		paths := make([]string, 10)
		for i := range paths {
			paths[i] = "/" + text(9, "a", "b", "ab", "aab", "/", "$", "*", "%61")
		}
		agree(t, src, paths...)
	}
}

func FuzzMatcher(f *testing.F) {
	f.Add("Disallow: /*abc\nAllow: /*bcd$\nDisallow: /*c*def\nDisallow: /*ک\nAllow: /a/index.htm", "/abcd%da")
	f.Fuzz(func(t *testing.T, rules, raw string) {
		if u, err := robotswasm.ReadURL(raw); err == nil && len(rules)*len(raw) < 1<<18 {
			agree(t, star+rules, u.Path)
		}
	})
}

func FuzzParse(f *testing.F) {
	f.Add("\xEF\xBBuser agent a # b\r\nDisallow:\x00/\r\rSitemap: x\n<html>")
	f.Fuzz(func(t *testing.T, src string) {
		file := robotswasm.Parse(src)
		file.Defect()
		for _, d := range allDialects {
			r, end := file.As(d), int32(0)
			for i, l := range r.Lines {
				inOrder := []int32{end, l.Start, l.Comment, l.End, int32(len(src))}
				if l.Kind >= robotswasm.Other {
					inOrder = slices.Insert(inOrder, 2, l.Key.Start, l.Key.End, l.Value.Start, l.Value.End)
				}
				if !slices.IsSorted(inOrder) || strings.ContainsAny(l.In(src), "\r\n") {
					t.Fatalf("%s: line %d has bad ranges: %+v", d, i+1, l)
				}
				end = l.End
			}
			for _, g := range r.Groups {
				if r.Line(g.First).Kind != robotswasm.UserAgent || g.LastAgent < g.First || g.Last < g.LastAgent {
					t.Fatalf("%s: bad group %+v", d, g)
				}
			}
		}
	})
}

func FuzzURL(f *testing.F) {
	for _, seed := range []string{"https://u@a.example:80/%da?ک#x", "a.example;x", "//[::1]/ ", "a%"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, raw string) {
		u, err := robotswasm.ReadURL(raw)
		if err != nil || len(u.Path) > robotswasm.MaxURLBytes-20 {
			return
		}
		if u.Path[0] != '/' || strings.ContainsFunc(u.Path, func(r rune) bool { return r <= ' ' || r > '~' || r == '#' }) {
			t.Fatalf("%q gives the path %q", raw, u.Path)
		}
		if again, err := robotswasm.ReadURL("https://a.example" + u.Path); err != nil || again.Path != u.Path {
			t.Fatalf("%q gives %q, and that gives %q, %v", raw, u.Path, again.Path, err)
		}
	})
}
