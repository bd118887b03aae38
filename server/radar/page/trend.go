package page

import (
	"fmt"
	"html/template"
	"slices"
	"strings"
	"time"

	"darban/server/radar"
)

const (
	day = 24 * time.Hour
	// The paths are drawn on a square of this many units, which radar.html
	// stretches to the chart's width and to plotHeight.
	plotUnits  = 1000
	plotHeight = 180
)

// trend is the bots' share over time. Time runs from left to right in every
// language, as it does in Persian and Arabic charts.
type trend struct {
	// Measured covers the periods that have data, Area is the bots' part of it,
	// and Line is the edge between bots and people.
	Measured, Area, Line string
	Levels               []level
	Ticks                []tick
}

type level struct {
	Y     int
	Label string
}

type tick struct{ X, Day, Year string }

func (w words) trendChart(f *radar.Figure) chart {
	step := shortestStep(f.Points)
	first, last := f.Points[0].Time, f.Points[len(f.Points)-1].Time
	position := func(t time.Time) float64 { return float64(t.Sub(first)) / float64(last.Sub(first)) }
	t := &trend{}
	t.Measured, t.Area, t.Line = paths(runs(f.Points, step), position)
	for percent := 0; percent <= 100; percent += 25 {
		t.Levels = append(t.Levels, level{plotHeight * (100 - percent) / 100, w.percent(radar.Percent(percent), 0)})
	}
	// Three dates fit on the narrowest phone.
	for sixths := time.Duration(1); sixths < 6; sixths += 2 {
		at := first.Add(last.Sub(first) / 6 * sixths)
		if last.Sub(first) > 6*day {
			at = at.Round(day)
		}
		date, year := w.dayAndYear(at)
		t.Ticks = append(t.Ticks, tick{across(position(at) * 100), date, year})
	}
	return chart{
		Caption: w.say("radar.trend."+pace(step), slots{"dates": w.dates(f)}),
		Legend:  w.botLegend(), Trend: t, Table: w.trendTable(f.Points, step), Provenance: w.provenance(f),
	}
}

func shortestStep(points []radar.Point) time.Duration {
	step := points[1].Time.Sub(points[0].Time)
	for i := 2; i < len(points); i++ {
		step = min(step, points[i].Time.Sub(points[i-1].Time))
	}
	return step
}

func pace(step time.Duration) string {
	switch step {
	case time.Hour:
		return "hourly"
	case 7 * day:
		return "weekly"
	}
	return "over-time"
}

// runs splits the points where a period has no measurement, so that no line
// is drawn through it.
func runs(points []radar.Point, step time.Duration) [][]radar.Point {
	var all [][]radar.Point
	var previous time.Time
	for _, p := range points {
		if p.Bot == nil {
			continue
		}
		if len(all) == 0 || p.Time.Sub(previous) > step*3/2 {
			all = append(all, nil)
		}
		all[len(all)-1], previous = append(all[len(all)-1], p), p.Time
	}
	return all
}

func paths(runs [][]radar.Point, position func(time.Time) float64) (measured, area, line string) {
	for _, run := range runs {
		var edge strings.Builder
		for _, p := range run {
			fmt.Fprintf(&edge, " %.0f %.0f", position(p.Time)*plotUnits, (100-*p.Bot)/100*plotUnits)
		}
		left, right := position(run[0].Time)*plotUnits, position(run[len(run)-1].Time)*plotUnits
		measured += fmt.Sprintf("M%.0f 0H%.0fV%dH%.0fz", left, right, plotUnits, left)
		area += fmt.Sprintf("M%sV%dH%.0fz", &edge, plotUnits, left)
		line += fmt.Sprintf("M%sh1", &edge) // a lone point needs a length to be drawn
	}
	return measured, area, line
}

// trendTable has a row a day at most. Shares of unequal hours have no true
// average, so a day shows its lowest and its highest.
func (w words) trendTable(points []radar.Point, step time.Duration) table {
	t := table{Columns: []string{w.T("radar.column.from"), w.T("radar.bots.share")}}
	if step < day {
		t.Columns = []string{w.T("radar.column.day"), w.T("radar.column.lowest"), w.T("radar.column.highest")}
	}
	for len(points) > 0 {
		date := points[0].Time.Truncate(day)
		var shares []radar.Percent
		for ; len(points) > 0 && points[0].Time.Truncate(day).Equal(date); points = points[1:] {
			if points[0].Bot != nil {
				shares = append(shares, *points[0].Bot)
			}
		}
		row := []template.HTML{w.date(date), w.H("radar.unknown"), w.H("radar.unknown")}
		if len(shares) > 0 {
			row[1], row[2] = w.exact(slices.Min(shares)), w.exact(slices.Max(shares))
		}
		t.Rows = append(t.Rows, row[:len(t.Columns)])
	}
	return t
}
