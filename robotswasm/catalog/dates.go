package catalog

import "strings"

// SourceDate returns the date of the copy of Source that the entry was made
// from, as YYYY-MM-DD or YYYY-MM. It is empty when that copy bore no date.
func (c *Crawler) SourceDate() string {
	for _, page := range [...]struct{ prefix, date string }{
		{"https://developer.amazon.com/amazonbot", "2026-11"},
		{"https://docs.perplexity.ai/docs/resources/perplexity-crawlers", "2026-09-22"},
		{"https://duckduckgo.com/duckduckgo-help-pages/results/duckduckbot", "2025-03"},
		{"https://support.apple.com/en-us/119829", "2026-09-04"},
		{"https://support.claude.com/en/articles/8896518", "2026-04-07"},
	} {
		if strings.HasPrefix(c.Source, page.prefix) {
			return page.date
		}
	}
	return ""
}
