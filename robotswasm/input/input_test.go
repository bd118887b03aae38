package input_test

import (
	"errors"
	"io"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/urllist/listtest"
)

// lines returns all the lines, with "!" for one that is too long, and how the text ended.
func lines(r io.Reader) (all []string, err error) {
	text, err := input.Open(r)
	for err == nil {
		var line string
		if line, err = text.Line(); errors.Is(err, input.ErrLongLine) {
			all, err = append(all, "!"), nil
		} else if err == nil {
			all = append(all, strings.Clone(line))
		}
	}
	return all, err
}

func TestEverySavingGivesTheSameLines(t *testing.T) {
	for name, saved := range map[string]string{
		"LF":            "ab\n\nک\n",
		"no last break": "ab\n\nک",
		"CRLF and BOM":  "\uFEFFab\r\n\r\nک\r\n",
		"CR":            "ab\r\rک\r",
		"UTF-16 LE":     "\xFF\xFEa\x00b\x00\n\x00\n\x00\xA9\x06",
		"UTF-16 BE":     "\xFE\xFF\x00a\x00b\x00\n\x00\n\x06\xA9",
		"gzip twice":    listtest.Gzip(listtest.Gzip("ab\n\nک")),
		"gzip, joined":  listtest.Gzip("ab\r") + listtest.Gzip("\n\nک"),
	} {
		got, err := lines(iotest.OneByteReader(strings.NewReader(saved)))
		if !slices.Equal(got, []string{"ab", "", "ک"}) || !errors.Is(err, io.EOF) {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
}

func TestALongLineIsSkipped(t *testing.T) {
	for _, size := range []int{input.Window + 1, 5 * input.Window} {
		long := strings.Repeat("x", size)
		if got, _ := lines(strings.NewReader("a\n" + long + "\nb\n" + long)); !slices.Equal(got, []string{"a", "!", "b", "!"}) {
			t.Errorf("%d bytes: %.20q", size, got)
		}
	}
}

func TestOtherKindsOfFileAreNamed(t *testing.T) {
	for content, key := range map[string]string{
		"PK\x03\x04....[Content_Types].xml": "input.workbook",
		"\xD0\xCF\x11\xE0":                  "input.workbook",
		"PK\x03\x04....Pages.csv":           "input.archive",
		"\x28\xB5\x2F\xFD":                  "input.archive",
		"%PDF-1.7":                          "input.not-text",
	} {
		if _, err := lines(strings.NewReader(content)); !errors.Is(err, msg.New(key)) {
			t.Errorf("%q: %v, want %s", content, err, key)
		}
	}
}

func TestAGzipCutAnywhereIsAnError(t *testing.T) {
	whole := listtest.Gzip(strings.Repeat("/a-page\n", 200))
	for n := 2; n < len(whole); n++ {
		got, err := lines(strings.NewReader(whole[:n]))
		if !errors.Is(err, msg.New("input.cut-gzip")) || slices.ContainsFunc(got, func(line string) bool { return line != "/a-page" }) {
			t.Errorf("cut at %d of %d: %v, %q", n, len(whole), err, slices.Compact(got))
		}
	}
}

func TestAFloodOfBadRowsIsCounted(t *testing.T) {
	var reported []msg.Message
	p := input.Problems{Report: func(m msg.Message) { reported = append(reported, m) }}
	for line := range 500 {
		p.Row("list.txt", line+1, input.ErrLongLine)
	}
	p.Close()
	if last := reported[len(reported)-1]; !p.Any() || len(reported) != 101 || last.Args[0].N != 500 {
		t.Errorf("%d reports, the last %+v", len(reported), last)
	}
}
