package expect

import (
	"slices"
	"strings"

	"darban/i18n"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
	"darban/robotswasm/urllist"
)

// header says where the three columns are.
type header struct {
	separator           string
	line                int
	url, agent, allowed int
}

func findHeader(text *input.Text) (header, error) {
	for _, separator := range table.Separators() {
		for _, row := range table.Sample(text, separator) {
			h := header{
				separator: separator, line: row.Line,
				url:     slices.IndexFunc(row.Cells, func(cell string) bool { return table.Heading(cell) == "url" }),
				agent:   slices.IndexFunc(row.Cells, isAgentHeading),
				allowed: slices.IndexFunc(row.Cells, isAllowedHeading),
			}
			if h.url < 0 {
				h.url = slices.IndexFunc(row.Cells, urllist.IsURLHeading)
			}
			if min(h.url, h.agent, h.allowed) >= 0 {
				return h, nil
			}
		}
	}
	return header{}, msg.New("cli.no-expectation-header")
}

// repeatedIn reports whether a row is the header again, as in files that were joined.
func (h header) repeatedIn(row table.Row) bool {
	allowed := row.Cell(h.allowed)
	return allowed != "true" && allowed != "false" && isAllowedHeading(allowed) && isAgentHeading(row.Cell(h.agent))
}

func isAgentHeading(cell string) bool {
	switch table.Heading(cell) {
	case "agent", "useragent", "crawler", "bot", "خزنده", "ربات", "برنامجالزحف", "الزاحف", "روبوت", "الوکیل", "وکیلالمستخدم":
		return true
	}
	return false
}

func isAllowedHeading(cell string) bool {
	heading := table.Heading(cell)
	return heading == "allowed" || heading == "مجاز" || heading == "مسموح"
}

// parseAllowed takes what check writes, and what spreadsheets and people make of it.
func parseAllowed(cell string) (bool, error) {
	if cell != "true" && cell != "false" {
		cell = table.Heading(cell)
	}
	switch cell {
	case "true", "1", "۱", "١", "yes", "y", "allowed", "allow", "مجاز", "بله", "درست", "مسموح", "نعم", "صواب", "صحیح", "vrai", "wahr":
		return true, nil
	case "false", "0", "۰", "٠", "no", "n", "blocked", "disallow", "disallowed", "مسدود", "خیر", "نه", "نادرست", "محظور", "لا", "خطأ", "faux", "falsch":
		return false, nil
	}
	return false, msg.New("cli.not-true-or-false", msg.Code("value", strings.Clone(i18n.Shorten(cell, 60))))
}
