package policy_test

import (
	"slices"
	"strings"
	"testing"

	"darban/internal/corpus"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/lint"
	"darban/robotswasm/policy"
	"darban/robotswasm/verdict"
)

func rowOf(t policy.Table, token string) policy.Row {
	return t[slices.IndexFunc(t, func(r policy.Row) bool { return r.Crawler.Token == token })]
}

func matcherOf(f *robotswasm.File, token string) *robotswasm.Matcher {
	return f.Matcher(catalog.Lookup(token).Agent().Agent)
}

func TestAccessComesFromTheRules(t *testing.T) {
	for _, c := range []struct {
		rules, agent string
		want         policy.Access
		lines        []int
	}{
		{"Disallow: /*", "GPTBot", policy.Blocked, []int{2}},
		{"Disallow: *", "GPTBot", policy.Blocked, []int{2}},
		{"Disallow: /*$", "GPTBot", policy.Blocked, []int{2}},
		{"Disallow: /\nAllow: /$", "GPTBot", policy.Partial, []int{2, 3}},
		{"Disallow: /\nAllow: /robots.txt$", "GPTBot", policy.Blocked, []int{2}},
		{"Disallow: /\nAllow: /a\nDisallow: /a*", "GPTBot", policy.Blocked, []int{2}},
		{"Disallow: /\nAllow: /a\nDisallow: /a*", "YandexBot", policy.Partial, []int{2, 3}},
		{"Disallow: /\nAllow: /", "GPTBot", policy.Open, nil},
		{"Disallow: /\nDisallow:", "YandexBot", policy.Open, nil},
		{"Disallow: /", "AdsBot-Google", policy.Open, nil},
		{"Disallow: /", "Perplexity-User", policy.Open, nil},
		{"Disallow: admin\nDisallow: /a b\nDisallow: /robots.txt$", "GPTBot", policy.Open, nil},
		{"Disallow: */a\nAllow: /*/a", "GPTBot", policy.Partial, []int{2}},
		{"Disallow: /a\nAllow: /a\nDisallow: /*.pdf$", "GPTBot", policy.Partial, []int{4}},
	} {
		row := rowOf(policy.NewTable(robotswasm.Parse("User-agent: *\n"+c.rules)), c.agent)
		if row.Access != c.want || !slices.Equal(row.Lines, c.lines) {
			t.Errorf("%q for %s: got %+v, want %s %v", c.rules, c.agent, row.Standing, c.want, c.lines)
		}
	}
}

func TestAccessAgreesWithTheMatcher(t *testing.T) {
	paths, seen := allPaths(5), map[policy.Access]int{}
	for seed := range 1500 {
		f := robotswasm.Parse(newGenerator(seed).file())
		table := policy.NewTable(f)
		for _, token := range []string{"Applebot", "bingbot", "YandexBot"} {
			m, answers := matcherOf(f, token), map[bool]bool{}
			for _, path := range paths {
				answers[m.Decide(path).Allowed] = true
			}
			got := rowOf(table, token).Access
			if seen[got]++; answers[true] != (got != policy.Blocked) || answers[false] != (got != policy.Open) {
				t.Fatalf("seed %d: %s is %s, but the matcher says %v in\n%s", seed, token, got, answers, f.Source())
			}
		}
	}
	if min(seen[policy.Open], seen[policy.Partial], seen[policy.Blocked]) < 100 {
		t.Errorf("the files were too alike: %v", seen)
	}
}

func TestChangesAgreeWithTheMatcher(t *testing.T) {
	paths := allPaths(5)
	for seed := range 1500 {
		g, src := newGenerator(seed), "User-agent: *\n"
		for range 3 {
			src += g.pick("Allow: ", "Disallow: ") + g.pattern() + "\n"
		}
		before, after := robotswasm.Parse(src), robotswasm.Parse(src+g.pick("Allow: ", "Disallow: ")+g.pattern())
		was, is := matcherOf(before, "Googlebot"), matcherOf(after, "Googlebot")
		differs := slices.ContainsFunc(paths, func(p string) bool { return was.Decide(p).Allowed != is.Decide(p).Allowed })
		changes := policy.Changes(before, after)
		if found := len(changes) > 0 && changes[0].Crawler.Token == "Googlebot"; found != differs {
			t.Fatalf("seed %d: found %v, want %v, for the last line of\n%s", seed, found, differs, after.Source())
		} else if found {
			if path := changes[0].Opened + changes[0].Closed; was.Decide(path).Allowed == is.Decide(path).Allowed {
				t.Fatalf("seed %d: %q is no example for the last line of\n%s", seed, path, after.Source())
			}
		}
	}
}

func TestTableAfterAnOutage(t *testing.T) {
	table := policy.NewTable(robotswasm.Parse("User-agent: *\nDisallow: /a")).After(verdict.Unreachable)
	for token, want := range map[string]policy.Access{"AdsBot-Google": policy.Blocked, "YandexBot": policy.Open, "Amazonbot": policy.Open} {
		if row := rowOf(table, token); row.Access != want || row.Lines != nil || row.Cause().Key != "policy.cause.status" {
			t.Errorf("%s: got %+v, want %s", token, row, want)
		}
	}
}

func TestStarters(t *testing.T) {
	want := map[string]policy.Access{"open": policy.Open, "wordpress": policy.Partial, "woocommerce": policy.Partial, "staging": policy.Blocked}
	for _, s := range policy.Starters {
		if report := lint.Lint(robotswasm.Parse(s.Source), lint.Named("site-closed")); !report.Clean() {
			t.Errorf("%s: %+v", s.Name, report.Findings)
		}
		for _, row := range policy.NewTable(robotswasm.Parse(s.Source)) {
			chain := row.Crawler.Chain
			if (slices.Contains(chain, robotswasm.Star) || s.Name == "staging" && len(chain) > 0) && row.Access != want[s.Name] {
				t.Errorf("%s leaves %s %s", s.Name, row.Crawler.Token, row.Access)
			}
		}
	}
}

func BenchmarkTable(b *testing.B) {
	for _, rules := range []string{"120", "369", "4997"} {
		b.Run(rules, func(b *testing.B) {
			src := string(corpus.Read(b, "bench/rules-"+rules+".txt"))
			for b.Loop() {
				policy.NewTable(robotswasm.Parse(src))
			}
		})
	}
}

// Every rule here is beaten, so none lets the search stop early.
func BenchmarkDeadRules(b *testing.B) {
	src := []string{"User-agent: *"}
	for _, path := range allPaths(6) {
		pattern := strings.Join(strings.Split(path, ""), "*")
		src = append(src, "Disallow: "+pattern, "Allow: "+pattern)
	}
	for b.Loop() {
		policy.NewTable(robotswasm.Parse(strings.Join(src, "\n")))
	}
}
