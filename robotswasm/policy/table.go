// Package policy works out every catalogue crawler's access to a whole site,
// and edits a file to block or allow some crawlers and disturb no other.
package policy

import (
	"encoding/binary"
	"slices"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/verdict"
)

// Row is one crawler's access.
type Row struct {
	Crawler *catalog.Crawler
	// Selection names the groups that the crawler obeys.
	Selection robotswasm.Selection
	Standing
	// ByStatus is set when a failed request for the file decides, and not its rules.
	ByStatus bool

	// matcher is shared by the rows that read the same groups.
	matcher *robotswasm.Matcher
}

// Table holds one Row for each of catalog.Crawlers, in that order.
type Table []Row

// NewTable works out every catalogue crawler's access from the rules.
func NewTable(f *robotswasm.File) Table {
	table := make(Table, len(catalog.Crawlers))
	firstWith := map[string]*Row{}
	for i := range table {
		row, agent := &table[i], catalog.Crawlers[i].Agent()
		reading := f.As(agent.Dialect)
		row.Crawler, row.Selection = &catalog.Crawlers[i], reading.Select(agent.Chain)
		key := []byte{byte(agent.Dialect)}
		for _, group := range row.Selection.Groups {
			key = binary.AppendUvarint(key, uint64(group.First))
		}
		if same := firstWith[string(key)]; same != nil {
			row.matcher, row.Standing = same.matcher, same.Standing
			continue
		}
		row.matcher = &robotswasm.Matcher{Selection: row.Selection, Reading: reading, Rules: reading.Rules(row.Selection.Groups)}
		row.Standing = StandingOf(row.matcher)
		firstWith[string(key)] = row
	}
	return table
}

// After returns the table as it is in the first hours after a request for the
// file ended with this status.
func (t Table) After(status verdict.Status) Table {
	t = slices.Clone(t)
	for i := range t {
		if agent := t[i].Crawler.Agent(); status.Decides(agent) {
			m := status.Matcher(nil, agent)
			t[i] = Row{Crawler: t[i].Crawler, Standing: StandingOf(m), ByStatus: true, matcher: m}
		}
	}
	return t
}

// Count returns how many crawlers have this access.
func (t Table) Count(access Access) int {
	n := 0
	for i := range t {
		if t[i].Access == access {
			n++
		}
	}
	return n
}

// For returns the rows of one purpose.
func (t Table) For(purpose catalog.Purpose) Table {
	return slices.DeleteFunc(slices.Clone(t), func(r Row) bool { return r.Crawler.Purpose != purpose })
}
