// Package table writes rows of results as CSV or JSON Lines, and reads the
// tables that spreadsheets save. It allocates nothing for a row, because a list
// may have millions.
package table

import (
	"encoding/json"
	"io"
	"strconv"
	"strings"
	"unicode/utf8"

	"darban/i18n"
)

// Writer writes rows a cell at a time, in the order of its columns.
type Writer struct {
	w      io.Writer
	csv    bool
	keys   []string // what goes before each column's cell
	column int
	row    []byte
}

// NewCSV returns a Writer of RFC 4180 CSV and writes its header. An error in
// doing so shows again on the first row.
func NewCSV(w io.Writer, columns ...string) *Writer {
	t := &Writer{w: w, csv: true, keys: make([]string, len(columns))}
	for i, name := range columns {
		if i > 0 {
			t.keys[i] = ","
		}
		t.String(name)
	}
	_ = t.End()
	return t
}

// NewJSONL returns a Writer of one JSON object a line.
func NewJSONL(w io.Writer, columns ...string) *Writer {
	t := &Writer{w: w}
	before := "{"
	for _, name := range columns {
		t.keys = append(t.keys, before+`"`+name+`":`)
		before = ","
	}
	return t
}

// Continued returns a Writer of more rows of the same table, to another place.
func (t *Writer) Continued(w io.Writer) *Writer { return &Writer{w: w, csv: t.csv, keys: t.keys} }

func (t *Writer) cell() []byte {
	t.column++
	return append(t.row, t.keys[t.column-1]...)
}

// Int adds a number.
func (t *Writer) Int(n int) *Writer {
	t.row = strconv.AppendInt(t.cell(), int64(n), 10)
	return t
}

// Bool adds true or false.
func (t *Writer) Bool(b bool) *Writer {
	t.row = strconv.AppendBool(t.cell(), b)
	return t
}

// String adds text. In CSV, a cell that a spreadsheet would run as a formula
// gets a leading apostrophe.
func (t *Writer) String(s string) *Writer {
	row := t.cell()
	quote, inert := "", true
	if Plain(s) {
		if !t.csv {
			quote = `"`
		}
	} else {
		quote, inert = `"`, needsNoEscape(s)
	}
	if !inert && !t.csv {
		t.row = appendJSON(row, s)
		return t
	}
	row = append(row, quote...)
	if t.csv && isFormula(s) {
		row = append(row, '\'')
	}
	if !inert {
		s = strings.ReplaceAll(withoutControls(s), `"`, `""`)
	}
	t.row = append(append(row, s...), quote...)
	return t
}

// isFormula reports whether a spreadsheet might run the cell.
func isFormula(s string) bool {
	for s != "" && s[0] == ' ' {
		s = s[1:]
	}
	return s != "" && (s[0] == '=' || s[0] == '+' || s[0] == '-' || s[0] == '@' || s[0] == '\t' || s[0] == '\r')
}

// Unguard takes off the apostrophe that String puts before a formula.
func Unguard(cell string) string {
	if cell != "" && cell[0] == '\'' && (isFormula(cell[1:]) || strings.HasPrefix(cell, "'%09") || strings.HasPrefix(cell, "'%0D")) {
		return cell[1:]
	}
	return cell
}

// Value adds a list or an object. In CSV the cell holds its JSON.
func (t *Writer) Value(v any) *Writer {
	if t.csv {
		return t.String(string(appendJSON(nil, v)))
	}
	t.row = appendJSON(t.cell(), v)
	return t
}

// Skip leaves a field out of a JSON object, and a CSV cell empty. The first
// column cannot be skipped.
func (t *Writer) Skip() *Writer {
	if t.csv {
		return t.String("")
	}
	t.column++
	return t
}

// End writes the row. Columns that were not reached are skipped.
func (t *Writer) End() error {
	for t.column < len(t.keys) {
		t.Skip()
	}
	if !t.csv {
		t.row = append(t.row, '}')
	}
	return t.EndWith("\n")
}

// Ending encodes the cells that fill adds after a row's first, once for all the
// rows that share them.
func (t *Writer) Ending(fill func(*Writer)) string {
	var ending strings.Builder
	rest := t.Continued(&ending)
	rest.column = 1
	fill(rest)
	_ = rest.End() // a Builder never fails
	return ending.String()
}

// EndWith writes a row of one cell and an Ending.
func (t *Writer) EndWith(ending string) error {
	t.row = append(t.row, ending...)
	_, err := t.w.Write(t.row)
	t.row, t.column = t.row[:0], 0
	return err
}

// Plain reports whether s needs no care in either format: printable ASCII with
// no quote, backslash or comma. Nor may it hold a semicolon: some spreadsheets
// split on that, and would run what follows.
func Plain(s string) bool {
	if len(s) < 8 {
		return !strings.ContainsFunc(s, func(c rune) bool { return c < ' ' || c > '~' || c == '"' || c == ',' || c == ';' || c == '\\' })
	}
	const ones, highs = 0x0101010101010101, 0x8080808080808080
	// The last eight bytes may overlap those before them.
	for at, last := 0, len(s)-8; ; at = min(at+8, last) {
		b := s[at : at+8]
		w := uint64(b[0]) | uint64(b[1])<<8 | uint64(b[2])<<16 | uint64(b[3])<<24 |
			uint64(b[4])<<32 | uint64(b[5])<<40 | uint64(b[6])<<48 | uint64(b[7])<<56
		// A subtraction sets the high bit of each byte that was below its operand.
		odd := w | (w + ones) | (w - ' '*ones) |
			(w ^ '"'*ones - ones) | (w ^ ','*ones - ones) | (w ^ ';'*ones - ones) | (w ^ '\\'*ones - ones)
		if odd&highs != 0 || at == last {
			return odd&highs == 0
		}
	}
}

// needsNoEscape reports whether s can stand as it is between quotes, in either
// format. It is quick for the letters of Persian and Arabic.
func needsNoEscape(s string) bool {
	for i := 0; i < len(s); i++ {
		c := s[i]
		if ' ' <= c && c <= '~' && c != '"' && c != '\\' {
			continue
		}
		if c&0xFC == 0xD8 && i+1 < len(s) && s[i+1]&0xC0 == 0x80 {
			if r := rune(c&0x1F)<<6 | rune(s[i+1]&0x3F); '\u0620' <= r && r <= '\u06D3' {
				i++
				continue
			}
		}
		r, size := utf8.DecodeRuneInString(s[i:])
		if size == 1 || r == utf8.RuneError || i18n.Invisible(r) {
			return false
		}
		i += size - 1
	}
	return true
}

// Visible is i18n.Visible, with a short cut for ordinary URLs.
func Visible(s string) string {
	if Plain(s) || needsNoEscape(s) {
		return s
	}
	return i18n.Visible(s)
}

// steersTerminal reports whether r is a control character or overrides the
// direction of the text after it.
func steersTerminal(r rune) bool {
	return r < ' ' || 0x7F <= r && r <= 0x9F || '\u202A' <= r && r <= '\u202E' || '\u2066' <= r && r <= '\u2069'
}

// withoutControls percent-encodes what CSV has no escape for. In a URL, that
// is how a crawler would request it, so the row reads back with its verdict.
func withoutControls(s string) string {
	if utf8.ValidString(s) && !strings.ContainsFunc(s, steersTerminal) {
		return s
	}
	var out strings.Builder
	for len(s) > 0 {
		r, size := utf8.DecodeRuneInString(s)
		if steersTerminal(r) || r == utf8.RuneError && size == 1 {
			for i := range size {
				out.WriteString("%" + i18n.CodePoint(rune(s[i]))[len("U+00"):])
			}
		} else {
			out.WriteString(s[:size])
		}
		s = s[size:]
	}
	return out.String()
}

// appendJSON also escapes the invisible characters that encoding/json leaves raw.
func appendJSON(dst []byte, v any) []byte {
	var text strings.Builder
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	if err := encoder.Encode(v); err != nil {
		panic(err) // only a channel, a function or a cycle cannot be encoded
	}
	for _, r := range strings.TrimSuffix(text.String(), "\n") {
		if r <= 0xFFFF && i18n.Invisible(r) {
			dst = append(append(dst, `\u`...), i18n.CodePoint(r)[len("U+"):]...)
		} else {
			dst = utf8.AppendRune(dst, r)
		}
	}
	return dst
}
