package policy

import (
	"slices"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
)

// PurposeName is a purpose's heading.
func PurposeName(p catalog.Purpose) msg.Message { return msg.New("policy.purpose." + string(p)) }

// PurposeAbout says what crawlers of this purpose come for.
func PurposeAbout(p catalog.Purpose) msg.Message { return msg.New("policy.about." + string(p)) }

// Obedience says whether a crawler's operator claims that it obeys the file.
func Obedience(c *catalog.Crawler) msg.Message { return msg.New("policy.obeys." + string(c.Obeys)) }

// Name is the access in a word or two.
func (a Access) Name() msg.Message { return msg.New("policy.access." + string(a)) }

// Totals counts the crawlers with each kind of access.
func (t Table) Totals() msg.Message {
	return msg.New("policy.totals",
		msg.Count("open", t.Count(Open)), msg.Count("partial", t.Count(Partial)), msg.Count("blocked", t.Count(Blocked)))
}

// Cause names the group and the lines responsible for the row.
func (r *Row) Cause() msg.Message {
	switch chain := r.Crawler.Chain; {
	case len(chain) == 0:
		return msg.New("policy.cause.reads-none")
	case r.ByStatus:
		return msg.New("policy.cause.status")
	case r.matcher.Reading.Ignored:
		return msg.New("policy.cause.oversize")
	case r.Selection.Token == "" && !slices.Contains(chain, robotswasm.Star):
		return msg.New("policy.cause.unnamed")
	case r.Selection.Token == "":
		return msg.New("policy.cause.no-group")
	}
	key := "policy.cause.rules"
	switch {
	case r.More:
		key = "policy.cause.many-rules"
	case len(r.Lines) == 0:
		key = "policy.cause.group"
	case len(r.Lines) == 1:
		key = "policy.cause.rule"
	}
	return msg.New(key, msg.Code("token", r.Selection.Token), msg.Number("line", r.Selection.Lines[0]), msg.Numbers("lines", r.Lines...))
}

// Message says how the crawler's access changes.
func (c Change) Message() msg.Message {
	return msg.New("policy.change", msg.Code("agent", c.Crawler.Token), msg.List("before", c.Before.Name()), msg.List("after", c.After.Name()))
}

// Scope follows the list of an Edit's changes, and says that there are no others.
func (e *Edit) Scope() msg.Message {
	if len(e.Changes) == 0 {
		return msg.New("policy.unchanged")
	}
	return msg.New("policy.others-unchanged")
}

// Warnings say what would make a table of this file mislead.
func Warnings(f *robotswasm.File, status verdict.Status) []msg.Message {
	switch {
	case !status.ReadsFile():
		return []msg.Message{msg.New("policy.by-status", msg.Code("status", status.String())).See("fetching#status")}
	case f.Oversize():
		return []msg.Message{msg.New("verdict.cut").See("fetching#size")}
	}
	return nil
}
