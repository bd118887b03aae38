package job_test

import (
	"io"
	"slices"
	"strings"
	"testing"

	"darban/robotswasm"
	"darban/robotswasm/input"
	"darban/robotswasm/job"
	"darban/robotswasm/urllist/listtest"
	"darban/robotswasm/verdict"
)

func run(kind job.Kind, robots string, agents []string, inputs ...string) *job.Result {
	files := job.Files{Robots: strings.NewReader(robots), Old: strings.NewReader("User-agent: *\nDisallow: /old")}
	for _, content := range inputs {
		files.Inputs = append(files.Inputs, input.File{Reader: strings.NewReader(content)})
	}
	return job.Run(job.Request{Kind: kind, Agents: agents}, files)
}

var googlebot = []string{"googlebot"}

func saved(t *testing.T, r *job.Result, f job.Filter) string {
	t.Helper()
	var out strings.Builder
	if err := r.WriteCSV(&out, f); err != nil || !strings.HasPrefix(out.String(), robotswasm.BOM) {
		t.Fatalf("%q: %v", out.String(), err)
	}
	return out.String()[len(robotswasm.BOM):]
}

func TestOnlyAWholeAndCleanResultIsGreen(t *testing.T) {
	for _, c := range []struct {
		result   *job.Result
		tone     verdict.Tone
		headline string
	}{
		{run(job.Lists, listtest.Robots, googlebot, "/about"), verdict.Allowed, "job.none-blocked"},
		{run(job.Lists, listtest.Robots, googlebot, "/about", "/cart/"), verdict.Blocked, "job.some-blocked"},
		{run(job.Lists, listtest.Robots, googlebot, "/about\nmailto:a"), verdict.Unusable, "job.incomplete"},
		{run(job.Lists, "<!doctype html>", googlebot, "/about"), verdict.Unusable, "job.none-blocked"},
		{run(job.Lists, listtest.Robots, googlebot, ""), verdict.Unusable, ""},
		{run(job.Lists, listtest.Robots, nil, "/about"), verdict.Unusable, ""},
		{run(job.Diff, "", googlebot, "/about"), verdict.Allowed, "diff.unchanged"},
		{run(job.Diff, "", googlebot, "/about", "<urlset>"), verdict.Unusable, "diff.incomplete"},
		{run(job.Diff, "", nil), verdict.Blocked, "diff.examples.changed"},
		{run(job.Logs, "", nil, "no log"), verdict.Unusable, ""},
	} {
		if c.result.Tone != c.tone || c.result.Headline.Key != c.headline {
			t.Errorf("got %+v, want %s and %q", c.result.Report, c.tone, c.headline)
		}
	}
}

func TestFiltersAndPages(t *testing.T) {
	r := run(job.Lists, listtest.Robots, []string{"Googlebot", "GPTBot"}, strings.Repeat(listtest.Forms()["plain.txt"], 10))
	for filter, want := range map[job.Filter]int{
		{}: 120, {Verdict: verdict.Allowed}: 40, {Agent: "GPTBot", Line: 2}: 20, {Agent: "bingbot"}: 0,
		{Text: " كيف"}: 40, {Text: "%da%a9%db%8c"}: 40, {Text: "CART", Verdict: verdict.Blocked}: 20,
	} {
		if got := r.Page(job.Query{Filter: filter}).Matches; got != want {
			t.Errorf("%+v: %d rows, want %d", filter, got, want)
		}
	}
	want := job.Row{URL: "https://shop.example/کیف/2", Agent: "Googlebot", Line: 2}
	if got := r.Page(job.Query{Page: 1}).Rows; len(got) != job.PageRows || got[1] != want {
		t.Errorf("the second page is %+v", got)
	}
	if got := r.Page(job.Query{Page: 9}).Rows; got != nil {
		t.Errorf("a page past the end is %+v", got)
	}
}

func TestSavedTables(t *testing.T) {
	const log = `192.0.2.1 - - [21/Mar/2025:10:00:00 +0000] "GET /%DA%A9%DB%8C%D9%81/ HTTP/1.1" 200 5 "-" `
	for _, c := range [][2]string{
		{
			saved(t, run(job.Lists, listtest.Robots, googlebot, "/%DA%A9%DB%8C%D9%81/\n=1+1"), job.Filter{}),
			"url,agent,allowed,line,rule,readable_url\n/%DA%A9%DB%8C%D9%81/,Googlebot,false,2,\"Disallow: /کیف/\",\"/کیف/\"\n'=1+1,Googlebot,true,0,,'=1+1\n",
		}, {
			saved(t, run(job.Diff, listtest.Robots, googlebot, "/older\n/about\n/cart/"), job.Filter{}),
			"url,agent,was_allowed,allowed,was_line,line,readable_url\n/cart/,Googlebot,true,false,0,3,/cart/\n/older,Googlebot,false,true,2,0,/older\n",
		}, {
			saved(t, run(job.Logs, "User-agent: GPTBot\nDisallow: /", nil, log+`"GPTBot"`, log+`"bingbot"`), job.Filter{Verdict: verdict.Allowed}),
			"agent,requests,blocked,paths,rules,paths_exact\nbingbot,1,0,[],[],true\n",
		},
	} {
		if c[0] != c[1] {
			t.Errorf("got\n%swant\n%s", c[0], c[1])
		}
	}
}

func TestRowsPastTheLimitAreRefused(t *testing.T) {
	agents := slices.Repeat(googlebot, 100)
	list := strings.Repeat("/a\n", job.MaxRows/len(agents))
	if r := run(job.Lists, "", agents, list); r.Rows != job.MaxRows || r.Problems != nil {
		t.Errorf("at the limit: %d rows, %v", r.Rows, r.Problems)
	}
	if r := run(job.Lists, "", agents, list, "/b"); len(r.Problems) != 1 || r.Problems[0].Key != "job.too-many-rows" || r.Headline.Key != "job.incomplete" {
		t.Errorf("past the limit: %v, %v", r.Headline, r.Problems)
	}
}

func BenchmarkList(b *testing.B) {
	list := strings.Repeat(listtest.Forms()["plain.txt"], 20_000)
	b.Run("run", func(b *testing.B) {
		for b.Loop() {
			run(job.Lists, listtest.Robots, googlebot, list)
		}
	})
	b.Run("save", func(b *testing.B) {
		for r := run(job.Lists, listtest.Robots, googlebot, list); b.Loop(); {
			_ = r.WriteCSV(io.Discard, job.Filter{})
		}
	})
}
