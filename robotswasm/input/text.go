package input

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unsafe"

	"darban/robotswasm"
	"darban/robotswasm/msg"
)

// Window is the most that Peek can be asked for, and the longest line. It has
// room for the longest URL and for other cells beside it.
const Window = 2 * robotswasm.MaxURLBytes

// ErrLongLine reports a line that was skipped. Reading can go on.
var ErrLongLine error = msg.New("input.long-line")

// Text is a stream in which every line ends with a bare line feed. The strings
// that it returns are views of its buffer, valid until the next Peek or Line.
type Text struct {
	r          io.Reader
	buf        []byte
	start, end int
	err        error
	afterCR    bool
	lines      int
	// Size counts the decoded bytes that have been read so far.
	Size int64
}

func newText(r io.Reader) *Text { return &Text{r: r, buf: make([]byte, 2*Window)} }

// Sample returns the whole lines at the front of t as a Text of their own.
func (t *Text) Sample() *Text {
	head := t.Peek(Window)
	if len(head) >= Window || !errors.Is(t.err, io.EOF) {
		head = head[:strings.LastIndexByte(head, '\n')+1]
	}
	return &Text{buf: t.buf, start: t.start, end: t.start + len(head), err: io.EOF, lines: t.lines}
}

// LineNumber returns the number of the line that is read next.
func (t *Text) LineNumber() int { return t.lines + 1 }

// Cause returns the failure that cut the stream short, which explains more than
// any error about its content. If there was none, it returns otherwise.
func (t *Text) Cause(otherwise error) error {
	if t.err == nil || errors.Is(t.err, io.EOF) {
		return otherwise
	}
	return t.err
}

// Peek returns all that is buffered, which is n bytes or more unless the stream ends first.
func (t *Text) Peek(n int) string {
	for t.end-t.start < n && t.err == nil {
		t.fill()
	}
	return View(t.buf[t.start:t.end])
}

// Skip passes over n bytes that Peek has returned.
func (t *Text) Skip(n int) {
	t.lines += bytes.Count(t.buf[t.start:t.start+n], []byte{'\n'})
	t.start += n
}

// Line returns the next line without its ending. A line that a failure cut
// short is never returned.
func (t *Text) Line() (string, error) {
	for searched, long := 0, false; ; t.fill() {
		rest := View(t.buf[t.start:t.end])
		n := strings.IndexByte(rest[searched:], '\n')
		switch {
		case n >= 0:
			n += searched
			t.start += n + 1
		case t.err == nil:
			if searched = len(rest); searched > Window {
				t.start, searched, long = t.end, 0, true
			}
			continue
		case rest == "" && !long, !errors.Is(t.err, io.EOF):
			return "", t.err
		default:
			n, t.start = len(rest), t.end
		}
		if t.lines++; long || n > Window {
			return "", ErrLongLine
		}
		return rest[:n], nil
	}
}

// Unread takes back the line of n bytes that Line has just returned.
func (t *Text) Unread(n int) {
	if t.buf[t.start-1] == '\n' {
		n++
	}
	t.start -= n
	t.lines--
}

func (t *Text) fill() {
	if t.start > 0 && len(t.buf)-t.end < Window/2 {
		t.start, t.end = 0, copy(t.buf, t.buf[t.start:t.end])
	}
	var n int
	n, t.err = t.r.Read(t.buf[t.end:])
	t.Size += int64(n)
	t.end += t.unifyEndings(t.buf[t.end : t.end+n])
}

// unifyEndings turns CRLF and CR into LF in place, and returns the new length.
func (t *Text) unifyEndings(chunk []byte) int {
	rest, n := chunk, 0
	for len(rest) > 0 {
		if t.afterCR && rest[0] == '\n' {
			rest = rest[1:]
		}
		var before []byte
		before, rest, t.afterCR = bytes.Cut(rest, []byte{'\r'})
		n += copy(chunk[n:], before)
		if t.afterCR {
			chunk[n] = '\n'
			n++
		}
	}
	return n
}

// View reads a buffer as a string without copying it.
func View(b []byte) string { return unsafe.String(unsafe.SliceData(b), len(b)) }
