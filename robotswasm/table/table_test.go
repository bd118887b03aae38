package table_test

import (
	"encoding/csv"
	"encoding/json"
	"io"
	"reflect"
	"slices"
	"strings"
	"testing"
	"unicode/utf8"

	"darban/robotswasm/input"
	"darban/robotswasm/table"
)

func readAll(t *testing.T, content string) (rows []table.Row) {
	t.Helper()
	text, err := input.Open(strings.NewReader(content))
	if err == nil {
		err = table.NewReader(text, ",").Each("file", nil, func(row table.Row) (bool, error) {
			row.Cells = slices.Clone(row.Cells)
			for i, cell := range row.Cells {
				row.Cells[i] = strings.Clone(cell)
			}
			rows = append(rows, row)
			return true, nil
		})
	}
	if err != nil {
		t.Fatal(err)
	}
	return rows
}

func TestReadingRows(t *testing.T) {
	row := func(line int, cells ...string) table.Row { return table.Row{Line: line, Cells: cells} }
	for content, want := range map[string][]table.Row{
		"a,b\n\n,\n \u200F,\nc,":    {row(1, "a", "b"), row(5, "c", "")},
		`"a,""b""", "c" ,d"e`:       {row(1, `a,"b"`, "c", `d"e`)},
		"\"two\r\nlines\",b\r\nc,d": {row(1, "two\nlines", "b"), row(3, "c", "d")},
		// A stray quote spoils its own cell, and no row after it.
		"/a,\"open\n/b,x":         {row(1, "/a", `"open`), row(2, "/b", "x")},
		"/a,\"5\n/b,x\n/c,inch\"": {row(1, "/a", `"5`), row(2, "/b", "x"), row(3, "/c", `inch"`)},
	} {
		if got := readAll(t, content); !reflect.DeepEqual(got, want) {
			t.Errorf("%q: %#v", content, got)
		}
	}
}

func TestFormulasStayText(t *testing.T) {
	for _, cell := range []string{"=1+1", "+1", "-1", "@SUM(A1)", " =1", `=HYPERLINK("x","ک")`} {
		var out strings.Builder
		_ = table.NewCSV(&out, "url").String(cell).End()
		written := readAll(t, out.String())[1].Cells[0]
		if written != "'"+cell || table.Unguard(written) != cell {
			t.Errorf("%q is written as %q", cell, written)
		}
	}
}

func TestWritingRows(t *testing.T) {
	for want, open := range map[string]func(io.Writer, ...string) *table.Writer{
		"s,b,n,v,rest\n\"a;=b%1B\",true,,\"[1,2]\",\n": table.NewCSV,
		`{"s":"a;=b\u001b","b":true,"v":[1,2]}` + "\n": table.NewJSONL,
	} {
		var out strings.Builder
		if err := open(&out, "s", "b", "n", "v", "rest").String("a;=b\x1b").Bool(true).Skip().Value([]int{1, 2}).End(); err != nil || out.String() != want {
			t.Errorf("got %q, %v, want %q", out.String(), err, want)
		}
	}
}

func TestHeadingsIgnoreSpelling(t *testing.T) {
	if a, b := table.Heading("\u200F لينك_صفحه URL"), table.Heading("لینک\u200Cصفحه-url"); a != b {
		t.Errorf("%q and %q differ", a, b)
	}
}

// FuzzWrite holds both formats to the standard library's readers.
func FuzzWrite(f *testing.F) {
	for _, seed := range []string{"https://shop.example/a-long-path", "/کیف\u200C,\"x\"", "=1\r\n", "\xff\u202E", `/12345678\9`, ""} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, cell string) {
		var asCSV, asJSON strings.Builder
		_ = table.NewCSV(&asCSV, "s", "n").String(cell).Int(7).End()
		_ = table.NewJSONL(&asJSON, "s").String(cell).End()
		var object struct{ S string }
		if err := json.Unmarshal([]byte(asJSON.String()), &object); err != nil || utf8.ValidString(cell) && object.S != cell {
			t.Errorf("JSON %q: %v", asJSON.String(), err)
		}
		records, err := csv.NewReader(strings.NewReader(asCSV.String())).ReadAll()
		if err != nil || len(records) != 2 || strings.IndexAny(records[1][0], "=+-@\t\r") == 0 {
			t.Fatalf("CSV %q: %v", asCSV.String(), err)
		}
		if len(asCSV.String()) < input.Window && !slices.Equal(readAll(t, asCSV.String())[1].Cells, records[1]) {
			t.Errorf("CSV %q is not read back as %q", asCSV.String(), records[1])
		}
	})
}

func BenchmarkWriteCSV(b *testing.B) {
	b.ReportAllocs()
	for w := table.NewCSV(io.Discard, "url", "agent", "allowed", "line"); b.Loop(); {
		_ = w.String("https://shop.example/shoes/leather-42?page=2").String("Googlebot").Bool(true).Int(12).End()
	}
}
