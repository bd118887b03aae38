package pagescan

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
)

// Meta is a meta tag's name and content.
type Meta struct{ Name, Content string }

// namesOf returns, in lower case, the names by which a page can address the
// agent. Applebot borrows Googlebot's group of robots.txt, but not its meta tag.
func namesOf(agent catalog.Agent) []string {
	names := []string{"robots", strings.ToLower(agent.Name)}
	for _, token := range agent.Chain {
		other := catalog.Lookup(token)
		if token != robotswasm.Star && (other == nil || agent.Crawler == nil || other.Operator == agent.Crawler.Operator) {
			names = append(names, strings.ToLower(token))
		}
	}
	return names
}

// takesValue lists the rules that are written "rule: value", as a crawler's name is.
var takesValue = []string{"max-snippet", "max-image-preview", "max-video-preview", "unavailable_after"}

// NoindexHeader returns the first X-Robots-Tag value that keeps the page out of
// the agent's index.
func NoindexHeader(values []string, agent catalog.Agent) (value string, found bool) {
	names := namesOf(agent)
	for _, value := range values {
		if saysNoindex(value, names) {
			return value, true
		}
	}
	return "", false
}

// saysNoindex reads a list of rules. "name:" addresses the rules after it to
// one crawler, up to the next such name.
func saysNoindex(rules string, names []string) bool {
	addressed := true
	for rule := range strings.FieldsFuncSeq(strings.ToLower(rules), func(r rune) bool { return r == ',' || r == ';' }) {
		name, rest, found := strings.Cut(rule, ":")
		// A date holds colons too, but after spaces.
		if name = strings.TrimSpace(name); found && !slices.Contains(takesValue, name) && !strings.Contains(name, " ") {
			addressed, rule = slices.Contains(names, name), rest
		}
		words := strings.Fields(rule)
		// "none" is noindex and nofollow, except as in "max-image-preview: none".
		if addressed && (slices.Contains(words, "noindex") || len(words) > 0 && words[0] == "none") {
			return true
		}
	}
	return false
}
