package trap

import (
	"cmp"
	"maps"
	"slices"
	"strings"
	"time"

	"darban/i18n"
	"darban/robotswasm/ascii"
	"darban/robotswasm/catalog"
)

const (
	// MaxAge is how long a name is kept after its last visit.
	MaxAge = 90 * 24 * time.Hour
	// maxStrangers is how many names from outside the catalogue are kept.
	maxStrangers = 400
	// maxHeaders is how many of a name's latest headers are kept.
	maxHeaders     = 3
	maxHeaderBytes = 512
	// A token is too short, and has too few digits, for a slogan or a phone number.
	maxTokenBytes, maxTokenDigits = 24, 4
)

// entry is the visits under one name.
type entry struct {
	Count   int       `json:"count"`
	First   time.Time `json:"first"`
	Last    time.Time `json:"last"`
	Headers []string  `json:"headers,omitempty"`
}

// table holds entries by name. The empty name gathers visits that gave no name
// fit to show, and names that were dropped for room.
type table map[string]entry

// nameOf returns the catalogue's name for a header, or its product token, or "".
func nameOf(header string) string {
	agent, err := catalog.Resolve(header)
	if err != nil || agent.Crawler == nil && !isToken(agent.Name) {
		return ""
	}
	return agent.Name
}

func isToken(name string) bool {
	digits := 0
	for i, c := range []byte(name) {
		if !ascii.IsWord(c) || i == 0 && !ascii.IsAlnum(c) {
			return false
		}
		if ascii.IsDigit(c) {
			digits++
		}
	}
	return len(name) <= maxTokenBytes && digits <= maxTokenDigits
}

// keptHeader bounds a header, and makes it safe to read in a terminal.
func keptHeader(header string) string {
	return strings.Clone(i18n.Shorten(i18n.Visible(i18n.Shorten(header, maxHeaderBytes)), maxHeaderBytes))
}

// add joins e to the name's entry. It changes no slice in place, so tables may share them.
func (t table) add(name string, e entry) {
	if old, ok := t[name]; ok {
		e.Count += old.Count
		if old.First.Before(e.First) {
			e.First = old.First
		}
		if old.Last.After(e.Last) {
			e.Last = old.Last
		}
		earlier := slices.DeleteFunc(slices.Clone(old.Headers), func(h string) bool { return slices.Contains(e.Headers, h) })
		e.Headers = append(earlier, e.Headers...)
	}
	e.Headers = e.Headers[max(0, len(e.Headers)-maxHeaders):]
	t[strings.Clone(name)] = e
}

// join returns the sum of tables, within the limits of age and size.
func join(now time.Time, tables ...table) table {
	sum := table{}
	for _, t := range tables {
		for name, e := range t {
			if !e.expired(now) {
				sum.add(name, e)
			}
		}
	}
	sum.trim(maxStrangers)
	return sum
}

func (e entry) expired(now time.Time) bool { return now.Sub(e.Last) > MaxAge }

func (t table) holdsExpired(now time.Time) bool {
	for _, e := range t {
		if e.expired(now) {
			return true
		}
	}
	return false
}

// ranked returns the names, the most frequent and then the most recent first.
func (t table) ranked() []string {
	return slices.SortedFunc(maps.Keys(t), func(a, b string) int {
		return cmp.Or(cmp.Compare(t[b].Count, t[a].Count), t[b].Last.Compare(t[a].Last), cmp.Compare(a, b))
	})
}

// trim folds the rarest strangers into the empty name, so that a flood of
// invented names displaces neither the catalogue's crawlers nor steady visitors.
func (t table) trim(strangers int) {
	for _, name := range t.ranked() {
		if name == "" || catalog.Lookup(name) != nil {
			continue
		}
		if strangers--; strangers < 0 || !isToken(name) {
			t.add("", t[name])
			delete(t, name)
		}
	}
}
