package lint

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/ascii"
	"darban/robotswasm/catalog"
)

// realTokens are real names outside the catalogue that lie close to one inside it.
const realTokens = "yandex msnbot googlebot-mobile adsbot-google-mobile-apps claude-web anthropic-ai facebookbot facebot " +
	"yandexblogs yandexvideo yandexmedia yandexnews yandexpagechecker yandeximageresizer semrushbot-sa semrushbot-ba " +
	"semrushbot-bm semrushbot-si semrushbot-ct semrushbot-ub twitterbot twengabot amazonadbot googleother " +
	"bitlybot bingbot-media pandabot ccbot-ai aibot gptbots yoozbot yodaobot youbot petalbot"

// brands maps a company or a product to the crawler that it is often written for.
var brands = [...]struct{ names, token string }{
	{"google googlecrawler googlespider", "Googlebot"}, {"bing microsoft", "bingbot"}, {"baidu baidubot", "Baiduspider"},
	{"openai chatgpt gpt chatgptbot openaibot", "GPTBot"}, {"claude anthropic", "ClaudeBot"}, {"perplexity perplexityai", "PerplexityBot"},
	{"gemini bard", "Google-Extended"}, {"apple", "Applebot"}, {"duckduckgo duckduckgobot", "DuckDuckBot"}, {"commoncrawl", "CCBot"},
	{"ahrefs", "AhrefsBot"}, {"semrush", "SemrushBot"}, {"bytedance", "Bytespider"}, {"all any everyone allbots", robotswasm.Star},
}

// header finds a whole User-Agent header where only a crawler's name belongs.
func (l *linter) header(d *draft) *fault {
	value := d.value()
	if !strings.Contains(value, "(") || !strings.Contains(value, "/") {
		return nil
	}
	f, crawler := d.inValue(headerAsName, "", value), catalog.InHeader(value)
	switch {
	case crawler != nil && robotswasm.Google.Names(value, crawler.Token):
		return nil
	case crawler != nil:
		return l.fixValue(f, d, crawler.Token)
	case strings.HasPrefix(ascii.ToLower(value), "mozilla/"):
		f.variant = "unknown"
		return f
	}
	return nil
}

// agentList finds several crawlers on one line. Spaces part them only when each
// is a known one, since old names such as "Offline Explorer" hold spaces too.
func (l *linter) agentList(d *draft) *fault {
	value := d.value()
	_, second, _ := strings.Cut(value, "/")
	slashed := second != "" && catalog.Lookup(strings.TrimSpace(second)) != nil
	isSeparator := func(r rune) bool { return r == '/' && slashed || r == ',' || r == '،' || r == ';' || r == '|' }
	if !strings.ContainsFunc(value, isSeparator) && !strings.ContainsFunc(value, isBlank) {
		return nil
	}
	names := strings.FieldsFunc(value, func(r rune) bool { return isSeparator(r) || isBlank(r) })
	names = slices.DeleteFunc(names, func(name string) bool { return oneOf(name, "and & + و") })
	known, tokens := 0, true
	for _, name := range names {
		if name == robotswasm.Star || catalog.Lookup(name) != nil || oneOf(ascii.ToLower(name), "yandex msnbot slurp") {
			known++
		}
		tokens = tokens && !strings.ContainsAny(name, "()[]:@") && (name == robotswasm.Star || ascii.IsAlnum(name[0]))
	}
	listed := len(strings.FieldsFunc(value, isSeparator))
	if len(names) < 2 || !tokens || known < 2 && listed < 2 {
		return nil
	}
	f := d.inValue(severalAgents, "", value)
	if known == len(names) || listed == len(names) {
		return l.fixValue(f, d, names...)
	}
	return f.suggest(names[0])
}

func (l *linter) agentName(d *draft) *fault {
	value := d.value()
	token := robotswasm.Google.Token(value)
	switch {
	case value == robotswasm.Star:
		return nil
	case len(token) > len("License") && l.isSignal(token):
		return nil
	case value == "":
		return d.whole(namesNobody, "empty")
	case token == robotswasm.Star:
		return d.inValue(namesNobody, "after-star", value).as(Warning)
	case strings.Contains(value, "*") && catalog.Lookup(token) == nil && !oneOf(ascii.ToLower(token), realTokens):
		return d.inValue(namesNobody, "wildcard", value).as(wildcardSeverity(token))
	case token == "" && !ascii.IsDigit(value[0]):
		return d.inValue(namesNobody, "", value)
	}
	name, _, _ := strings.Cut(value, "/")
	meant, sure := l.meantAgent(name)
	// A file that also has the right name is only making sure.
	if meant == "" || strings.EqualFold(meant, token) || l.groups.named(meant) != nil && catalog.Lookup(token) == nil {
		return nil
	}
	f := d.inValue(misspeltAgent, "", name).suggest(meant)
	if catalog.Lookup(token) != nil {
		f.variant = "cut"
	}
	if sure {
		return l.fixValue(f, d, meant)
	}
	return f
}

// wildcardSeverity spares a name such as "Wget*", where the part that is read
// may well be the whole of a crawler's name.
func wildcardSeverity(token string) Severity {
	if slices.ContainsFunc(catalog.Crawlers, func(c catalog.Crawler) bool { return strings.HasPrefix(ascii.ToLower(c.Token), ascii.ToLower(token)) }) {
		return Warning
	}
	return Note
}

// meantAgent returns the token that name is a slip for, and whether it can be nothing else.
func (l *linter) meantAgent(name string) (token string, sure bool) {
	const shortest, longest = 3, 40
	if len(name) < shortest || len(name) > longest {
		return "", false
	}
	typed := squash(name)
	for _, brand := range brands {
		if oneOf(typed, brand.names) {
			return brand.token, false
		}
	}
	if !l.nearSomeToken(typed) || catalog.Lookup(name) != nil || oneOf(ascii.ToLower(name), realTokens) {
		return "", false
	}
	crawler := catalog.Suggest(name)
	if crawler == nil {
		return "", false
	}
	wanted := squash(crawler.Token)
	distance := catalog.Distance(typed, wanted)
	if distance > 0 && (typed[0] != wanted[0] || len(wanted) < 6 || strings.HasPrefix(typed, wanted) && !ascii.IsLetter(name[len(wanted)])) ||
		distance > 1 && typed[:3] != wanted[:3] {
		return "", false
	}
	return crawler.Token, distance == 0 || distance == 1 && len(wanted) >= 9
}

// nearSomeToken spares a long list of unknown robots the cost of a suggestion
// each. A slip keeps a token's first letter and nearly all of the others.
func (l *linter) nearSomeToken(typed string) bool {
	if l.tokenLetters == nil {
		for i := range catalog.Crawlers {
			l.tokenLetters = append(l.tokenLetters, lettersOf(catalog.Crawlers[i].Token))
		}
	}
	own := lettersOf(typed)
	for i := range catalog.Crawlers {
		if own != 0 && catalog.Crawlers[i].Token[0]|0x20 == typed[0] && own.near(l.tokenLetters[i]) {
			return true
		}
	}
	return false
}
