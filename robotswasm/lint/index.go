package lint

import (
	"encoding/binary"
	"sort"

	"darban/robotswasm"
	"darban/robotswasm/ascii"
)

// groupIndex finds a reading's groups by token in one step, where asking the
// reading for each token of a long list of robots would take quadratic time.
type groupIndex struct {
	reading *robotswasm.Reading
	// selections are in the order of their first lines.
	selections []*robotswasm.Selection
	byToken    map[string]*robotswasm.Selection
	matchers   map[string]*robotswasm.Matcher
}

func newGroupIndex(r *robotswasm.Reading) *groupIndex {
	x := &groupIndex{reading: r, byToken: make(map[string]*robotswasm.Selection, len(r.Groups)), matchers: map[string]*robotswasm.Matcher{}}
	for _, g := range r.Groups {
		for n := g.First; n <= g.LastAgent; n++ {
			if token := r.Dialect.Token(r.Value(n)); r.Line(n).Kind == robotswasm.UserAgent && token != "" {
				x.add(token, g, n)
			}
		}
	}
	return x
}

func (x *groupIndex) add(token string, g robotswasm.Group, line int) {
	// Names such as "Web Copier" and "Web Sucker" share a token without meaning one crawler.
	if value := x.reading.Value(line); token != robotswasm.Star && len(value) > len(token) && value[len(token)] != '/' && value[len(token)] != '*' {
		token = value
	}
	key := ascii.ToLower(token)
	s := x.byToken[key]
	if s == nil {
		s = &robotswasm.Selection{Token: token}
		x.byToken[key], x.selections = s, append(x.selections, s)
	}
	if len(s.Groups) == 0 || s.Groups[len(s.Groups)-1] != g {
		s.Groups, s.Lines = append(s.Groups, g), append(s.Lines, line)
	}
}

// named returns the groups of the first of the tokens that has any, or nil.
func (x *groupIndex) named(tokens ...string) *robotswasm.Selection {
	for _, token := range tokens {
		if s := x.byToken[ascii.ToLower(token)]; s != nil {
			return s
		}
	}
	return nil
}

// matcher is shared by the tokens that have the same groups. It also reports
// whether this is the first of them.
func (x *groupIndex) matcher(s *robotswasm.Selection) (m *robotswasm.Matcher, first bool) {
	var key []byte
	for _, g := range s.Groups {
		key = binary.AppendUvarint(key, uint64(g.First))
	}
	if m = x.matchers[string(key)]; m != nil {
		return m, false
	}
	m = &robotswasm.Matcher{Selection: *s, Reading: x.reading, Rules: x.reading.Rules(s.Groups)}
	x.matchers[string(key)] = m
	return m, true
}

// around returns the group that line n lies in.
func (x *groupIndex) around(n int) (robotswasm.Group, bool) {
	groups := x.reading.Groups
	i := sort.Search(len(groups), func(i int) bool { return groups[i].First > n })
	if i == 0 {
		return robotswasm.Group{}, false
	}
	return groups[i-1], true
}
