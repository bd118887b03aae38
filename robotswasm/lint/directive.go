package lint

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/ascii"
	"darban/robotswasm/catalog"
)

// directives are the keys that a typo is corrected to.
var directives = []string{"User-agent", "Disallow", "Allow", "Sitemap", "Crawl-delay"}

// otherKeys are valid somewhere, though they play no part in a verdict.
const otherKeys = "crawl-delay host noindex nofollow noarchive nosnippet clean-param request-rate visit-time revisit-after " +
	"content-signal content-usage license domain llms llms-txt llm-policy schemamap comment robot-version"

// meantKey returns the directive that key is a spelling of, or "".
func meantKey(key string) string {
	typed := squash(key)
	if len(typed) < 4 || len(typed) > 14 {
		return ""
	}
	best, fewest, letters := "", 3, lettersOf(typed)
	for _, name := range directives {
		if !letters.near(lettersOf(name)) {
			continue
		}
		wanted := squash(name)
		switch d := catalog.Distance(typed, wanted); {
		case d == 2 && len(wanted) < 8 && !strings.HasPrefix(typed, wanted):
		case d < fewest:
			best, fewest = name, d
		case d == fewest:
			best = ""
		}
	}
	return best
}

func exactKey(key string) bool {
	key = ascii.ToLower(key)
	return oneOf(key, "user-agent disallow allow sitemap") || oneOf(key, otherKeys)
}

// entities finds the HTML codes that a blog's source leaves in a copied line.
// "&amp;" is left alone, since badly made links do hold it.
func (l *linter) entities(d *draft) *fault {
	if !strings.Contains(d.text, ";") || d.Kind < robotswasm.Sitemap && !strings.Contains(d.text, ":") {
		return nil
	}
	var f *fault
	plain := d.text
	for _, pair := range [...][2]string{{"&nbsp;", " "}, {"&rlm;", ""}, {"&lrm;", ""}, {"&zwnj;", string(zwnj)}} {
		if at := strings.Index(d.text, pair[0]); at >= 0 && !strings.HasSuffix(d.text[:at], "/*") {
			if plain = strings.ReplaceAll(plain, pair[0], pair[1]); f == nil {
				f = &fault{check: strayCharacters, variant: "entity", found: pair[0], at: at}
			}
		}
	}
	if key, _, _ := strings.Cut(plain, ":"); f != nil && meantKey(key) != "" {
		return f.fix(plain)
	}
	return nil
}

// markup finds a directive inside what was copied with it: tags, a list's
// bullet or number, or Markdown's quotes.
func (l *linter) markup(d *draft) *fault {
	if d.Kind >= robotswasm.Sitemap && d.Quirks == 0 && !strings.HasSuffix(d.value(), ">") {
		return nil
	}
	text := strings.TrimFunc(d.text, isBlank)
	bare := trimTags(text)
	if start := strings.IndexFunc(bare, func(r rune) bool { return ascii.IsLetter(r) || isArabic(r) }); start > 0 && bare[0] != '/' {
		quote := strings.TrimFunc(bare[:start], isBlank)
		if bare = bare[start:]; strings.Trim(quote, "`\"'") == "" {
			bare = strings.TrimSuffix(bare, quote)
		} else if strings.HasSuffix(quote, "**") {
			bare = withoutBold(bare)
		}
	}
	key, _, hasColon := strings.Cut(bare, ":")
	if bare == text || !hasColon || !slices.Contains(directives, meantKey(key)) {
		return nil
	}
	f := d.whole(strayCharacters, "")
	if start := strings.Index(text, bare); start > 0 {
		f.found = text[:start]
	} else if start < 0 {
		f.found = "**"
	} else {
		f.found, f.at = text[len(bare):], f.at+len(bare)
	}
	if strings.HasPrefix(text, "//") || strings.HasPrefix(text, "<!--") || text[0] == ';' || text[0] == '!' {
		return nil // another language's comment: the line is switched off, as was meant
	}
	return f.fix(strings.Replace(d.text, text, bare, 1))
}

// withoutBold drops the stars that end Markdown's bold, after the key or after the line.
func withoutBold(line string) string {
	if strings.Contains(line, ":** ") {
		return strings.Replace(line, ":** ", ": ", 1)
	} else if strings.Contains(line, "**:") {
		return strings.Replace(line, "**:", ":", 1)
	}
	return strings.TrimSuffix(line, "**")
}

func trimTags(text string) string {
	for strings.HasPrefix(text, "<") && strings.Contains(text, ">") {
		text = strings.TrimLeftFunc(text[strings.IndexByte(text, '>')+1:], isBlank)
	}
	for strings.HasSuffix(text, ">") {
		open := strings.LastIndexByte(text, '<')
		if open < 0 || !oneOf(squash(text[open:]), "br p pre div span code li body html") {
			break
		}
		text = strings.TrimRightFunc(text[:open], isBlank)
	}
	return text
}

// directive checks the key and its colon.
func (l *linter) directive(d *draft) *fault {
	if d.Kind >= robotswasm.Sitemap && d.Quirks == 0 ||
		d.Quirks&robotswasm.NoColon == 0 && d.Kind != robotswasm.Junk && (d.Kind == robotswasm.Other && l.isSignal(d.key()) || exactKey(d.key())) {
		return nil
	}
	for _, look := range [...]func(*draft) *fault{switchedOff, reversedLine, translated, withoutColon, misspelt} {
		if f := look(d); f != nil {
			return f
		}
	}
	text := strings.TrimFunc(d.text, isBlank)
	switch {
	case hasAnyPrefix(ascii.ToLower(text), "/", "*/", "*.", "http://", "https://"):
		return d.whole(unknownLine, "address")
	case d.Quirks&robotswasm.NoColon == 0 && hasAnyPrefix(d.value(), "/", "*") && !strings.ContainsAny(d.key(), "<=\"") &&
		!strings.HasPrefix(d.value(), "//") && !strings.HasPrefix(ascii.ToLower(d.key()), "acap-"),
		strings.Contains(squash(d.key()), "sitemap") && strings.Contains(d.value(), "//"):
		return d.inKey(unknownLine, "key")
	}
	return d.whole(unknownLine, "").as(Note)
}

func (d *draft) inKey(check id, variant string) *fault {
	return &fault{check: check, variant: variant, found: d.key(), at: int(d.Key.Start)}
}

// switchedOff passes a line under another language's comment sign.
func switchedOff(d *draft) *fault {
	if hasAnyPrefix(strings.TrimLeftFunc(d.text, isBlank), "//", "/* ", "<", ";", "!") {
		return d.whole(unknownLine, "").as(Note)
	}
	return nil
}

// reversedLine finds "/cart/ :Disallow", typed as a right-to-left page showed it.
func reversedLine(d *draft) *fault {
	colon := strings.LastIndexByte(d.text, ':')
	key := strings.TrimFunc(d.text[colon+1:], isBlank)
	if colon < 0 || d.Kind >= robotswasm.Sitemap || !exactKey(key) {
		return nil
	}
	meant := key + ": " + strings.TrimFunc(d.text[:colon], isBlank)
	return d.whole(reversedText, "line").suggest(meant).fix(meant)
}

// withoutColon finds a key followed by a space, another sign or the path itself.
func withoutColon(d *draft) *fault {
	text := strings.TrimLeftFunc(d.text, isBlank)
	end := strings.IndexFunc(text, func(r rune) bool { return !ascii.IsLetter(r) && r != '-' && r != '_' })
	if end < 0 {
		end = len(text)
	}
	if strings.HasPrefix(ascii.ToLower(text), "user agent") {
		end = len("user agent")
	}
	key, rest := text[:end], strings.TrimLeftFunc(text[end:], isBlank)
	meant := meantKey(key)
	if exactKey(key) {
		meant = key
	}
	if meant == "" || strings.HasPrefix(rest, ":") {
		return nil
	}
	value := strings.TrimLeft(rest, " \t=;,")
	words := strings.Fields(value)
	if len(words) > 0 && !hasAnyPrefix(ascii.ToLower(value), "/", "*", "http") &&
		(len(words) > 1 || strings.Contains(value, ":") || !exactKey(key) && meant != "User-agent") {
		return nil // a sentence that starts with the word
	}
	at := len(d.text) - len(text)
	f := &fault{check: missingColon, found: key, at: at, hint: meant + ":"}
	if len(words) == 0 {
		return f
	}
	if d.Kind.IsRule() && !hasAnyPrefix(value, "/", "*") {
		return f // it may be a heading, such as "Allow all"
	}
	return f.fix(d.text[:at] + meant + ": " + value)
}

func misspelt(d *draft) *fault {
	if d.Kind == robotswasm.Junk || d.Quirks&robotswasm.NoColon != 0 && d.Kind == robotswasm.Other {
		return nil
	}
	if meant := meantKey(d.key()); meant != "" {
		f := d.inKey(misspeltKey, "").suggest(meant)
		if typed := squash(d.key()); meant == "Allow" && len(typed) > len(meant) && !strings.HasPrefix(typed, "al") {
			return f // a letter before "allow" may be what is left of "Dis"
		}
		return f.fix(d.text[:d.Key.Start] + meant + d.text[d.Key.End:])
	}
	if d.Quirks&robotswasm.Misspelt != 0 && d.Kind != robotswasm.Sitemap {
		return d.inKey(misspeltKey, "runs-on").suggest(directives[kindOrder(d.Kind)])
	}
	return nil
}

func kindOrder(k robotswasm.Kind) int {
	return slices.Index([]robotswasm.Kind{robotswasm.UserAgent, robotswasm.Disallow, robotswasm.Allow}, k)
}

// secondDirective finds lines whose line ending was lost.
func (l *linter) secondDirective(d *draft) *fault {
	var f *fault
	var lines []string
	done := 0
	for colon := int(d.Value.Start); colon < len(d.text); colon++ {
		if d.text[colon] != ':' {
			continue
		}
		start := directiveEndingAt(d.text, colon)
		if start < max(done, int(d.Value.Start)) {
			continue
		}
		if f == nil {
			f = &fault{check: joinedLines, found: d.text[start : colon+1], at: start}
		}
		line := strings.TrimSuffix(strings.TrimSuffix(strings.TrimRightFunc(d.text[done:start], isBlank), `\n`), `\r`)
		lines, done = append(lines, trimTags(line)), start
	}
	if f == nil {
		return nil
	}
	return f.fix(strings.Join(append(lines, d.text[done:]), l.file.LineEnding()))
}

// directiveEndingAt returns where the key before this colon starts, or -1. A
// wiki's "/Sitemap:Help" is a path, so a space must stand on one side.
func directiveEndingAt(text string, colon int) int {
	for _, name := range directives {
		start := colon - len(name)
		if start > 0 && strings.EqualFold(text[start:colon], name) &&
			(isBlank(rune(text[start-1])) || hasAnyPrefix(text[colon+1:], " ", "/", "*", "http")) {
			return start
		}
	}
	return -1
}
