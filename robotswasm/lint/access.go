package lint

import (
	"slices"
	"unicode/utf8"

	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/policy"
)

// Access says whose access the repair alters, with one sentence for all the
// crawlers that it affects alike.
func (r *Repair) Access() []msg.Message {
	var kinds []policy.Change
	crawlers := map[policy.Change][]string{}
	for _, change := range policy.Changes(r.Before, r.After) {
		token := change.Crawler.Token
		if change.Crawler = nil; change.After != policy.Partial || change.Before == policy.Blocked {
			change.Opened, change.Closed = "", ""
		}
		if crawlers[change] == nil {
			kinds = append(kinds, change)
		}
		crawlers[change] = append(crawlers[change], token)
	}
	if len(kinds) == 0 {
		return []msg.Message{msg.New("lint.access.same")}
	}
	sentences := make([]msg.Message, len(kinds))
	for i, kind := range kinds {
		sentences[i] = msg.New("lint.access.changed", someOf("agents", crawlers[kind]), msg.List("change", changeWords(kind)))
	}
	return sentences
}

// someOf names a few crawlers, the major ones first, and counts the rest.
func someOf(name string, tokens []string) msg.Arg {
	const mostNamed = 4
	isMajor := func(token string) bool { return slices.Contains(catalog.Major, token) }
	majors := slices.DeleteFunc(slices.Clone(tokens), func(token string) bool { return !isMajor(token) })
	tokens = append(majors, slices.DeleteFunc(tokens, isMajor)...)
	arg := msg.Codes(name, tokens[:min(len(tokens), mostNamed)]...)
	if len(tokens) > mostNamed {
		arg.List = append(arg.List, msg.New("lint.access.others", msg.Count("count", len(tokens)-mostNamed)))
	}
	return arg
}

func changeWords(c policy.Change) msg.Message {
	opened, closed := code("opened", Readable(c.Opened)), code("closed", Readable(c.Closed))
	switch {
	case c.After == policy.Open:
		return msg.New("lint.access.now-open")
	case c.After == policy.Blocked:
		return msg.New("lint.access.now-blocked")
	case c.Before == policy.Blocked:
		return msg.New("lint.access.reopened")
	case c.Closed == "":
		return msg.New("lint.access.opens", opened)
	case c.Opened == "" || !utf8.ValidString(unescape(c.Opened)): // the broken path is no page
		return msg.New("lint.access.closes", closed)
	}
	return msg.New("lint.access.both", opened, closed)
}
