package table

import (
	"errors"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/input"
)

// Separators lists what may stand between cells, in the order that settles a
// tie: a file with semicolons has commas in its numbers. The Arabic semicolon is
// the list separator of some Persian and Arabic regional settings.
func Separators() []string { return []string{"\t", ";", "؛", ",", "|", ArabicComma} }

// ArabicComma divides cells only under a header that says so, for titles and their URLs are full of it.
const ArabicComma = "،"

// NoSeparator makes each row one cell, which may still be quoted.
const NoSeparator = "\n"

// maxRowLines bounds the search for a closing quote.
const maxRowLines = 200

// Reader reads rows of cells. Unlike encoding/csv it bounds a row's length, and
// a quote that is never closed spoils one cell and not the rest of the file.
type Reader struct {
	// Line is where the last row began, counted from 1.
	Line int

	text      *input.Text
	separator string
	cells     []string
	unquoted  []byte
}

// NewReader returns a Reader of text.
func NewReader(text *input.Text, separator string) *Reader {
	return &Reader{text: text, separator: separator}
}

// Read returns the next row that is not blank. Its cells are valid until the
// next call. The errors are those of input.Text.Line.
func (r *Reader) Read() ([]string, error) {
	for {
		r.Line = r.text.LineNumber()
		line, err := r.text.Line()
		if err != nil {
			return nil, err
		}
		if r.separator == NoSeparator && line != "" && isInk(line[0]) && line[0] != '"' {
			// The commonest row of all needs no splitting.
			r.cells = append(r.cells[:0], line)
			return r.cells, nil
		}
		if _, open := r.split(line); open {
			r.text.Unread(len(line))
			ahead := r.text.Peek(input.Window)
			end, _ := r.split(ahead[:min(len(ahead), input.Window)])
			r.text.Skip(min(end+1, len(ahead)))
		}
		for _, cell := range r.cells {
			if !Blank(cell) {
				return r.cells, nil
			}
		}
	}
}

// Each passes the remaining rows to use, until it returns false. An error of use
// is a bad row of the named file, and goes to problems.
func (r *Reader) Each(file string, problems *input.Problems, use func(Row) (bool, error)) error {
	for more := true; more; {
		cells, err := r.Read()
		if err == nil {
			more, err = use(Row{r.Line, cells})
		} else if !errors.Is(err, input.ErrLongLine) {
			return r.text.Cause(nil)
		}
		if err != nil {
			problems.Row(file, r.Line, err)
		}
	}
	return nil
}

// Blank reports whether a cell shows nothing.
func Blank(cell string) bool { return cell == "" || !isInk(cell[0]) && robotswasm.TrimURL(cell) == "" }

// Trim is robotswasm.TrimURL, with a short cut for ordinary cells.
func Trim(cell string) string {
	if cell != "" && isInk(cell[0]) && isInk(cell[len(cell)-1]) {
		return cell
	}
	return robotswasm.TrimURL(cell)
}

func isInk(c byte) bool { return ' ' < c && c <= '~' }

// split reads the first row of text and returns where it ends. It also reports
// a quote that was still open at the end of text.
func (r *Reader) split(text string) (end int, open bool) {
	r.cells, r.unquoted = r.cells[:0], r.unquoted[:0]
	lineEnd := -1
	for at := 0; ; at = end + len(r.separator) {
		cell, size := "", 0
		if rest := text[at:]; rest != "" && (rest[0] == '"' || rest[0] == ' ') {
			cell, size = r.quoted(rest)
			open = open || size < 0
		}
		if at+max(size, 0) > lineEnd {
			lineEnd = indexFrom(text, at+max(size, 0), '\n')
		}
		if size <= 0 {
			if cell = text[at:lineEnd]; r.separator != NoSeparator {
				cell, _, _ = strings.Cut(cell, r.separator)
			}
			size = len(cell)
		}
		r.cells = append(r.cells, cell)
		if end = at + size; end == lineEnd {
			return end, open
		}
	}
}

func indexFrom(s string, from int, c byte) int {
	if i := strings.IndexByte(s[from:], c); i >= 0 {
		return from + i
	}
	return len(s)
}

// quoted reads the quoted cell at the front of text, and returns its size
// there. That is 0 for a cell that is not quoted, and -1 for a quote left open.
func (r *Reader) quoted(text string) (cell string, size int) {
	rest, ok := strings.CutPrefix(strings.TrimLeft(text, " "), `"`)
	if !ok {
		return "", 0
	}
	end, doubled := indexFrom(rest, 0, '"'), false
	for ; end+1 < len(rest) && rest[end+1] == '"'; doubled = true {
		end = indexFrom(rest, end+2, '"')
	}
	if end == len(rest) {
		return "", -1
	}
	cell, rest = rest[:end], strings.TrimLeft(rest[end+1:], " ")
	if rest != "" && !strings.HasPrefix(rest, r.separator) && rest[0] != '\n' || r.swallowsRows(cell) {
		return "", 0
	}
	if doubled {
		start := len(r.unquoted)
		for i := 0; i < len(cell); i++ {
			if r.unquoted = append(r.unquoted, cell[i]); cell[i] == '"' {
				i++
			}
		}
		cell = input.View(r.unquoted[start:])
	}
	return cell, len(text) - len(rest)
}

// swallowsRows tells two stray quotes, rows apart, from a cell of several lines.
func (r *Reader) swallowsRows(cell string) bool {
	lines := strings.Count(cell, "\n")
	return lines > 0 && (lines > maxRowLines ||
		strings.Contains(cell, r.separator) && (strings.Contains(cell, "\nhttp") || strings.Contains(cell, "\n/")))
}

// Row is a row, and the line on which it begins.
type Row struct {
	Line  int
	Cells []string
}

// Cell returns the cell in a column, or "" when the row is shorter.
func (r Row) Cell(column int) string {
	if column >= len(r.Cells) {
		return ""
	}
	return r.Cells[column]
}

// sampleRows is how many rows the layout of a table is judged by.
const sampleRows = 200

// Sample returns the first rows of text with their cells trimmed, and leaves
// them still to be read.
func Sample(text *input.Text, separator string) []Row {
	var rows []Row
	for r := NewReader(text.Sample(), separator); len(rows) < sampleRows && r.text.Peek(1) != ""; {
		cells, err := r.Read()
		if err != nil {
			continue
		}
		row := Row{Line: r.Line, Cells: make([]string, len(cells))}
		for i, cell := range cells {
			row.Cells[i] = strings.Clone(robotswasm.TrimURL(cell))
		}
		rows = append(rows, row)
	}
	return rows
}

// Heading returns a header's cell in the form in which headers are compared:
// without case, spacing, or the difference between Persian and Arabic letters.
func Heading(cell string) string {
	return strings.Map(func(r rune) rune {
		switch r {
		case ' ', '_', '-', '"', '\u00A0', '\u200C', '\u200E', '\u200F', '\uFEFF':
			return -1
		case 'ي', 'ى':
			return 'ی'
		case 'ك':
			return 'ک'
		}
		return r
	}, strings.ToLower(robotswasm.TrimURL(cell)))
}
