package page

import (
	"cmp"
	"html/template"
	"slices"
	"strings"

	"darban/server/radar"
)

// name is a label of Radar's, worded for a sentence and for a bar.
type name struct{ html, svg template.HTML }

func foreignName(label string) name { return name{foreign(label), foreignLabel(label)} }

func (w words) ownName(key string) name { return name{w.H(key), w.H(key)} }

func isOther(s radar.Share) bool { return strings.EqualFold(s.Label, radar.Other) }

// ranked puts the largest share first, and the unnamed remainder last.
func ranked(shares []radar.Share) []radar.Share {
	weight := func(s radar.Share) radar.Percent {
		if isOther(s) {
			return -1
		}
		return s.Percent
	}
	return slices.SortedStableFunc(slices.Values(shares), func(a, b radar.Share) int { return cmp.Compare(weight(b), weight(a)) })
}

// shares tells of a figure whose labels share out all requests.
func (w words) shares(key string, f *radar.Figure, nameOf func(string) name) (template.HTML, chart) {
	largest := slices.MaxFunc(f.Shares, func(a, b radar.Share) int { return cmp.Compare(a.Percent, b.Percent) })
	c := chart{Caption: w.H("radar." + key + ".caption"), Bars: w.newBars(float64(largest.Percent))}
	c.Table.Columns = []string{w.T("radar." + key + ".column"), w.T("radar.column.share")}
	var headline template.HTML
	for i, share := range ranked(f.Shares) {
		label, class := nameOf(share.Label), "major"
		if isOther(share) {
			label, class = w.ownName("radar.other"), "minor"
		}
		if i == 0 {
			headline = w.say("radar."+key+".headline", slots{"dates": w.dates(f), "name": label.html, "share": strong(w.rounded(share.Percent))})
		}
		c.Bars.add(label.svg, w.rounded(share.Percent), part{class, float64(share.Percent)})
		c.Table.Rows = append(c.Table.Rows, []template.HTML{label.html, w.exact(share.Percent)})
	}
	return headline, c
}

func (w words) crawlers(f *radar.Figure) (template.HTML, chart) {
	return w.shares(radar.Crawlers, f, foreignName)
}

func (w words) purposes(f *radar.Figure) (template.HTML, chart) {
	known := []string{"Training", "Mixed Purpose", "Search", "User Action", "Undeclared"}
	own := func(label string) name {
		return w.ownName("radar.purpose." + strings.ToLower(strings.ReplaceAll(label, " ", "-")))
	}
	headline, c := w.shares(radar.Purposes, f, func(label string) name {
		if slices.ContainsFunc(known, func(k string) bool { return strings.EqualFold(k, label) }) {
			return own(label)
		}
		return foreignName(label)
	})
	// A purpose that Radar left out is unknown, which is not zero.
	for _, label := range known {
		if _, given := f.Share(label); !given {
			c.Bars.add(own(label).svg, w.T("radar.unknown"))
			c.Table.Rows = append(c.Table.Rows, []template.HTML{own(label).html, w.H("radar.unknown")})
		}
	}
	return headline, c
}

func (w words) blocked(f *radar.Figure) (template.HTML, chart) {
	blocks := slices.SortedStableFunc(slices.Values(f.Blocks), func(a, b radar.Block) int { return cmp.Compare(b.Sites, a.Sites) })
	top := blocks[0]
	c := chart{
		Caption: w.H("radar.blocked.caption"), Bars: w.newBars(float64(top.Sites)),
		Legend: []swatch{{"major", w.T("radar.blocked.fully")}, {"partial", w.T("radar.blocked.partly")}},
		Table:  table{Columns: []string{w.T("radar.crawlers.column"), w.T("radar.blocked.sites"), w.T("radar.blocked.fully"), w.T("radar.blocked.partly")}},
	}
	for _, b := range blocks {
		c.Bars.add(foreignLabel(b.Agent), w.Lang.Count(b.Sites), blockParts(b)...)
		c.Table.Rows = append(c.Table.Rows, []template.HTML{foreign(b.Agent), w.count(&b.Sites), w.count(b.Fully), w.count(b.Partly)})
	}
	if slices.ContainsFunc(blocks, func(b radar.Block) bool { return !isSplit(b) }) {
		c.Legend = append(c.Legend, swatch{"minor", w.T("radar.blocked.unsplit")})
	}
	// With one row, nothing is known of how the others rank.
	key := "radar.blocked.headline"
	if len(blocks) == 1 {
		key = "radar.blocked.alone"
	}
	return w.say(key, slots{"dates": w.dates(f), "name": foreign(top.Agent), "sites": strong(w.Lang.Count(top.Sites))}), c
}

// isSplit reports whether the two parts are known and make up the whole, which
// Radar does not promise.
func isSplit(b radar.Block) bool {
	return b.Fully != nil && b.Partly != nil && *b.Fully+*b.Partly == b.Sites
}

func blockParts(b radar.Block) []part {
	if !isSplit(b) {
		return []part{{"minor", float64(b.Sites)}}
	}
	return []part{{"major", float64(*b.Fully)}, {"partial", float64(*b.Partly)}}
}

func (w words) count(n *int) template.HTML {
	if n == nil {
		return w.H("radar.unknown")
	}
	return text(w.Lang.Count(*n))
}
