package page

import (
	"html/template"
	"strconv"
	"strings"
	"time"

	"darban/i18n"
	"darban/server/radar"
	"darban/server/site"
)

// words writes numbers, dates and sentences in the language of a view.
type words struct{ *site.View }

// slots are the ready-made HTML that goes into a sentence, by placeholder.
type slots map[string]template.HTML

func (w words) say(key string, values slots) template.HTML {
	var pairs []string
	for name, value := range values {
		pairs = append(pairs, "{"+name+"}", string(value))
	}
	return template.HTML(strings.NewReplacer(pairs...).Replace(string(w.H(key))))
}

func text(s string) template.HTML { return template.HTML(template.HTMLEscapeString(s)) }

// number keeps a percent sign on the side that it has in the charts and tables.
func number(s string) template.HTML { return "<bdi>" + text(s) + "</bdi>" }

func strong(s string) template.HTML { return "<strong>" + number(s) + "</strong>" }

// foreign sets apart a name that came from Radar.
func foreign(s string) template.HTML { return `<bdi dir="ltr">` + text(i18n.Visible(s)) + "</bdi>" }

func (w words) percent(p radar.Percent, decimals int) string {
	return w.Lang.Digits(strconv.FormatFloat(float64(p), 'f', decimals, 64) + "%")
}

// rounded is a share as sentences and charts give it.
func (w words) rounded(p radar.Percent) string { return w.percent(p, 1) }

// exact is a share as tables give it.
func (w words) exact(p radar.Percent) template.HTML { return text(w.percent(p, 2)) }

func (w words) country(code string) string { return w.T("radar.country." + strings.ToLower(code)) }

// dayAndYear words a day in UTC, in the Solar Hijri calendar for Persian.
func (w words) dayAndYear(t time.Time) (day, year string) {
	y, m, d := t.UTC().Date()
	month := int(m)
	if w.Lang == i18n.Persian {
		y, month, d = solarHijri(t)
	}
	name := strings.Split(w.T("radar.months"), "|")[month-1]
	return w.Lang.Digits(strconv.Itoa(d)) + " " + name, w.Lang.Digits(strconv.Itoa(y))
}

func timeElement(t time.Time, shown string) template.HTML {
	return `<time datetime="` + text(t.UTC().Format(time.DateOnly)) + `">` + text(shown) + "</time>"
}

func (w words) date(t time.Time) template.HTML {
	day, year := w.dayAndYear(t)
	return timeElement(t, day+" "+year)
}

// window words the days from start to end, as a phrase that can open a sentence.
func (w words) window(start, end time.Time) template.HTML {
	if end.After(start) {
		end = end.Add(-time.Nanosecond) // a window that ends at midnight has none of the next day
	}
	firstDay, firstYear := w.dayAndYear(start)
	lastDay, lastYear := w.dayAndYear(end)
	switch {
	case firstYear != lastYear:
		firstDay += " " + firstYear
	case firstDay == lastDay:
		return w.say("radar.on", slots{"date": w.date(end)})
	}
	return w.say("radar.between", slots{"start": timeElement(start, firstDay), "end": w.date(end)})
}

func (w words) dates(f *radar.Figure) template.HTML { return w.window(f.Start, f.End) }

// provenance says when a figure is from, and how it came here.
func (w words) provenance(f *radar.Figure) template.HTML {
	line := w.dates(f) + "."
	if !f.Fetched.IsZero() {
		line += " " + w.say("radar.fetched", slots{"date": w.date(f.Fetched)})
	}
	if f.Via != "" {
		line += " " + w.say("radar.via", slots{"via": foreign(f.Via)})
	}
	return line
}

func doubtful(f *radar.Figure) bool { return 1 <= f.Confidence && f.Confidence <= 3 }

// warnings words Radar's own doubts about a figure.
func (w words) warnings(f *radar.Figure) []template.HTML {
	var list []template.HTML
	if doubtful(f) {
		list = append(list, w.H("radar.confidence."+strconv.Itoa(f.Confidence)))
	}
	for _, note := range f.Notes {
		quoted := `<q lang="en" dir="ltr">` + text(i18n.Visible(strings.Join(strings.Fields(note.Text), " "))) + "</q>"
		if note.Start.Year() >= 2000 {
			quoted += " (" + w.date(note.Start) + ")"
		}
		list = append(list, w.say("radar.note", slots{"note": quoted}))
	}
	return list
}
