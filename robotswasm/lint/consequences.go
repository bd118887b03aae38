package lint

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

func (l *linter) checkConsequences() {
	l.checkClosed()
	l.checkDropped()
	if own := l.groups.named(catalog.Lookup(catalog.Default).Chain...); own != nil {
		googlebot, _ := l.groups.matcher(own)
		l.checkAssets(googlebot)
		l.checkSitemaps(googlebot)
	}
	l.checkSecrets()
}

// checkClosed reports a site that is closed to Google. Shutting out only other
// search engines, or all but a list of pages, is a choice.
func (l *linter) checkClosed() {
	closures := l.closures()
	i := slices.IndexFunc(closures, func(c closure) bool { return c.major && (c.total || opensNoPage(c.matcher)) })
	if i < 0 || l.explained[closures[i].line] {
		return
	}
	first := closures[i]
	var names []string
	for _, c := range closures {
		if c.major && c.line == first.line {
			names = append(names, c.crawler.Token)
		}
	}
	s := l.onLine(siteClosed, first.line)
	switch {
	case first.crawler.Token == catalog.Default:
		l.report(s, "", msg.Codes("closed", names...))
	case first.matcher.Token == robotswasm.Star:
		l.report(s.as(Note), "others", msg.Codes("closed", names...))
	}
}

// opensNoPage reports whether the exceptions to a closed site are only those
// that a CMS or an advertiser adds.
func opensNoPage(m *robotswasm.Matcher) bool {
	return !slices.ContainsFunc(m.Rules, func(r robotswasm.Rule) bool {
		return r.Allow && !hasAnySuffix(r.Pattern, "admin-ajax.php", ".txt", ".xml", ".ico", ".css", ".js", "/.well-known/")
	})
}

// maxCompared bounds the rules of the "*" group that each named group is asked about.
const maxCompared = 200

// checkDropped reports a known crawler's own group that lets it into what "*" closes.
func (l *linter) checkDropped() {
	star := l.groups.named(robotswasm.Star)
	if star == nil || len(l.groups.selections) == 1 {
		return
	}
	general, _ := l.groups.matcher(star)
	if !general.Decide("/" + filler).Allowed {
		return // the named groups are the list of those who may enter
	}
	var closed []robotswasm.Rule
	for i := 0; i < len(general.Rules) && len(closed) < maxCompared; i++ {
		if r := &general.Rules[i]; !r.Allow && hasAnyPrefix(r.Pattern, "/", "*") && general.Decide(sample(r)).Line == r.Line {
			closed = append(closed, *r)
		}
	}
	seen := map[*robotswasm.Matcher]Severity{general: Error}
	for i := range catalog.Crawlers {
		crawler := &catalog.Crawlers[i]
		own := l.groups.named(crawler.Chain...)
		if own == nil || !slices.Contains(crawler.Chain, robotswasm.Star) {
			continue
		}
		m, _ := l.groups.matcher(own)
		lost := droppedRules(closed, m)
		if severity := dropSeverity(crawler, m, len(lost), len(closed)); len(lost) > 0 && seen[m] < severity && !l.flagged(own.Lines[0]) {
			seen[m] = severity
			l.report(l.onLine(dropsStarRules, own.Lines[0]).as(severity), "", msg.Count("count", len(lost)),
				code("agent", own.Token), code("rule", l.google.Text(lost[0])), msg.Number("line", lost[0]))
		}
	}
}

// droppedRules returns the lines of closed whose paths m opens without naming them.
func droppedRules(closed []robotswasm.Rule, m *robotswasm.Matcher) []int {
	var lost []int
	for i := range closed {
		if d := m.Decide(sample(&closed[i])); d.Allowed && (d.Line == 0 || isCatchAll(m.Reading.Value(d.Line))) {
			lost = append(lost, closed[i].Line)
		}
	}
	return lost
}

// dropSeverity spares a group that shows its author knew: one that repeats most
// of the "*" rules, or that opens the site to a crawler other than a search engine's main one.
func dropSeverity(c *catalog.Crawler, m *robotswasm.Matcher, lost, of int) Severity {
	closesSome := slices.ContainsFunc(m.Rules, func(r robotswasm.Rule) bool { return !r.Allow })
	switch {
	case 2*lost < of:
		return Note
	case slices.Contains(catalog.Major, c.Token), closesSome && (c.Purpose == catalog.AITraining || c.Purpose == catalog.AISearch):
		return Warning
	}
	return Note
}

// checkAssets reports the rules that keep Google from the files that draw a page.
func (l *linter) checkAssets(m *robotswasm.Matcher) {
	asked := 0
	for i := 0; i < len(m.Rules) && asked < maxCompared; i++ {
		if r := &m.Rules[i]; !r.Allow {
			for _, path := range assetsUnder(r.Pattern) {
				if asked++; m.Decide(path).Line == r.Line {
					l.report(l.onLine(assetsBlocked, r.Line), "", code("path", path))
					break
				}
			}
		}
	}
}

// checkSitemaps reports a sitemap that the file names and then forbids. One on
// another host is no business of this file, and a closed site is reported as such.
func (l *linter) checkSitemaps(m *robotswasm.Matcher) {
	asked := 0
	for n := 1; n <= len(l.google.Lines) && asked < maxCompared; n++ {
		if l.google.Line(n).Kind != robotswasm.Sitemap || l.flagged(n) {
			continue
		}
		asked++
		name, path, _ := splitAddress(l.google.Value(n))
		u, err := robotswasm.ReadURL(path)
		if err != nil {
			continue
		}
		if d := m.Decide(u.Path); !d.Allowed && !isCatchAll(l.google.Value(d.Line)) && l.isOwnHost(name) {
			l.report(l.onLine(sitemapBlocked, n), "", msg.Number("line", d.Line), code("rule", l.google.Text(d.Line)), code("hint", "Allow: "+path))
		}
	}
}

// assetsUnder returns typical style sheets and scripts, if pattern is one that names their place.
func assetsUnder(pattern string) []string {
	const longest = len("/*/wp-content/plugins/*.css?*")
	if len(pattern) > longest {
		return nil
	}
	switch name := strings.Trim(pattern, "/*?"); name {
	case ".css", ".js":
		return []string{"/theme/main" + name, "/theme/main" + name + "?ver=1"}
	case "wp-includes", "wp-includes/js", "wp-includes/css", "wp-includes/*.js", "wp-":
		return []string{"/wp-includes/js/jquery/jquery.min.js", "/wp-includes/css/dist/block-library/style.min.css"}
	case "wp-content", "wp-content/themes", "wp-content/plugins", "wp-content/*.css", "wp-content/*.js":
		return []string{"/wp-content/themes/theme/style.css", "/wp-content/themes/theme/main.js", "/wp-content/plugins/shop/style.css"}
	case "js", "javascript", "javascripts", "assets/js", "static/js", "_next/static", "_nuxt":
		return []string{"/" + name + "/main.js"}
	case "_next":
		return []string{"/_next/static/main.js"}
	case "css", "styles", "stylesheets", "assets/css", "static/css", "assets", "static":
		return []string{"/" + name + "/style.css"}
	}
	return nil
}
