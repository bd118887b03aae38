package lint

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/ascii"
)

// wrapping finds a second colon before a value, quotes round it, or a comma after it.
func (l *linter) wrapping(d *draft) *fault {
	const quotes = "\"'`\u2018\u2019\u201C\u201D\u00AB\u00BB"
	value := d.value()
	bare := strings.TrimLeft(value, ": \t")
	if bare != "" && strings.ContainsRune(quotes, firstRune(bare)) && strings.ContainsRune(quotes, lastRune(bare)) {
		bare = strings.Trim(bare, quotes+" ")
	}
	if listed := strings.TrimRight(bare, ",،؛; "); d.Kind == robotswasm.UserAgent ||
		len(listed) > 1 && strings.HasSuffix(listed, "/") && !strings.HasSuffix(bare, "*/;") ||
		len(listed) > 1 && isASCII(listed) && !isASCII(bare) && !strings.HasSuffix(listed, "*") {
		bare = listed
	}
	if bare == value || bare == "" {
		return nil
	}
	found := value[:strings.Index(value, bare)]
	if found == "" {
		found = value[len(bare):]
	}
	return l.fixValue(d.inValue(strayCharacters, "", found), d, bare)
}

// topDomains end the names of sites, and no common file's name.
const topDomains = "com net org info biz edu gov io co me shop store online site app dev xyz example uk de au fr ru tr " +
	"ir af tj sa ae eg iq ma dz tn ly sd jo lb sy kw qa bh om ye ایران مصر السعودية امارات شبكة موقع"

// splitAddress returns the host and the path of a rule that starts with a site's name.
func splitAddress(value string) (host, path string, ok bool) {
	if value = strings.TrimPrefix(value, "//"); hasAnyPrefix(value, "/", "*") {
		return "", "", false
	}
	scheme, rest, absolute := strings.Cut(value, "://")
	if absolute = absolute && oneOf(ascii.ToLower(scheme), "http https http* ftp"); !absolute {
		rest = value
	}
	end := strings.IndexAny(rest+"/", "/?")
	host, path = ascii.ToLower(rest[:end]), rest[end:]
	dot := strings.LastIndexByte(host, '.')
	named := strings.HasPrefix(host, "www.") ||
		dot > 0 && oneOf(strings.TrimRight(host[dot+1:], "*"), topDomains)
	return strings.TrimPrefix(host, "www."), path, absolute || named
}

// isOwnHost reports whether host can only be this site: a rule for another site
// must not be turned into a rule for this one. No address in the file may name
// another, and a subdomain needs a Sitemap line to vouch for it.
func (l *linter) isOwnHost(host string) bool {
	if l.hosts == nil {
		l.hosts = map[string]bool{}
		for i, line := range l.google.Lines {
			if line.Kind.IsRule() || line.Kind == robotswasm.Sitemap {
				if name, _, ok := splitAddress(l.google.Value(i + 1)); ok {
					l.hosts[name] = l.hosts[name] || line.Kind == robotswasm.Sitemap
				}
			}
		}
	}
	labels := strings.Split(host, ".")
	bare := len(labels) <= 2 || len(labels) == 3 && oneOf(labels[1], "ac co com edu gov net org")
	return len(l.hosts) <= 1 && (bare || l.hosts[host])
}

func (l *linter) absoluteURL(d *draft) *fault {
	name, path, ok := splitAddress(d.value())
	if !ok {
		return nil
	}
	f := d.inValue(fullURL, "", d.value())
	if !strings.HasPrefix(path, "/") || strings.ContainsFunc(d.value(), isBlank) || !l.isOwnHost(name) {
		f.variant = "host"
		return f
	}
	return l.fixValue(f, d, path)
}

// notFromRoot finds a path that starts above the site's root: with the site's name
// after a slash, or with the folders that a host's file manager shows. A site may
// really have such a path, so neither is repaired.
func (l *linter) notFromRoot(d *draft) *fault {
	value := d.value()
	if !mayStartAboveRoot(value) {
		return nil
	}
	if hasAnyPrefix(value, "/http://", "/https://", "/www.") {
		if _, path, _ := splitAddress(value[1:]); len(path) > 1 && path[0] == '/' {
			return d.inValue(fullURL, "after-slash", value).as(Warning).suggest(path)
		}
	}
	for _, root := range [...]string{"/public_html/", "/httpdocs/", "/var/www/html/"} {
		above, path, _ := strings.Cut(value, root)
		if path != "" && path != "*" {
			return d.inValue(fullURL, "server-folder", above+root).as(Warning).suggest("/" + path)
		}
	}
	return nil
}

func mayStartAboveRoot(path string) bool {
	return hasAnyPrefix(path, "/http", "/www.", "/public_html/", "/home", "/domains/", "/var/www/")
}

// reversedPath finds a path typed as a right-to-left page showed it. There, the
// signs at its two ends change sides, and Latin text between them keeps its order.
func (l *linter) reversedPath(d *draft) *fault {
	value := d.value()
	start := strings.IndexFunc(value, isWordPart)
	if value[0] == '/' || !strings.HasSuffix(value, "/") || start < 0 {
		return nil
	}
	core := strings.TrimRightFunc(value[start:], func(r rune) bool { return !isWordPart(r) })
	lead, trail := value[:start], value[start+len(core):]
	f := d.inValue(reversedText, "", value)
	switch {
	case lead == "" && trail == "/" && strings.ContainsFunc(core, isArabic):
		f.variant = "unsure"
		return f
	case !hasAnyPrefix(lead, "$", "=", "?") && !hasAnyPrefix(trail, ".*", "?*", "&*", "?/"), strings.HasPrefix(lead, "*/"):
		return nil
	case !isASCII(value):
		f.variant = "unsure"
		return f
	}
	return l.fixValue(f, d, backwards(trail)+core+backwards(lead))
}

func backwards(ascii string) string {
	b := []byte(ascii)
	slices.Reverse(b)
	return string(b)
}

func (l *linter) spaces(d *draft) *fault {
	value := d.value()
	gap := strings.IndexFunc(value, isBlank)
	if gap < 0 && !isTightList(value) {
		return nil
	}
	f := d.inValue(spaceInPath, "", value)
	paths := strings.FieldsFunc(value, func(r rune) bool { return isBlank(r) || r == ',' || r == '،' || r == '؛' })
	if len(paths) > 1 && !slices.ContainsFunc(paths, func(p string) bool { return len(p) < 2 || p[0] != '/' || p[1] == '/' }) {
		f.variant = "list"
		return l.fixValue(f, d, paths...)
	}
	if gap < 0 {
		return nil
	}
	f.at, f.found = f.at+gap, value[gap:gap+1]
	words := strings.FieldsFunc(value, isBlank)
	switch joined := strings.Join(words, ""); {
	case isSpacedOut(words) && !strings.Contains(joined, "//") && !strings.Contains(joined, "**"):
		f.variant = "remove"
		return l.fixValue(f, d, joined)
	case isPhrase(words) && !strings.Contains(value, "\t"):
		f.variant = "encode"
		return l.fixValue(f, d, strings.ReplaceAll(value, " ", "%20"))
	}
	return f
}

// isTightList recognises paths with only a comma between them.
func isTightList(value string) bool {
	return !strings.ContainsAny(value, "?*") && (strings.Contains(value, ",/") || strings.Contains(value, "/،/") || strings.Contains(value, "؛/"))
}

// isSpacedOut recognises a translator's work: signs set apart from the words.
func isSpacedOut(words []string) bool {
	isSign := func(word string) bool { return !strings.ContainsFunc(word, isWordPart) }
	for i := 1; i < len(words); i++ {
		if !strings.ContainsAny(string([]rune{lastRune(words[i-1]), firstRune(words[i])}), "/*$?=&.-_") {
			return false
		}
	}
	return slices.ContainsFunc(words, func(w string) bool { return isSign(w) && strings.ContainsAny(w, "/*$?") })
}

// isPhrase recognises a name of several words, and not a path with a remark after it.
func isPhrase(words []string) bool {
	for i := 1; i < len(words); i++ {
		if !isWordPart(lastRune(words[i-1])) || !isWordPart(firstRune(words[i])) {
			return false
		}
	}
	return true
}

func (l *linter) leadingSlash(d *draft) *fault {
	value := d.value()
	if hasAnyPrefix(value, "/", "*") {
		return nil
	}
	f := d.inValue(noLeadingSlash, "", value)
	switch first := firstRune(value); {
	case first == '.' && !strings.Contains(value, "/"), first == '?', first == '&', strings.Contains(value, "=") && !strings.ContainsAny(value, "/?"):
		f.variant = "anywhere"
		return f.suggest("/*" + value)
	case !isWordPart(first) && first != '_' && first != '%', oneOf(ascii.ToLower(value), "all none null no yes nothing everything true false"):
		f.variant = "unsure"
		return f
	}
	return l.fixValue(f, d, "/"+value)
}

func (l *linter) escapes(d *draft) *fault {
	value := d.value()
	for i := range len(value) {
		if value[i] != '%' || startsWithHexPair(value[i+1:]) {
			continue
		}
		// "/*%" and "/*%2*" are ways to match any escape.
		if rest := strings.TrimLeftFunc(value[i+1:], ascii.IsHex); strings.HasPrefix(rest, "*") || rest == "" && value[max(0, i-1)] == '*' {
			continue
		}
		f := d.inValue(brokenEscape, "", value[i:i+1])
		f.at = int(d.Value.Start) + i
		return f
	}
	path, _, _ := strings.Cut(value, "?")
	once := unescape(path)
	if twice := unescape(once); twice != once && hasArabicWord(twice, 2) && !hasArabicWord(once, 2) {
		return d.inValue(doubleEncoded, "percent", "%25").as(Warning).suggest(twice)
	}
	if at := invalidAt(once); at >= 0 && at+1 < len(once) && once[at+1] != '*' && hasArabicWord(once, 1) && !isLegacy(once) {
		return d.inValue(brokenEscape, "half", path)
	}
	return nil
}

func (l *linter) dollar(d *draft) *fault {
	value := d.value()
	at := strings.IndexByte(value[:len(value)-1], '$')
	if at < 0 {
		return nil
	}
	f := d.inValue(dollarInMiddle, "", "$")
	// Prices and names such as "?$filter" hold a real dollar sign.
	if next := rune(value[at+1]); ascii.IsDigit(next) ||
		(ascii.IsLetter(next) || next == '{') && strings.IndexByte("/?&=*", value[max(0, at-1)]) >= 0 && !strings.HasSuffix(value, ".*") {
		f.severity = Note
	}
	return f
}

// fragment finds a "#" that was meant as a part of the path.
func (l *linter) fragment(d *draft) *fault {
	anchor, _, _ := strings.Cut(d.comment, " ")
	if int(d.Value.End) < len(d.text) || anchor == "" || anchor != strings.TrimRightFunc(d.comment, isBlank) && !strings.ContainsAny(anchor, "/!") ||
		anchor == "#" && !isCatchAll(d.value()) {
		return nil
	}
	return d.inValue(fragmentInRule, "", d.value()).suggest(anchor)
}

// letters looks at the words of a path that is otherwise sound.
func (l *linter) letters(d *draft) *fault {
	value := d.value()
	if strings.Contains(value, "???") || strings.Contains(value, "/??/") {
		return d.inValue(lostLetters, "", "??").as(Warning)
	}
	if d.Kind == robotswasm.Disallow && strings.TrimSuffix(value, "$") == robotswasm.RobotsPath {
		return d.inValue(neverDecides, "itself", value).as(Note)
	}
	if isASCII(value) || !strings.ContainsAny(value, "يك") {
		return nil
	}
	for word := range strings.FieldsFuncSeq(value, func(r rune) bool { return !isArabic(r) }) {
		if strings.ContainsAny(word, "يك") && strings.ContainsAny(word, "یکپژ") {
			return d.inValue(mixedLetters, "", word)
		}
	}
	return nil
}
