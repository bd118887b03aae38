package verdict_test

import (
	"errors"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"darban/i18n"
	"darban/internal/corpus"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/verdict"
	"darban/web/messages"
)

const everyone = "User-agent: *\n"

// story is a question, its answer, and phrases that the explanation must hold,
// or must lack when they start with "!".
type story struct {
	name, robots, agent, url, status string
	allowed                          bool
	says                             []string
}

func (s story) ask() (*verdict.Verdict, error) {
	agent, err := catalog.Resolve(s.agent)
	if d, ok := robotswasm.DialectNamed(s.agent); ok {
		agent, err = catalog.Bare("Bot", d)
	}
	u, urlErr := robotswasm.ReadURL(s.url)
	status, statusErr := verdict.ParseStatus(s.status)
	if err = errors.Join(err, urlErr, statusErr); err != nil {
		return nil, err
	}
	return verdict.Ask(verdict.Question{File: robotswasm.Parse(s.robots), Agent: agent, URL: u, Status: status}), nil
}

func explanation(p *i18n.Printer, v *verdict.Verdict) string {
	text := ""
	for _, m := range slices.Concat(v.Summary(), v.Reasons()) {
		text += p.Text(m) + "\n"
	}
	return text
}

func checkStories(t *testing.T, stories []story) {
	t.Helper()
	english := messages.Printer(i18n.English)
	for _, s := range stories {
		v, err := s.ask()
		if err != nil {
			t.Fatal(s.name, err)
		}
		text := explanation(english, v)
		if v.Allowed != s.allowed {
			t.Errorf("%s: allowed is %v:\n%s", s.name, v.Allowed, text)
		}
		for _, phrase := range append(s.says, "!verdict.", "!{") {
			if phrase, lacks := strings.CutPrefix(phrase, "!"); strings.Contains(text, phrase) == lacks {
				t.Errorf("%s: that it says %q is %v:\n%s", s.name, phrase, lacks, text)
			}
		}
	}
}

func says(phrases ...string) []string { return phrases }

// These follow Bing's posts, and third parties' records of its own tester.
func TestBing(t *testing.T) {
	const msn, bing, rest = "User-agent: msnbot\nDisallow: /m\n", "User-agent: bingbot\nDisallow: /b\n", everyone + "Disallow: /s\n"
	between := func(line string) string { return "User-agent: bingbot\n" + line + "\nUser-agent: Other\nDisallow: /" }
	checkStories(t, []story{
		{"a host with no file is open", everyone + "Disallow: /", "bingbot", "/", "404", true, nil},
		{"bingbot comes first", rest + msn + bing, "bingbot", "/b", "", false, nil},
		{"bingbot hides msnbot", rest + msn + bing, "bingbot", "/m", "", true, nil},
		{"bingbot hides *", rest + bing, "bingbot", "/s", "", true, nil},
		{"msnbot comes second", rest + msn, "bingbot", "/m", "", false, says("reported by third parties")},
		{"msnbot hides *", rest + msn, "bingbot", "/s", "", true, nil},
		{"* comes last", rest, "bingbot", "/s", "", false, nil},
		{"Crawl-delay is a window", bing + "Crawl-delay: 5", "bingbot", "/", "", true, says("Crawl-delay: 5, slows bingbot", "from 1 to 30")},
		{"Crawl-delay alone comes from *", rest + "Crawl-delay: 7\n" + bing, "bingbot", "/s", "", true, says("Crawl-delay: 7", "in the * group")},
		{"its own Crawl-delay wins", rest + "Crawl-delay: 7\n" + bing + "Crawl-delay: 2", "bingbot", "/", "", true, says("delay: 2", "!delay: 7")},
		{"Crawl-delay ends a run", between("Crawl-delay: 1"), "bingbot", "/", "", true, nil},
		{"Sitemap ends a run", between("Sitemap: https://a.example/s.xml"), "bingbot", "/", "", true, nil},
		{"an unknown field ends a run", between("Colour: blue"), "bingbot", "/", "", true, nil},
		{"a blank line does not", between(""), "bingbot", "/", "", false, nil},
		{"nor does a comment", between("# remark"), "bingbot", "/", "", false, nil},
		{"repeated groups merge", bing + rest + "User-agent: BingBot\nDisallow: /c", "bingbot", "/c", "", false, says("read as one")},
		{"white space before the colon", "User-agent : bingbot\nDisallow\t: /b", "bingbot", "/b", "", false, nil},
		{"Allow wins a tie", bing + "Allow: /b", "bingbot", "/b", "", true, says("wins a tie")},
		{"a wildcard counts in the length", everyone + "Allow: /a\nDisallow: /a*", "bingbot", "/a", "", false, nil},
		{"a rule's escapes are upper-cased", everyone + "Disallow: /%d8%a7", "bingbot", "/%D8%A7", "", false, nil},
		{"no table of statuses", rest, "bingbot", "/", "503", false, says("RFC 9309, is assumed")},
		{"no size limit", rest + strings.Repeat("#\n", 256_000) + "Disallow: /", "bingbot", "/", "", true, says("assumed to need exact directives and to read 500 KiB")},
	})
}

func TestStatuses(t *testing.T) {
	// Each letter is a status: r for the rules, o for an open site, c for a closed one.
	statuses := []string{"200", "204", "301", "too-many-redirects", "401", "403", "404", "429", "500", "503", "unreachable"}
	for agent, want := range map[string]string{
		"Googlebot": "rrroooocccc", "google": "rrroooocccc", "Unheard-Of": "rrroooocccc",
		"bingbot": "rrroooooccc", "GPTBot": "rrroooooccc", "rfc9309": "rrroooooccc",
		"YandexBot": "roroooooooo", "yandex": "roroooooooo", "Amazonbot": "rrroooooooo", "Perplexity-User": "ooooooooooo",
	} {
		for i, status := range statuses {
			name, robots := agent+" after "+status, everyone+"Disallow: /a"
			checkStories(t, []story{
				{name, robots, agent, "/a", status, want[i] == 'o', nil},
				{name, robots, agent, "/b", status, want[i] != 'c', nil},
				{name, robots, agent, "/robots.txt", status, true, nil},
			})
		}
	}
	checkStories(t, []story{
		{"Google's course", "", "Googlebot", "/", "503", false, says("12 hours", "next 30 days", "After 30 days", "Yandex and Amazon", "!is assumed")},
		{"429 at Google", "", "Googlebot", "/", "429", false, says("that is assumed here")},
		{"a refusal", "", "Googlebot", "/", "403", true, says("does not close the site")},
		{"Amazon", "", "Amazonbot", "/", "500", true, says("as absent")},
		{"Yandex with no answer", "", "YandexBot", "/", "unreachable", true, says("the same is assumed")},
		{"an error page is not read", "<html>", "Googlebot", "/", "404", true, says("!HTML")},
	})
	for _, text := range []string{"99", "100", "600", "5xx", "+404", "gone"} {
		if _, err := verdict.ParseStatus(text); err == nil {
			t.Errorf("%q was taken for a status", text)
		}
	}
}

func TestCrawlDelayAndCleanParam(t *testing.T) {
	const delay, clean = everyone + "Crawl-delay: 10\n", "Clean-param: ref&sid /shop/\n" + everyone + "Disallow: /shop/x\n"
	checkStories(t, []story{
		{"honoured", delay, "ClaudeBot", "/", "", true, says("ClaudeBot honours it")},
		{"ignored by Google", delay, "Googlebot", "/", "", true, says("Googlebot ignores line 2")},
		{"ignored by Yandex", delay, "YandexBot", "/", "", true, says("YandexBot ignores line 2")},
		{"unknown", delay, "GPTBot", "/", "", true, says("is not known")},
		{"Persian digits", everyone + "Crawl-delay: ۱۰", "ClaudeBot", "/", "", true, says("not a number")},
		{"another group's", delay + "Allow: /\nUser-agent: ClaudeBot\nAllow: /", "ClaudeBot", "/", "", true, says("!Crawl-delay")},
		{"folded", clean, "YandexBot", "/shop/a?ref=1&id=2&sid=3", "", true, says("same page as /shop/a?id=2.")},
		{"another path", clean, "YandexBot", "/blog/?ref=1", "", true, says("none of it applies")},
		{"case matters", clean, "YandexBot", "/shop/?REF=1", "", true, says("none of it applies")},
		{"Disallow comes first", clean, "YandexBot", "/shop/x?ref=1", "", false, says("not folded")},
		{"only at Yandex", clean, "Googlebot", "/shop/a?ref=1", "", true, says("!Clean-param")},
	})
}

func TestDisagreement(t *testing.T) {
	checkStories(t, []story{
		{"none", everyone + "Disallow: /a", "Googlebot", "/a", "", false, says("!disagree")},
		{"groups", "User-agent: Googlebot\nDisallow: /", "Googlebot", "/", "", false, says("bingbot has no group to obey", "!Applebot")},
		{"a typo", everyone + "Disalow: /", "bingbot", "/", "", true, says("Googlebot may not fetch", "Line 2, Disalow: /, is not written exactly")},
		{"a run", everyone + "Crawl-delay: 1\nUser-agent: Other\nDisallow: /", "Googlebot", "/", "", false, says("bingbot may fetch", "different groups")},
		{"an empty Disallow", everyone + "Disallow: /\nDisallow:", "Googlebot", "/", "", false, says("YandexBot may fetch", "as Allow: /")},
		{"lengths", everyone + "Allow: /p\nDisallow: /p$", "Googlebot", "/p", "", false, says("does not count * or a final $")},
		{"index.html", everyone + "Disallow: /\nAllow: /index.html", "bingbot", "/", "", false, says("the folder's own address")},
		{"a name with more after it", "User-agent: * all\nDisallow: /", "Googlebot", "/", "", false, says("all of the text as the name")},
		{"size", everyone + "Disallow: /\n" + strings.Repeat("#\n", 256_000), "Googlebot", "/", "", false, says("Yandex ignores all of it")},
		{"a status", "", "Googlebot", "/", "503", false, says("YandexBot may fetch", "this answer from the server")},
		{"asked of a lesser crawler", everyone + "Disalow: /", "GPTBot", "/", "", false, says("unlike Googlebot, bingbot may fetch")},
	})
}

func TestEveryDisagreementIsTold(t *testing.T) {
	lines := []string{
		"User-agent: *", "User-agent: *", "User-agent: * x", "User-agent: Googlebot", "User-agent: Yandex", "User-agent: Yandex/1", "User-agent: msnbot",
		"Disallow: /", "Disallow: /p$", "Disallow: /*", "Disallow: /q", "Disallow:", "Disalow: /", "Allow /", "Allow: /p", "Allow: /index.html",
		"", "# remark", "Crawl-delay: 1",
	}
	random, english, told := rand.New(rand.NewPCG(1, 1)), messages.Printer(i18n.English), 0
	for range 4000 {
		s := story{robots: lines[random.IntN(7)], url: []string{"/", "/p"}[random.IntN(2)]}
		for range 1 + random.IntN(5) {
			s.robots += "\n" + lines[random.IntN(len(lines))]
		}
		var verdicts []*verdict.Verdict
		for _, s.agent = range catalog.Major {
			v, _ := s.ask() // the question is a good one
			verdicts = append(verdicts, v)
		}
		text := explanation(english, verdicts[0])
		for _, v := range verdicts[1:] {
			said := strings.Contains(text, "unlike Googlebot, "+v.Agent.Name)
			if said != (v.Allowed != verdicts[0].Allowed) {
				t.Fatalf("%s on %s in %q:\n%s", v.Agent.Name, s.url, s.robots, text)
			} else if said {
				told++
			}
		}
	}
	if told < 100 {
		t.Errorf("only %d disagreements were tried", told)
	}
}

func FuzzExplanation(f *testing.F) {
	f.Add(everyone+"Crawl-delay: 1\n\nUser agent: Yandex x\nDisalow: /\nDisallow:\nClean-param: a&b /*", "YandexBot", "/?a=1", "")
	f.Add("User-agent: msnbot\nUser-agent: Googlebot\nAllow: /index.html\nDisallow /", "Applebot", "/", "204")
	english := messages.Printer(i18n.English)
	f.Fuzz(func(t *testing.T, robots, agent, url, status string) {
		v, err := story{robots: robots, agent: agent, url: url, status: status}.ask()
		if err != nil {
			t.Skip()
		}
		for _, m := range slices.Concat(v.Summary(), v.Reasons()) {
			if english.Text(m) == m.Key {
				t.Errorf("%s has no wording", m.Key)
			}
		}
	})
}

func BenchmarkExplanation(b *testing.B) {
	s := story{robots: string(corpus.Read(b, "bench/rules-4997.txt")), agent: "Googlebot", url: "/promo/"}
	english := messages.Printer(i18n.English)
	for b.Loop() {
		v, _ := s.ask() // the question is a good one
		explanation(english, v)
	}
}
