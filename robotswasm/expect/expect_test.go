package expect_test

import (
	"fmt"
	"strings"
	"testing"

	"darban/robotswasm"
	"darban/robotswasm/expect"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/tally"
)

// run returns the failures and problems of a table, and then how many rows were met.
func run(content string) string {
	var out strings.Builder
	test := expect.Test{
		Robots:   tally.Robots{File: robotswasm.Parse("User-agent: GPTBot\nDisallow: /کیف\n")},
		Problems: &input.Problems{Report: func(m msg.Message) { out.WriteString(m.Key + "; ") }},
		Fail: func(f expect.Failure) bool {
			fmt.Fprintf(&out, "row %d %s %s line %d %s; ", f.Row, f.URL, f.Agent, f.Line, f.Rule)
			return true
		},
	}
	test.Run(input.File{Reader: strings.NewReader(content)})
	return fmt.Sprint(out.String(), test.Met, " met")
}

var tables = map[string]string{
	"url,agent,allowed,line\n/کیف,GPTBot,false,2\n/کیف,Googlebot,true,0\n":            "2 met",
	"\uFEFFBaseline;;\r\n\r\nAllowed;URL;Agent\r\nFALSE;\u200F/کیف ;gptbot\r\n;;\r\n": "1 met",
	"نشانی\tخزنده\tمجاز\n/کیف\tGPTBot\tخیر\nنشانی\tخزنده\tمجاز\n/\tGPTBot\tبله":       "2 met",
	"url,agent,allowed\n/,GPTBot,true\n/کیف,\"Mozilla/5.0 (GPTBot/1.2)\",true":        "row 3 /کیف GPTBot line 2 Disallow: /کیف; 1 met",
	"url,agent,allowed\n/,GPTBot,\n/,,true\n,GPTBot,true\n/,GPTBot,1":                 "input.bad-row; input.bad-row; input.bad-row; 1 met",

	"url,agent,allowed\n": "error.about; 0 met",
	"url,agent\n/,GPTBot": "error.about; 0 met",
}

func TestTables(t *testing.T) {
	for content, want := range tables {
		if got := run(content); got != want {
			t.Errorf("%q: got %s, want %s", content, got, want)
		}
	}
}

func FuzzRun(f *testing.F) {
	for content := range tables {
		f.Add(content)
	}
	f.Fuzz(func(t *testing.T, content string) {
		if run(content) == "0 met" {
			t.Error("a table that tests nothing passes")
		}
	})
}
