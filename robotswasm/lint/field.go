package lint

import (
	"strings"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/ascii"
	"darban/robotswasm/catalog"
)

// field checks the lines that are neither a rule nor a User-agent.
func (l *linter) field(d *draft) *fault {
	switch ascii.ToLower(d.key()) {
	case "sitemap":
		return l.sitemap(d)
	case "crawl-delay":
		return l.delay(d)
	case "noindex", "nofollow", "noarchive", "nosnippet":
		return d.inKey(noindex, "").suggest(ascii.ToLower(d.key()))
	case "host":
		return d.inKey(host, "")
	}
	return nil
}

func (l *linter) sitemap(d *draft) *fault {
	if f := l.wrapping(d); f != nil {
		return f
	}
	value := d.value()
	switch u, err := robotswasm.ReadURL(value); {
	case value == "":
		return d.whole(relativeSitemap, "").as(Note)
	case err != nil || u.Scheme == "" || strings.HasSuffix(u.Host, ":"):
		return d.inValue(relativeSitemap, "", value)
	case strings.Contains(value, " http") || strings.Contains(value, ",http"):
		return d.inValue(relativeSitemap, "list", value)
	}
	return nil
}

func (l *linter) delay(d *draft) *fault {
	seconds := strings.Map(i18n.PlainDigit, d.value())
	switch {
	case !ascii.IsDecimal(seconds):
		return d.whole(crawlDelay, "value")
	case seconds != d.value():
		return l.fixValue(d.inValue(crawlDelay, "value", d.value()), d, seconds)
	}
	if name := l.deafTo(d.n); name != "" {
		return d.inKey(crawlDelay, "ignored").suggest(name)
	}
	return d.inKey(crawlDelay, "").as(Note)
}

// deafTo returns a crawler that the lines above line n name, if all that they
// name are known to ignore Crawl-delay.
func (l *linter) deafTo(n int) (name string) {
	const farthest = 50
	g, ok := l.groups.around(n)
	if !ok {
		return ""
	}
	last := min(n-1, g.LastAgent)
	for n = last; n >= g.First && (name == "" || l.google.Line(n).Kind != robotswasm.Other); n-- {
		if last-n > farthest {
			return ""
		}
		if l.google.Line(n).Kind != robotswasm.UserAgent {
			continue
		}
		name = l.google.Value(n)
		if c := catalog.Lookup(name); !strings.EqualFold(name, "yandex") && (c == nil || c.CrawlDelay != catalog.No) {
			return ""
		}
	}
	return name
}
