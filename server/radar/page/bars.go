package page

import (
	"html/template"
	"strconv"

	"darban/i18n"
)

// The charts have no viewBox: lengths across are percentages and lengths down
// are pixels, so a chart fits any screen and its text keeps its size.
const (
	rowHeight = 42
	// maxBarLabel keeps a name clear of its value on a phone. The table has all of it.
	maxBarLabel = 28
)

// bars is a chart of labelled bars that grow from the side where reading starts.
type bars struct {
	Height int
	// Near and Far are the two edges, in reading order.
	Near, Far string
	Rows      []bar

	rtl bool
	// full is the value that fills a row.
	full float64
}

type bar struct {
	Y     int
	Label template.HTML
	Value string
	Parts []segment
}

type segment struct{ Class, X, Width string }

// part is a quantity that is stacked on a bar.
type part struct {
	class string
	value float64
}

func (w words) newBars(full float64) *bars {
	b := &bars{Near: "0", Far: "100%", rtl: w.Lang.Dir() == "rtl", full: max(full, 1)}
	if b.rtl {
		b.Near, b.Far = b.Far, b.Near
	}
	return b
}

func (b *bars) add(label template.HTML, value string, parts ...part) {
	row, used := bar{Y: b.Height, Label: label, Value: value}, 0.0
	for _, p := range parts {
		width := min(p.value/b.full*100, 100-used)
		x := used
		if b.rtl {
			x = 100 - used - width
		}
		row.Parts = append(row.Parts, segment{p.class, across(x), across(width)})
		used += width
	}
	b.Rows = append(b.Rows, row)
	b.Height += rowHeight
}

// across writes a length as a share of the chart's width.
func across(percent float64) string { return strconv.FormatFloat(max(percent, 0), 'f', 2, 64) + "%" }

// foreignLabel is foreign for a bar: SVG has no bdi.
func foreignLabel(name string) template.HTML {
	return `<tspan class="foreign">` + text(i18n.Shorten(i18n.Visible(name), maxBarLabel)) + "</tspan>"
}
