package policy

import (
	"slices"

	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
)

// Why a file was left as it is.
var (
	ErrNoRoom error = msg.New("policy.error.no-room").See("fetching#size")
	// ErrUnsafe is the last guard: the matcher found the edit to be wrong.
	ErrUnsafe error = msg.New("policy.error.unsafe")
)

// Edit is a file changed to grant a Request.
type Edit struct {
	// File is the new file. It is the old one when nothing had to change.
	File *robotswasm.File
	// Table is the new file's table, and Changes are its differences from the old.
	Table   Table
	Changes []Change
	// Notes say what the choice does not do, and what the owner must know.
	Notes []Note
}

// task is one crawler, with its Row in the old file and what is to become of it.
type task struct {
	*Row
	// wish is empty for a crawler that must keep every verdict, chosen or not.
	wish   Wish
	recipe recipe
	// body holds the lines of the new group that the crawler needs, if it does.
	body []string
	// held is set when lines that may not be edited defeat the crawler's wish.
	held bool
}

// Build edits a file so that the chosen crawlers are blocked or allowed and all
// others keep every verdict. Comments and the order of lines stay, and so does
// Cloudflare's managed block. Building the same request again changes nothing.
func Build(f *robotswasm.File, request Request) (*Edit, error) {
	if defect := f.Defect(); defect != "" && defect != robotswasm.Address {
		return nil, msg.New("policy.error.unusable", msg.List("cause", verdict.DefectMessage(defect)))
	}
	before := NewTable(f)
	tasks := make([]*task, len(before))
	for i := range before {
		tasks[i] = newTask(f, &before[i], request[before[i].Crawler])
	}
	edit, err := carryOut(f, before, tasks)
	if err != nil {
		return nil, err
	}
	edit.Changes = before.Changes(edit.Table)
	edit.Notes = notesOn(edit, request, tasks)
	return edit, nil
}

func newTask(f *robotswasm.File, row *Row, wish Wish) *task {
	switch {
	case wish == Block && row.Access != Blocked && len(row.Crawler.Chain) > 0:
		return &task{Row: row, wish: wish, recipe: recipe{added: []string{blockAll}}}
	case wish == Allow && isClosed(row.matcher):
		return &task{Row: row, wish: wish, recipe: allowing(f, row)}
	}
	return &task{Row: row}
}

// carryOut reworks the old groups, then adds a group for each crawler that the
// matcher finds wrong. A new group can capture crawlers that fall back on its
// token, so it looks again until none is left.
func carryOut(f *robotswasm.File, before Table, tasks []*task) (*Edit, error) {
	if !slices.ContainsFunc(tasks, func(t *task) bool { return t.wish != "" }) {
		return &Edit{File: f, Table: before}, nil
	}
	if f.Oversize() {
		return nil, ErrNoRoom
	}
	draft := rework(f, tasks, false)
	reworked := robotswasm.Parse(draft.String())
	if reworked.Defect() != f.Defect() {
		// Without its groups, stray text in the file would pass for HTML or JSON.
		reworked = robotswasm.Parse(rework(f, tasks, true).String())
	}
	for {
		edit := &Edit{File: appendGroups(reworked, draft.eol, newGroups(tasks))}
		if edit.File.Oversize() {
			return nil, ErrNoRoom
		}
		edit.Table = NewTable(edit.File)
		added, failed := giveGroups(tasks, edit.Table)
		switch {
		case added:
			continue
		case failed == nil && sparesOthers(f, edit.File):
			return edit, nil
		case failed == nil || failed.wish == "" || ManagedBlocks(f) == nil:
			return nil, ErrUnsafe
		}
		failed.wish, failed.held = "", true
		for _, t := range tasks {
			t.body = nil
		}
		return carryOut(f, before, tasks)
	}
}

// giveGroups gives a body to each task that now finds undone. It also returns
// the first that is undone in spite of its body.
func giveGroups(tasks []*task, now Table) (added bool, failed *task) {
	same := map[[2]*robotswasm.Matcher]bool{}
	for i, t := range tasks {
		switch {
		case t.isDone(&now[i], same):
		case t.body == nil:
			t.body, added = t.newBody(&now[i]), true
		case failed == nil:
			failed = t
		}
	}
	return added, failed
}

// isDone remembers in same which pairs of matchers it has compared.
func (t *task) isDone(now *Row, same map[[2]*robotswasm.Matcher]bool) bool {
	switch {
	case t.wish == Block:
		return now.Access == Blocked
	case t.wish == Allow && (t.body != nil || isClosed(now.matcher)):
		return !isClosed(now.matcher)
	case t.wish == Allow:
		wanted := t.recipe.matcher(now.matcher.Reading.Dialect)
		return !slices.ContainsFunc(unshared(wanted.Rules, now.matcher.Rules), func(r robotswasm.Rule) bool { return !r.Matches(anyPath) })
	case t.Access != Partial:
		return now.Access == t.Access
	}
	pair := [2]*robotswasm.Matcher{t.matcher, now.matcher}
	if _, ok := same[pair]; !ok {
		same[pair] = len(unshared(t.matcher.Rules, now.matcher.Rules)) == 0
	}
	return same[pair]
}

func (t *task) newBody(now *Row) []string {
	if t.wish == "" {
		return keeping(t.Row).lines()
	}
	line := ""
	if now.Selection.Token == t.Crawler.Token {
		line = outranking(now.matcher.Rules, t.wish)
	}
	switch lines := t.recipe.lines(); {
	case line == "" || slices.Contains(lines, line):
		return lines
	case t.wish == Block:
		return []string{line}
	default:
		return append(lines, line)
	}
}

// newGroups puts crawlers that need the same lines into one group.
func newGroups(tasks []*task) []newGroup {
	var groups []newGroup
	for _, t := range tasks {
		if t.body == nil {
			continue
		}
		i := slices.IndexFunc(groups, func(g newGroup) bool { return slices.Equal(g.lines, t.body) })
		if i < 0 {
			i, groups = len(groups), append(groups, newGroup{lines: t.body})
		}
		groups[i].tokens = append(groups[i].tokens, t.Crawler.Token)
	}
	return groups
}

// sparesOthers checks, in every dialect, the groups that crawlers outside the
// catalogue fall back on.
func sparesOthers(before, after *robotswasm.File) bool {
	for _, d := range allDialects {
		agent := robotswasm.Agent{Dialect: d, Chain: []string{robotswasm.Star}}
		if len(unshared(before.Matcher(agent).Rules, after.Matcher(agent).Rules)) > 0 {
			return false
		}
	}
	return true
}
