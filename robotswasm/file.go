// Package robotswasm parses robots.txt and decides what a crawler may fetch.
//
// It is plain Go with no network, files or translated text, and the same code
// runs in the command and in the browser. Any bytes are a valid input. Values
// of this package cache their work and are not safe for concurrent use.
package robotswasm

import (
	"io"
	"strings"

	"darban/robotswasm/msg"
)

// Sizes, in bytes.
const (
	// DecidingBytes is how much of a file crawlers read: 500 KiB.
	DecidingBytes = 512_000
	// MaxFileBytes is the largest file that Darban reads and reports on.
	MaxFileBytes = 10 << 20
	// MaxURLBytes is the longest URL that Darban reads.
	MaxURLBytes = 64 << 10
	// GoogleLineBytes is how much of one line Google's parser keeps.
	GoogleLineBytes = 2083*8 - 1
)

// BOM is the UTF-8 byte order mark.
const BOM = "\xEF\xBB\xBF"

// ErrFileTooLarge refuses a file over MaxFileBytes.
var ErrFileTooLarge = msg.New("error.file-too-large")

// File is a robots.txt, byte for byte.
type File struct {
	src      string
	readings [dialectCount]*Reading
	// lines is about how many each reading has. Counting them is slow in wasm.
	lines int
}

// Parse wraps the bytes of a robots.txt. Each dialect reads them when first asked.
func Parse(src string) *File { return &File{src: src} }

// Read parses all of r, or returns ErrFileTooLarge.
func Read(r io.Reader) (*File, error) {
	var src strings.Builder
	if _, err := io.Copy(&src, io.LimitReader(r, MaxFileBytes+1)); err != nil {
		return nil, err
	}
	if src.Len() > MaxFileBytes {
		return nil, ErrFileTooLarge
	}
	return Parse(src.String()), nil
}

// Source returns every byte of the file, those past DecidingBytes too.
func (f *File) Source() string { return f.src }

// Oversize reports whether the file runs past DecidingBytes.
func (f *File) Oversize() bool { return len(f.src) > DecidingBytes }

// LineEnding returns the ending of the file's first line, which added lines should share.
func (f *File) LineEnding() string {
	switch i := strings.IndexAny(f.src, "\r\n"); {
	case i < 0:
		return "\n"
	case strings.HasPrefix(f.src[i:], "\r\n"):
		return "\r\n"
	default:
		return f.src[i : i+1]
	}
}

// Reading is the part of a file that decides, as one dialect reads it.
type Reading struct {
	Dialect Dialect
	// Source is the text that the spans of Lines point into.
	Source string
	// Lines holds line n at index n-1.
	Lines  []Line
	Groups []Group
	// Ignored is set when the dialect drops an oversize file whole.
	Ignored bool
}

// Group is a run of User-agent lines and all that follows it up to the next
// run. Its fields are line numbers, counted from 1.
type Group struct {
	First     int // the first User-agent line
	LastAgent int // the last User-agent line
	Last      int // the line before the next group, or the file's last
}

// As returns the file as dialect d reads it.
func (f *File) As(d Dialect) *Reading {
	if f.readings[d] == nil {
		r := &Reading{Dialect: d, Ignored: f.Oversize() && dialects[d].oversizeOpens}
		if !r.Ignored {
			r.Source = f.src[:min(len(f.src), DecidingBytes)]
			if f.lines == 0 {
				f.lines = strings.Count(r.Source, "\n") + 1
			}
			r.read(f.lines)
		}
		f.readings[d] = r
	}
	return f.readings[d]
}

func (r *Reading) read(lines int) {
	s := newScanner(r.Source, r.Dialect)
	r.Lines = make([]Line, 0, lines)
	inRun := false
	for n := 1; s.more(); n++ {
		r.Lines = append(r.Lines, Line{})
		line := r.Line(n)
		s.scan(line)
		if line.Kind == UserAgent {
			if !inRun {
				r.Groups = append(r.Groups, Group{First: n})
			}
			r.Groups[len(r.Groups)-1].LastAgent = n
			inRun = true
		} else if inRun && s.habits.endsRun(line.Kind) {
			inRun = false
		}
		if len(r.Groups) > 0 {
			r.Groups[len(r.Groups)-1].Last = n
		}
	}
}

func (h *habits) endsRun(k Kind) bool {
	if k == Other || k == Sitemap {
		return h.fieldEndsRun
	}
	return k.IsRule() || h.gapEndsRun
}

// Line returns line n, counted from 1.
func (r *Reading) Line(n int) *Line { return &r.Lines[n-1] }

// Value returns the value of line n as it is written.
func (r *Reading) Value(n int) string { return r.Line(n).Value.In(r.Source) }

// Text returns line n as it is written, without its comment and outer spaces.
func (r *Reading) Text(n int) string {
	line := r.Line(n)
	return strings.Trim(r.Source[line.Start:line.Comment], " \t")
}
