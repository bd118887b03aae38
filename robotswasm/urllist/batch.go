// Package urllist reads the URLs out of pasted lines, text files, CSV and TSV
// exports and XML sitemaps, as a stream.
package urllist

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
)

// Entry is one URL of a list. It is valid only during the call that it is passed to.
type Entry struct {
	// Raw is the URL as the list gives it, without the spaces and marks round it.
	Raw string
	// Path is as in robotswasm.URL.
	Path      string
	InSitemap bool
}

// Batch reads any number of lists as one.
type Batch struct {
	// Column is the heading or the number of the column to read. It may be empty.
	Column string
	// Admit, if it is set, may refuse a URL, which then counts as a bad row.
	Admit func(*robotswasm.URL) error
	// Visit takes each URL in turn, and returns false to stop the batch.
	Visit    func(Entry) bool
	Problems *input.Problems

	// URLs counts the entries that were visited.
	URLs int
	// Stopped is set once Visit has returned false.
	Stopped bool

	reader       robotswasm.URLReader
	hosts        Hosts
	coverage     coverage
	doubts       []msg.Message
	warnedOfLoss bool
}

// Read visits the URLs of one list. For a sitemap index it instead returns the
// addresses of the children that no earlier index has named.
func (b *Batch) Read(f input.File) (children []string) {
	if b.coverage.files == nil {
		b.coverage = coverage{files: map[string]bool{}, named: map[string]bool{}}
	}
	text, err := input.Open(f)
	var xml bool
	if err == nil {
		xml, err = isSitemap(text.Peek(input.Window))
	}
	switch {
	case err != nil:
	case xml && f.Size > MaxSitemapBytes:
		err = msg.New("lists.sitemap-too-large")
	case xml:
		children, err = b.readSitemap(f.Name, text)
	default:
		err = b.readRows(f.Name, text)
	}
	if err != nil {
		b.Problems.File(f.Name, err)
	} else {
		b.coverage.files[f.Name] = true
	}
	return children
}

func (b *Batch) readSitemap(name string, text *input.Text) (children []string, err error) {
	s := sitemap{text: text, visit: func(loc string, line int, inIndex bool, problem error) bool {
		switch {
		case problem != nil:
		case !inIndex:
			problem = b.take(loc, fromSitemap)
		case len(b.coverage.children) == maxChildren:
			err = msg.New("lists.too-many-sitemaps", msg.Count("limit", maxChildren))
		default:
			address := strings.Clone(robotswasm.TrimURL(loc))
			if _, problem = ReadCell(&b.reader, address); problem == nil && b.coverage.addChild(address, name) {
				children = append(children, address)
			}
		}
		if problem != nil {
			b.Problems.Row(name, line, problem)
		}
		return err == nil && !b.Stopped
	}}
	if failure := s.read(); failure != nil {
		err = failure
	}
	return children, err
}

func (b *Batch) readRows(name string, text *input.Text) error {
	l, err := findLayout(text, b.Column)
	if err != nil {
		return text.Cause(err)
	}
	if l.doubt != "" {
		b.doubts = append(b.doubts, msg.New("lists.whole-lines", msg.Code("file", name), msg.Code("separator", l.doubt)))
	}
	before := b.URLs
	err = table.NewReader(text, l.separator).Each(name, b.Problems, func(row table.Row) (bool, error) {
		if row.Line < l.firstLine {
			return true, nil
		}
		err := b.takeRow(row.Cells, &l)
		return !b.Stopped, err
	})
	if err == nil && b.URLs == before {
		return msg.New("lists.no-url")
	}
	return err
}

func (b *Batch) takeRow(cells []string, l *layout) error {
	if l.column >= len(cells) {
		return msg.New("lists.empty-cell")
	}
	cell := cells[l.column]
	if len(cells) > l.width && l.separator != "\t" && slices.ContainsFunc(cells[l.width:], func(c string) bool { return !table.Blank(c) }) {
		return msg.New("lists.extra-cells", msg.Code("separator", l.separator))
	}
	// Files that were joined repeat their header.
	if cell != "" && cell[0] != 'h' && cell[0] != '/' && l.heading != "" && robotswasm.TrimURL(cell) == l.heading ||
		l.width == 1 && strings.HasPrefix(cell, "# ") {
		return nil
	}
	if l.wholeLines() {
		return b.take(table.Unguard(cell), fromLine)
	}
	return b.take(table.Unguard(cell), fromCell)
}

// origin is where a URL stood. Only in a bare line can its end be in doubt.
type origin uint8

const (
	fromLine origin = iota
	fromCell
	fromSitemap
)

func (b *Batch) take(cell string, from origin) error {
	cell = table.Trim(cell)
	u, err := ReadCell(&b.reader, cell)
	if err != nil {
		return err
	}
	if isLabel(cell, u) {
		return aboutCell(cell, robotswasm.ErrURLScheme)
	}
	if from == fromLine && runsOn(u) {
		return aboutCell(cell, msg.New("lists.runs-on"))
	}
	if b.Admit != nil {
		if err := b.Admit(u); err != nil {
			return aboutCell(cell, err)
		}
	}
	if key := spoiltLetters(u); key != "" && !b.warnedOfLoss {
		b.warnedOfLoss = true
		b.doubts = append(b.doubts, aboutCell(cell, msg.New(key)))
	}
	b.URLs++
	b.hosts.Add(u.Scheme, u.Host)
	b.Stopped = !b.Visit(Entry{Raw: cell, Path: u.Path, InSitemap: from == fromSitemap})
	return nil
}

// Close reports what is wrong with the batch as a whole: that it had no URL, or
// only some of an index's children. It returns what else the reader should know.
func (b *Batch) Close() (notes, warnings []msg.Message) {
	if b.Stopped {
		return nil, nil
	}
	if len(b.coverage.children) > 0 {
		if m, complete := b.coverage.message(); complete {
			notes = append(notes, m)
		} else {
			b.Problems.Add(m)
		}
	}
	if b.URLs == 0 && !b.Problems.Any() {
		b.Problems.Add(msg.New("lists.no-url"))
	}
	b.Problems.Close()
	if hosts := b.hosts.Names(); len(hosts) > 1 {
		b.doubts = append(b.doubts, msg.New("lists.mixed-hosts", msg.Codes("hosts", hosts...)).See("file#location"))
	}
	return notes, b.doubts
}
