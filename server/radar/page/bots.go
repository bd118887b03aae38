package page

import (
	"cmp"
	"html/template"
	"slices"
	"strings"
	"time"

	"darban/i18n"
	"darban/server/radar"
)

// maxLag is how much older than the newest a country's figure may be and
// still stand in the same chart.
const maxLag = 2 * day

// standing is one country's share of bots.
type standing struct {
	*radar.Figure
	code       string
	bot, human radar.Percent
}

func standingOf(code string, f *radar.Figure) standing {
	bot, _ := f.Share(radar.Bot) // a figure without both is never kept
	human, _ := f.Share(radar.Human)
	return standing{f, code, bot, human}
}

// botStories starts with the story that the language opens on.
func (w words) botStories(figures radar.Snapshot) []story {
	stories := []story{w.countryStory(radar.Iran, figures), w.comparison(figures)}
	if w.Lang == i18n.Arabic {
		slices.Reverse(stories)
	}
	codes := radar.ArabCountries()
	slices.SortFunc(codes, func(a, b string) int { return cmp.Compare(w.sortKey(a), w.sortKey(b)) })
	for _, code := range codes {
		stories = append(stories, w.countryStory(code, figures))
	}
	return stories
}

// sortKey orders countries as an index would: the Arabic article does not count.
func (w words) sortKey(code string) string { return strings.TrimPrefix(w.country(code), "ال") }

func (w words) botLegend() []swatch {
	return []swatch{{"major", w.T("radar.bots.bots")}, {"people", w.T("radar.bots.people")}}
}

func (w words) countryStory(code string, figures radar.Snapshot) story {
	name := slots{"country": text(w.country(code))}
	s := story{ID: code, Name: w.country(code), Headline: w.say("radar.bots.missing", name), Scope: w.say("radar.bots.scope", name)}
	if f := figures[radar.BotsKey(code)]; f != nil {
		c := standingOf(code, f)
		s.Headline, s.Warnings, s.Charts = w.countryHeadline(c), w.warnings(f), []chart{w.splitChart(c)}
	}
	f := figures[radar.TrendKey(code)]
	if f == nil {
		s.Charts = append(s.Charts, chart{Caption: w.say("radar.trend.missing", name)})
		return s
	}
	for _, warning := range w.warnings(f) {
		if !slices.Contains(s.Warnings, warning) {
			s.Warnings = append(s.Warnings, warning)
		}
	}
	s.Charts = append(s.Charts, w.trendChart(f))
	return s
}

func (w words) countryHeadline(c standing) template.HTML {
	return w.say("radar.bots.headline", slots{
		"dates": w.dates(c.Figure), "country": text(w.country(c.code)),
		"bots": strong(w.rounded(c.bot)), "people": number(w.rounded(c.human)),
	})
}

func (w words) splitChart(c standing) chart {
	b := w.newBars(100)
	b.add(w.H("radar.bots.bots"), w.rounded(c.bot), part{"major", float64(c.bot)})
	b.add(w.H("radar.bots.people"), w.rounded(c.human), part{"minor", float64(c.human)})
	return chart{
		Caption: w.H("radar.bots.caption"), Bars: b, Provenance: w.provenance(c.Figure),
		Table: table{
			Columns: []string{w.T("radar.column.sender"), w.T("radar.column.share")},
			Rows:    [][]template.HTML{{w.H("radar.bots.bots"), w.exact(c.bot)}, {w.H("radar.bots.people"), w.exact(c.human)}},
		},
	}
}

// arabStandings returns the countries of the latest period, largest share first.
func arabStandings(figures radar.Snapshot) (ranked []standing) {
	var newest time.Time
	for _, code := range radar.ArabCountries() {
		if f := figures[radar.BotsKey(code)]; f != nil {
			ranked = append(ranked, standingOf(code, f))
			if f.End.After(newest) {
				newest = f.End
			}
		}
	}
	slices.SortStableFunc(ranked, func(a, b standing) int { return cmp.Compare(b.bot, a.bot) })
	return slices.DeleteFunc(ranked, func(c standing) bool { return newest.Sub(c.End) > maxLag })
}

func (w words) comparison(figures radar.Snapshot) story {
	s := story{ID: "arab", Name: w.T("radar.arab.name"), Headline: w.H("radar.missing"), Scope: w.H("radar.arab.scope")}
	ranked := arabStandings(figures)
	if len(ranked) == 0 {
		return s
	}
	top, bottom, all := ranked[0], ranked[len(ranked)-1], spanOf(ranked)
	s.Headline = w.countryHeadline(top)
	if len(ranked) > 1 {
		s.Headline = w.say("radar.arab.headline", slots{
			"dates": w.dates(all), "top": text(w.country(top.code)), "most": strong(w.rounded(top.bot)),
			"bottom": text(w.country(bottom.code)), "least": strong(w.rounded(bottom.bot)),
		})
	}
	s.Warnings = w.comparisonWarnings(ranked)
	c := chart{Caption: w.H("radar.arab.caption"), Bars: w.newBars(float64(top.bot)), Provenance: w.provenance(all)}
	c.Table.Columns = []string{w.T("radar.column.country"), w.T("radar.bots.bots"), w.T("radar.bots.people")}
	for _, country := range ranked {
		c.Bars.add(text(w.country(country.code)), w.rounded(country.bot), part{"major", float64(country.bot)})
		c.Table.Rows = append(c.Table.Rows, []template.HTML{w.countryLink(country.code), w.exact(country.bot), w.exact(country.human)})
	}
	s.Charts = []chart{c}
	return s
}

// spanOf returns the dates that cover every country, and the oldest one's origin.
func spanOf(countries []standing) *radar.Figure {
	span := *slices.MinFunc(countries, func(a, b standing) int { return a.Start.Compare(b.Start) }).Figure
	span.End = slices.MaxFunc(countries, func(a, b standing) int { return a.End.Compare(b.End) }).End
	return &span
}

func (w words) comparisonWarnings(ranked []standing) (warnings []template.HTML) {
	var flagged, absent []string
	for _, code := range radar.ArabCountries() {
		i := slices.IndexFunc(ranked, func(c standing) bool { return c.code == code })
		if i < 0 {
			absent = append(absent, string(w.countryLink(code)))
		} else if doubtful(ranked[i].Figure) || len(ranked[i].Notes) > 0 {
			flagged = append(flagged, string(w.countryLink(code)))
		}
	}
	warn := func(key string, links []string) {
		if len(links) > 0 {
			warnings = append(warnings, w.say(key, slots{"countries": template.HTML(strings.Join(links, w.T("comma")))}))
		}
	}
	warn("radar.arab.flagged", flagged)
	warn("radar.arab.absent", absent)
	return warnings
}

func (w words) countryLink(code string) template.HTML {
	return `<a href="#` + text(code) + `">` + text(w.country(code)) + "</a>"
}
