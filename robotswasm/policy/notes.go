package policy

import (
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// Note is one thing to know about an Edit.
type Note struct {
	Message msg.Message
	// Offer is a crawler that the choice leaves unblocked and the note is about, or nil.
	Offer *catalog.Crawler
}

// outcome is what became of one crawler.
type outcome struct {
	*task
	asked Wish
	now   *Row
}

// blocks reports whether the owner asked to block the crawler, and the file does.
func (o outcome) blocks() bool { return o.asked == Block && o.now.Access == Blocked }

// caveats are the notes that list crawlers, each with its test of who is listed.
var caveats = [...]struct {
	key, guide string
	applies    func(outcome) bool
}{
	{"reads-none", "ai-crawlers#user-fetchers", func(o outcome) bool { return o.asked == Block && len(o.Crawler.Chain) == 0 }},
	{"held", "wordpress#cdn", func(o outcome) bool { return o.held }},
	{"no-promise", "", func(o outcome) bool { return o.blocks() && o.Crawler.Obeys == catalog.Unknown }},
	{"may-ignore", "", func(o outcome) bool { return o.blocks() && o.Crawler.Obeys == catalog.MayNot }},
	{"grounding", "ai-crawlers#tokens", func(o outcome) bool { return o.asked != "" && o.Crawler.Token == "Google-Extended" }},
	{"still-partial", "", func(o outcome) bool { return o.asked == Allow && !o.held && o.now.Access == Partial }},
	{"copied", "matching#one-group", func(o outcome) bool {
		return o.wish == Allow && len(o.recipe.added) > 0 && o.now.Selection.Token == o.Crawler.Token
	}},
	{"pinned", "matching#fallback", func(o outcome) bool { return o.wish == "" && o.body != nil }},
}

func notesOn(edit *Edit, request Request, tasks []*task) []Note {
	outcomes := make([]outcome, len(tasks))
	for i, t := range tasks {
		outcomes[i] = outcome{t, request[t.Crawler], &edit.Table[i]}
	}
	var notes []Note
	if blocks := ManagedBlocks(edit.File); blocks != nil {
		m := msg.New("policy.note.managed", msg.Number("first", blocks[0].First), msg.Number("last", blocks[0].Last))
		notes = append(notes, Note{Message: m.See("wordpress#cdn")})
	}
	notes = append(notes, purposeNotes(outcomes)...)
	for _, c := range caveats {
		var names []string
		for _, o := range outcomes {
			if c.applies(o) {
				names = append(names, o.Crawler.Token)
			}
		}
		if names != nil {
			notes = append(notes, Note{Message: msg.New("policy.note."+c.key, msg.Codes("agents", names...)).See(c.guide)})
		}
	}
	return notes
}

// purposeNotes say what blocking crawlers of some purpose leaves undone.
func purposeNotes(outcomes []outcome) []Note {
	blocked, byToken := map[catalog.Purpose]bool{}, map[string]outcome{}
	for _, o := range outcomes {
		blocked[o.Crawler.Purpose] = blocked[o.Crawler.Purpose] || o.blocks()
		byToken[o.Crawler.Token] = o
	}
	var notes []Note
	if blocked[catalog.AITraining] {
		if o := byToken["CCBot"]; o.now.Access != Blocked {
			notes = append(notes, Note{msg.New("policy.note.ccbot"), o.Crawler})
		}
		notes = append(notes, Note{Message: msg.New("policy.note.training")})
	}
	if blocked[catalog.Search] {
		notes = append(notes, Note{Message: msg.New("policy.note.search").See("indexing#blocked-but-listed")})
		if o := byToken["Amzn-SearchBot"]; o.now.Selection.Token != o.Crawler.Token {
			notes = append(notes, Note{Message: msg.New("policy.note.amazon")})
		}
	}
	return notes
}
