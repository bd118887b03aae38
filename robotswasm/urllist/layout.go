package urllist

import (
	"slices"
	"strconv"
	"strings"
	"unicode"

	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
)

// layout says where a text file keeps its URLs.
type layout struct {
	separator     string
	column, width int
	// firstLine is the first line below any title and header.
	firstLine int
	heading   string
	// named is set when the heading is one for a column of URLs.
	named bool
	// doubt is a separator that every line holds, and that was read as part of the URL.
	doubt string
}

// wholeLines reports whether nothing but its line's end says where a URL ends.
func (l *layout) wholeLines() bool { return l.separator == table.NoSeparator && !l.named }

// grid is the top of a file, as one separator would split it.
type grid struct {
	separator string
	header    table.Row
	// known is set when the header names a column of URLs.
	known bool
	rows  []table.Row
	// width is the commonest number of cells in a row with a URL.
	width int
}

// findLayout judges a file by its first rows. The column is a heading or a
// number from 1, and is found by its content when it is empty.
func findLayout(text *input.Text, column string) (layout, error) {
	if strings.Contains(text.Peek(input.Window), "\x00") {
		return layout{}, msg.New("input.not-text")
	}
	lines := newGrid(text, table.NoSeparator, column)
	best, top := lines, 0
	for _, separator := range table.Separators() {
		if strings.Contains(text.Peek(input.Window), separator) {
			if g := newGrid(text, separator, column); g.fit(lines) > top {
				best, top = g, g.fit(lines)
			}
		}
	}
	if top != fitsByCount || column != "" {
		return best.layout(column)
	}
	if len(best.rows) > 1 && best.hasFigures() {
		return layout{}, msg.New("lists.ambiguous-separator", msg.Code("separator", best.separator))
	}
	l, err := lines.layout("")
	l.doubt = best.separator
	return l, err
}

func newGrid(text *input.Text, separator string, column string) *grid {
	g := &grid{separator: separator, rows: table.Sample(text, separator)}
	// A title may be the site's own address.
	if isTitle(g.rows) && filled(g.rows[1]) > 1 && slices.ContainsFunc(g.rows[1].Cells, IsURLHeading) {
		g.rows = g.rows[1:]
	}
	widths := map[int]int{}
	for _, row := range g.rows {
		if hasURL(row) {
			n := len(row.Cells)
			if widths[n]++; widths[n] > widths[g.width] {
				g.width = n
			}
		}
	}
	if at := g.findHeader(column); at >= 0 {
		g.header, g.rows = g.rows[at], g.rows[at+1:]
	}
	return g
}

func hasURL(row table.Row) bool { return slices.ContainsFunc(row.Cells, looksLikeURL) }

// findHeader returns the row that names the columns, or -1. It is the first
// with a known heading, or else the fullest above the first URL.
func (g *grid) findHeader(column string) int {
	isHeading := func(cell string) bool {
		return IsURLHeading(cell) || column != "" && table.Heading(cell) == table.Heading(column)
	}
	fullest, most, inData := -1, 0, false
	for i, row := range g.rows {
		if hasURL(row) {
			// A title may give the site's address, after a label such as "Property".
			if inData = true; looksLikeURL(row.Cells[0]) {
				break
			}
			continue
		}
		if at := slices.IndexFunc(row.Cells, isHeading); at >= 0 && !holdsURLs(g.rows[:i], at) && !isTitle(g.rows[i:]) {
			g.known = true
			return i
		}
		inData = inData || slices.ContainsFunc(row.Cells, triesToBeURL) || len(row.Cells) == 1 && mayBePath(row.Cells[0])
		if n := filled(row); !inData && (n > most || n == most && n == 1) {
			fullest, most = i, n
		}
	}
	return fullest
}

// isTitle reports whether the first row is a lone cell, such as "Pages", above the real header.
func isTitle(rows []table.Row) bool {
	return len(rows) > 1 && filled(rows[0]) == 1 && !slices.ContainsFunc(rows[1].Cells, triesToBeURL) &&
		(filled(rows[1]) > 1 || slices.ContainsFunc(rows[1].Cells, IsURLHeading))
}

func filled(row table.Row) (n int) {
	for _, cell := range row.Cells {
		if cell != "" {
			n++
		}
	}
	return n
}

// holdsURLs reports whether URLs make up a fair part of a column's values.
func holdsURLs(rows []table.Row, column int) bool {
	urls, values := 0, 0
	for _, row := range rows {
		if cell := row.Cell(column); cell != "" {
			if values++; looksLikeURL(cell) {
				urls++
			}
		}
	}
	return urls > 0 && 3*urls >= values
}

// How well a separator fits, from the weakest sign to the strongest.
const (
	fitsByCount = 1 + iota
	fitsByCells
	fitsByHeader
	fitsByHeading
)

// fit weighs the signs that the separator divides cells, for URLs may hold
// commas and semicolons too. It is 0 when there are none.
func (g *grid) fit(lines *grid) int {
	divided := func(row table.Row) bool { return hasURL(row) && filled(row) > 1 }
	switch {
	case g.known && len(g.header.Cells) > 1:
		return fitsByHeading
	case g.separator == table.ArabicComma:
		return 0
	case g.width > 1 && len(g.header.Cells) == g.width && !lines.known:
		return fitsByHeader
	case g.separator == "\t":
		if slices.ContainsFunc(g.rows, divided) {
			return fitsByCells
		}
		return 0
	case lines.known, g.width < 2,
		slices.ContainsFunc(g.rows, func(row table.Row) bool { return hasURL(row) && len(row.Cells) == 1 }):
		return 0
	case slices.ContainsFunc(g.rows, cannotBeOneURL):
		return fitsByCells
	}
	return fitsByCount
}

func cannotBeOneURL(row table.Row) bool {
	return hasURL(row) && (!looksLikeURL(row.Cells[0]) || strings.HasSuffix(row.Cells[0], "/") ||
		slices.ContainsFunc(row.Cells[1:], func(cell string) bool {
			return cell == "" || strings.Contains(cell, " ") || strings.HasPrefix(cell, "http") && looksLikeURL(cell)
		}))
}

// hasFigures reports whether a later column holds only numbers or dates.
func (g *grid) hasFigures() bool {
	for column := 1; column < g.width; column++ {
		if !slices.ContainsFunc(g.rows, func(row table.Row) bool { return strings.ContainsFunc(row.Cell(column), unicode.IsLetter) }) {
			return true
		}
	}
	return false
}

func (g *grid) layout(column string) (l layout, err error) {
	l = layout{separator: g.separator, width: max(g.width, len(g.header.Cells), 1), firstLine: g.header.Line + 1, named: g.known}
	switch {
	case column != "" && (l.width > 1 || g.known):
		l.column, err = g.namedColumn(column, l.width)
	case l.width > 1:
		l.column, err = g.urlColumn(l.width)
	case len(g.rows)+len(g.header.Cells) > 0 && !slices.ContainsFunc(g.rows, func(row table.Row) bool { return triesToBeURL(row.Cells[0]) }):
		err = msg.New("lists.no-url")
	}
	l.heading = g.header.Cell(l.column)
	return l, err
}

func (g *grid) namedColumn(name string, width int) (int, error) {
	var found []int
	for i, cell := range g.header.Cells {
		if table.Heading(cell) == table.Heading(name) {
			found = append(found, i)
		}
	}
	if len(found) > 0 {
		return g.onlyColumn(found)
	}
	if n, err := strconv.Atoi(name); err == nil && 1 <= n && n <= width {
		return n - 1, nil
	}
	for i := range width {
		found = append(found, i)
	}
	return 0, msg.New("lists.no-such-column", msg.Code("column", name), g.names(found))
}

func (g *grid) urlColumn(width int) (int, error) {
	var found, known []int
	for column := range width {
		if holdsURLs(g.rows, column) {
			found = append(found, column)
		}
		if IsURLHeading(g.header.Cell(column)) &&
			slices.ContainsFunc(g.rows, func(row table.Row) bool { return looksLikeURL(row.Cell(column)) }) {
			known = append(known, column)
		}
	}
	if len(known) > 0 {
		return g.onlyColumn(known)
	}
	return g.onlyColumn(found)
}

func (g *grid) onlyColumn(columns []int) (int, error) {
	switch len(columns) {
	case 0:
		return 0, msg.New("lists.no-url")
	case 1:
		return columns[0], nil
	}
	return 0, msg.New("lists.ambiguous-column", g.names(columns))
}

// names lists columns by number and heading.
func (g *grid) names(columns []int) msg.Arg {
	var names []string
	for _, column := range columns[:min(len(columns), maxNamed)] {
		name := strconv.Itoa(column + 1)
		if heading := g.header.Cell(column); heading != "" {
			name += ": " + heading
		}
		names = append(names, name)
	}
	return msg.Codes("columns", names...)
}
