package job

import (
	"io"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/accesslog"
	"darban/robotswasm/diff"
	"darban/robotswasm/table"
	"darban/robotswasm/urllist"
)

const (
	// PageRows is the length of a page.
	PageRows = 25
	// maxShownBytes keeps one URL from filling the screen.
	maxShownBytes = 400
)

// Query asks for a page of a table, counted from 0.
type Query struct {
	Filter
	Page int
}

// Page is a part of a table. Logs fill Crawlers, and the other kinds Rows.
type Page struct {
	// Matches counts all the rows that pass the filter.
	Matches  int
	Rows     []Row
	Crawlers []accesslog.Summary
}

// Row is a verdict or a change, ready to be shown.
type Row struct {
	URL, Agent    string
	Allowed       bool
	Line, WasLine int
}

// Page answers a query.
func (r *Result) Page(q Query) Page {
	if r.kind == Logs {
		matches := r.matchingCrawlers(q.Filter)
		return Page{Matches: len(matches), Crawlers: pageOf(matches, q.Page)}
	}
	matches := r.matching(q.Filter)
	page := Page{Matches: len(matches)}
	for _, i := range pageOf(matches, q.Page) {
		row := r.store.rows[i]
		page.Rows = append(page.Rows, Row{Shown(r.store.url(row.url)), r.Agents[row.agent], row.allowed, int(row.line), int(row.wasLine)})
	}
	return page
}

func pageOf[T any](all []T, n int) []T {
	n = max(n, 0)
	return all[min(n*PageRows, len(all)):min((n+1)*PageRows, len(all))]
}

// Shown returns a URL as a table shows it: with its letters readable, and what
// is invisible drawn.
func Shown(url string) string {
	return table.Visible(i18n.Shorten(urllist.Readable(url), maxShownBytes))
}

// WriteCSV writes all the rows that pass a filter. It starts with a byte order
// mark, without which Excel would not read them as UTF-8.
func (r *Result) WriteCSV(w io.Writer, f Filter) error {
	if _, err := io.WriteString(w, robotswasm.BOM); err != nil {
		return err
	}
	if r.kind == Logs {
		return r.writeCrawlers(table.NewCSV(w, accesslog.Columns()...), f)
	}
	columns := []string{"url", "agent", "allowed", "line", "rule"}
	if r.kind == Diff {
		columns = diff.Columns()
	}
	out := table.NewCSV(w, append(columns, "readable_url")...)
	for _, i := range r.matching(f) {
		if err := r.writeRow(out, r.store.rows[i]); err != nil {
			return err
		}
	}
	return nil
}

func (r *Result) writeRow(out *table.Writer, row row) error {
	url, agent := r.store.url(row.url), r.Agents[row.agent]
	now := robotswasm.Decision{Allowed: row.allowed, Line: int(row.line)}
	if r.kind == Diff {
		diff.Change{URL: url, Agent: agent, Was: robotswasm.Decision{Allowed: !row.allowed, Line: int(row.wasLine)}, Now: now}.AddTo(out)
	} else {
		out.String(url).String(agent).Bool(now.Allowed).Int(now.Line).String(r.rules[now.Line])
	}
	return out.String(urllist.Readable(url)).End()
}

func (r *Result) writeCrawlers(out *table.Writer, f Filter) error {
	for _, c := range r.matchingCrawlers(f) {
		c.AddTo(out)
		if err := out.End(); err != nil {
			return err
		}
	}
	return nil
}
