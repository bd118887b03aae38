package inspect

import (
	"darban/i18n"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
	"darban/server/relay/wire"
)

const (
	// maxListed is how many blocked resources are named in sentences.
	maxListed = 50
	// maxQuoted bounds a page's own text in a sentence.
	maxQuoted = 300
)

// Clean reports whether nothing that was checked stands between the page and the index.
func (r *Report) Clean() bool {
	return r.Verdict.Allowed && r.Noindex == "" && len(r.Blocked) == 0 && r.Reply.Succeeded()
}

// NoindexUnseen reports the classic trap: the crawler may not fetch the page
// that tells it not to index.
func (r *Report) NoindexUnseen() bool { return r.Noindex != "" && !r.Verdict.Allowed }

// Sections words the report: crawling, indexing and, for HTML, resources.
func (r *Report) Sections() []wire.Section {
	sections := []wire.Section{r.crawling(), r.indexing()}
	if r.Reply.Body != "" {
		sections = append(sections, r.resources())
	}
	return sections
}

func (r *Report) agent() msg.Arg { return msg.Code("agent", r.Verdict.Agent.Name) }

func (r *Report) crawling() wire.Section {
	s := wire.Section{Tone: r.Verdict.Tone(), Headline: r.Verdict.Headline()}
	if len(r.Reply.Hops) > 1 {
		s.Lines = r.Reply.Route()
		key := "page.judged-last"
		if r.blockedOnTheWay {
			key = "page.judged-on-the-way"
		}
		u := r.Verdict.URL
		s.Lines = append(s.Lines, msg.New(key, msg.Code("url", u.Scheme+"://"+u.Host+u.Path)))
	}
	s.Lines = append(s.Lines, r.Verdict.Summary()...)
	return s
}

func (r *Report) indexing() wire.Section {
	source := msg.New("page.noindex.source", msg.Code("source", i18n.Visible(i18n.Shorten(r.Noindex, maxQuoted))))
	switch {
	case !r.Reply.Succeeded():
		effect := msg.New("page.missing.effect").See("indexing#alternatives")
		if !r.Verdict.Allowed {
			effect = msg.New("page.missing.unseen", r.agent()).See("indexing#blocked-but-listed")
		}
		return wire.Section{Tone: verdict.Blocked, Headline: msg.New("page.missing", msg.Number("status", r.Reply.Status)), Lines: []msg.Message{effect}}
	case r.NoindexUnseen():
		return wire.Section{Tone: verdict.Blocked, Headline: msg.New("page.unseen", r.agent()), Lines: []msg.Message{
			source, msg.New("page.unseen.why"), msg.New("page.unseen.remedy").See("indexing#noindex"),
		}}
	case r.Noindex != "":
		return wire.Section{Tone: verdict.Unusable, Headline: msg.New("page.noindex", r.agent()), Lines: []msg.Message{
			source, msg.New("page.noindex.remedy").See("indexing#noindex"),
		}}
	case !r.Verdict.Allowed:
		return wire.Section{Tone: verdict.Unusable, Headline: msg.New("page.indexable", r.agent()), Lines: []msg.Message{r.Verdict.Scope()}}
	}
	return wire.Section{Tone: verdict.Allowed, Headline: msg.New("page.indexable", r.agent()), Lines: []msg.Message{msg.New("page.indexable.scope")}}
}

func (r *Report) resources() wire.Section {
	s := wire.Section{Tone: verdict.Allowed, Headline: msg.New("page.resources", msg.Count("blocked", len(r.Blocked)), msg.Count("checked", r.Resources))}
	if len(r.Gaps) > 0 {
		s.Tone = verdict.Unusable
	}
	for _, b := range r.Blocked[:min(len(r.Blocked), maxListed)] {
		key := "page.resource.rule"
		if b.Line == 0 {
			key = "page.resource.status"
		}
		s.Lines = append(s.Lines, msg.New(key, msg.Code("url", i18n.Shorten(b.String(), maxQuoted)),
			msg.Number("line", b.Line), msg.Code("rule", i18n.Visible(i18n.Shorten(b.Rule, maxQuoted)))))
	}
	if more := len(r.Blocked) - maxListed; more > 0 {
		s.Lines = append(s.Lines, msg.New("page.resource.more", msg.Count("count", more)))
	}
	if len(r.Blocked) > 0 {
		s.Tone = verdict.Blocked
		s.Lines = append(s.Lines, msg.New("page.resources.remedy"))
	}
	s.Lines = append(s.Lines, r.Gaps...)
	return s
}
