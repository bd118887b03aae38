// Package table writes rows of results as CSV or JSON Lines. It appends to one
// buffer and uses no reflection, because a list may have millions of rows.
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
	switch plain := isPlain(s); {
	case !t.csv && plain:
		row = append(append(append(row, '"'), s...), '"')
	case !t.csv:
		row = appendJSON(row, s)
	default:
		if s != "" && (s[0] == '=' || s[0] == '+' || s[0] == '-' || s[0] == '@' || s[0] == '\t' || s[0] == '\r') {
			s = "'" + s
		}
		if !plain {
			s = `"` + strings.ReplaceAll(withoutControls(s), `"`, `""`) + `"`
		}
		row = append(row, s...)
	}
	t.row = row
	return t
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
	t.row = append(t.row, '\n')
	_, err := t.w.Write(t.row)
	t.row, t.column = t.row[:0], 0
	return err
}

// plainByte marks the bytes that need no care in either format. A semicolon
// does: some spreadsheets split on it, and would run what follows.
var plainByte = func() (plain [256]uint8) {
	for c := ' '; c < 0x7F; c++ {
		if !strings.ContainsRune(`",;\`, c) {
			plain[c] = 1
		}
	}
	return plain
}()

func isPlain(s string) bool {
	all := uint8(1)
	for ; len(s) >= 4; s = s[4:] {
		all &= plainByte[s[0]] & plainByte[s[1]] & plainByte[s[2]] & plainByte[s[3]]
	}
	for i := range len(s) {
		all &= plainByte[s[i]]
	}
	return all == 1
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
