package diff_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/diff"
	"darban/robotswasm/tally"
)

var googlebot = []catalog.Agent{catalog.Lookup("Googlebot").Agent()}

func compare(before, after string, changes *[]diff.Change) *diff.Comparison {
	return &diff.Comparison{
		Old: tally.Robots{File: robotswasm.Parse(before)}, New: tally.Robots{File: robotswasm.Parse(after)},
		Emit: func(c diff.Change) bool {
			*changes = append(*changes, c)
			return true
		},
	}
}

func TestHarmfulEditsShowUpWithNoList(t *testing.T) {
	const star = "User-agent: *\n"
	for _, c := range []struct{ before, after, want string }{
		{star + "Disallow:", star + "Disallow: /", "YandexBot / false"},
		{star + "Disallow: /a/", star + "Disallow: /a", "bingbot /a false"},
		{star + "Disallow: /کیف/", star + "Disallow: /كيف/", "Googlebot /کیف/ true"},
		{star + "Disallow: /a", star + "Disallow: /a\n\nUser-agent: Googlebot\nDisallow: /b", "Googlebot /a true"},
		{"", "User-agent: MyOwnBot\nDisallow: /", "MyOwnBot / false"},
		{star + "Disallow: /a\nUser-agent: GPTBot\nDisallow: /", star + "Disallow: /a\n\u200FUser-agent: GPTBot\nDisallow: /", "Googlebot / false"},
		{star + "Disallow: /wp/\nAllow: /*.css$", star + "Disallow: /wp/", "Googlebot /wp/example.css false"},
	} {
		var changes []diff.Change
		err := compare(c.before, c.after, &changes).Examples(nil)
		if err != nil || !slices.ContainsFunc(changes, func(g diff.Change) bool { return fmt.Sprint(g.Agent, " ", g.URL, " ", g.Now.Allowed) == c.want }) {
			t.Errorf("%q to %q: no %q among %+v, %v", c.before, c.after, c.want, changes, err)
		}
	}
}

func TestAHarmlessEditChangesNothing(t *testing.T) {
	c := compare("User-agent: *\nDisallow: /a\nDisallow: /کیف", "# new\nUser-agent: *\nDisallow: /%DA%A9%DB%8C%D9%81\nDisallow: /a\nDisallow: /a/b", new([]diff.Change))
	if err := c.Examples(googlebot); err != nil || c.Changed() || c.ExamplesHeadline().Key != "diff.examples.unchanged" {
		t.Errorf("%+v, %v", c, err)
	}
}

func TestAListIsCompared(t *testing.T) {
	var changes []diff.Change
	c := compare("User-agent: *\nDisallow: /a", "User-agent: *\nDisallow: /b", &changes)
	c.Ask(googlebot)
	if c.Compare("/c", "/c"); c.Headline(1, true).Key != "diff.unchanged" || c.Headline(1, false).Key != "diff.incomplete" {
		t.Error("only a whole list may say that nothing changed")
	}
	c.Compare("shop.example/b", "/b")
	want := diff.Change{URL: "shop.example/b", Agent: "Googlebot", Was: robotswasm.Decision{Allowed: true}, Now: robotswasm.Decision{Line: 2}}
	if !slices.Equal(changes, []diff.Change{want}) || c.NewlyBlocked != 1 || c.Unasked()[0].Args[0].List[0].Args[0].Text != "bingbot" {
		t.Errorf("%+v, %+v", changes, c.Unasked())
	}
}

func TestAHugeEditSaysThatExamplesAreLeftOut(t *testing.T) {
	var crawlers, plain, slow string
	for i := range 1000 {
		name := strings.Map(func(digit rune) rune { return digit - '0' + 'a' }, fmt.Sprint(i))
		crawlers += "User-agent: bot-" + name + "\n"
		plain += "Disallow: /" + name + "/\n"
		slow += "Disallow: /" + strings.Repeat("*z", 100) + "*" + name[:1] + "*" + name[1:] + "\n"
	}
	for _, after := range []string{crawlers + plain, "User-agent: *\n" + slow} {
		c := compare("", after+"User-agent: GPTBot\nDisallow: /", nil)
		last := ""
		c.Emit = func(change diff.Change) bool {
			last = change.Agent
			return true
		}
		if err := c.Examples(nil); err != nil || c.NewlyBlocked > diff.MaxExamples || len(c.ExamplesCaveats()) != 2 || last != "GPTBot" {
			t.Errorf("%d examples, the last for %s; %v, %v", c.NewlyBlocked, last, c.ExamplesCaveats(), err)
		}
	}
}

func randomRule(r *rand.Rand) string {
	rule := []string{"Allow: /", "Disallow: /"}[r.IntN(2)]
	for range r.IntN(4) {
		rule += string("ab.*"[r.IntN(4)])
	}
	return rule + []string{"", "", "$"}[r.IntN(3)] + "\n"
}

// Examples are no proof, but they must be true, and must seldom miss a kind of
// change that trying every short path finds.
func TestExamplesAgainstEveryShortPath(t *testing.T) {
	paths := []string{"/"}
	for i := 0; len(paths[i]) < 6; i++ {
		paths = append(paths, paths[i]+"a", paths[i]+"b", paths[i]+".", paths[i]+"z")
	}
	r, changed, missed := rand.New(rand.NewPCG(1, 2)), 0, 0
	for range 1000 {
		common := "User-agent: *\n" + randomRule(r) + randomRule(r) + randomRule(r)
		before, after := common+randomRule(r), common+randomRule(r)
		var examples, checked []diff.Change
		derived, all := compare(before, after, &examples), compare(before, after, &checked)
		_ = derived.Examples(googlebot)
		all.Ask(googlebot)
		for _, e := range examples {
			u, _ := robotswasm.ReadURL(e.URL)
			all.Compare(e.URL, u.Path)
		}
		if !slices.Equal(checked, examples) {
			t.Fatalf("%q to %q: the examples %+v are really %+v", before, after, examples, checked)
		}
		for _, path := range paths {
			all.Compare(path, path)
		}
		if all.Changed() {
			changed++
		}
		if all.NewlyBlocked > 0 && derived.NewlyBlocked == 0 || all.NewlyAllowed > 0 && derived.NewlyAllowed == 0 {
			missed++
			t.Logf("missed %q to %q, such as %+v", before, after, checked[len(checked)-1])
		}
	}
	if changed < 300 || missed > changed/200 {
		t.Errorf("%d of %d edits were missed", missed, changed)
	}
}

func BenchmarkExamples(b *testing.B) {
	for _, form := range []string{"Disallow: /%s/%d\n", "Disallow: /*%s%d*x\n"} {
		before, after := []byte("User-agent: *\n"), []byte("User-agent: *\n")
		for i := range 20_000 {
			before, after = fmt.Appendf(before, form, "a", i), fmt.Appendf(after, form, "b", i)
		}
		b.Run(fmt.Sprint("wildcards-", strings.Contains(form, "*")), func(b *testing.B) {
			for b.Loop() {
				_ = compare(string(before), string(after), new([]diff.Change)).Examples(nil)
			}
		})
	}
}
