package robotswasm

import (
	"math/bits"
	"slices"
	"strings"
)

// index finds the winning rule without trying every rule. A radix tree holds
// each rule under the literal text before its first wildcard, so one walk down
// the path meets only the rules whose beginning matches.
type index struct {
	root node
	// question numbers the calls of best, so that a rule is tried once in each.
	question uint64
}

type node struct {
	label string // the text between the parent and this node
	// slots[c-low] is 1 + the index of the child whose label starts with c, or 0.
	// Escaping leaves patterns at most 130 different bytes.
	slots    []uint8
	low      byte
	children []node
	prefix   rank // the best rule that matches every path through this node
	exact    rank // the best rule that matches a path ending at this node
	wild     *wildSet
}

type headed struct {
	head string
	rule *Rule
}

func newIndex(rules []Rule) *index {
	sorted := make([]headed, len(rules))
	for i := range rules {
		pattern := rules[i].Pattern
		sorted[i] = headed{pattern[:indexFrom(pattern, 0, '*')], &rules[i]}
	}
	slices.SortFunc(sorted, func(a, b headed) int { return strings.Compare(a.head, b.head) })
	x := &index{}
	x.root.fill(sorted, 0)
	return x
}

// fill builds the subtree for sorted rules that share their first depth bytes.
func (n *node) fill(rules []headed, depth int) {
	var wild []*Rule
	for ; len(rules) > 0 && len(rules[0].head) == depth; rules = rules[1:] {
		switch r := rules[0].rule; {
		case len(r.Pattern) == depth && r.Anchored:
			n.exact = max(n.exact, r.rank())
		case strings.TrimLeft(r.Pattern[depth:], "*") == "":
			n.prefix = max(n.prefix, r.rank())
		default:
			wild = append(wild, r)
		}
	}
	if wild != nil {
		n.wild = newWildSet(wild)
	}
	for len(rules) > 0 {
		first, count := rules[0].head, 1
		for count < len(rules) && rules[count].head[depth] == first[depth] {
			count++
		}
		last, end := rules[count-1].head, depth+1
		for end < len(first) && first[end] == last[end] {
			end++
		}
		child := node{label: first[depth:end]}
		child.fill(rules[:count], end)
		if n.children == nil {
			n.low = first[depth]
			n.slots = make([]uint8, rules[len(rules)-1].head[depth]-n.low+1)
		}
		n.children = append(n.children, child)
		n.slots[first[depth]-n.low] = uint8(len(n.children))
		rules = rules[count:]
	}
}

func (x *index) best(path string) rank {
	x.question++
	var best rank
	for n, depth := &x.root, 0; ; depth += len(n.label) {
		best = max(best, n.prefix)
		if n.wild != nil {
			best = n.wild.improve(best, path, depth, x.question)
		}
		if depth == len(path) {
			return max(best, n.exact)
		}
		slot := int(path[depth] - n.low)
		if slot >= len(n.slots) || n.slots[slot] == 0 {
			return best
		}
		n = &n.children[n.slots[slot]-1]
		if len(n.label) > 1 && !strings.HasPrefix(path[depth:], n.label) {
			return best
		}
	}
}

// wildSet holds the wildcard rules of one node. Each is filed under three bytes
// that any path it matches must contain, and one pass over the path finds the
// few that are worth trying. Rules with no three such bytes are always tried.
type wildSet struct {
	always  []wildRule
	filed   []wildRule
	buckets []int32 // by hash of three bytes: 1 + an index into filed, or 0
	shift   uint8
}

type wildRule struct {
	*Rule
	rank  rank
	gram  uint32
	next  int32 // the bucket's next rule, numbered as in buckets
	tried uint64
}

const (
	gramBytes = 3
	gramMask  = 1<<(8*gramBytes) - 1
)

func newWildSet(rules []*Rule) *wildSet {
	// With at least 32 buckets a rule, nearly every look-up finds an empty one.
	size := bits.Len(uint(len(rules))) + 5
	s := &wildSet{buckets: make([]int32, 1<<size), shift: uint8(32 - size)}
	uses := map[uint32]int{}
	for _, r := range rules {
		eachGram(r.Pattern, func(gram uint32) { uses[gram]++ })
	}
	for _, r := range rules {
		w := wildRule{Rule: r, rank: r.rank()}
		// What is rare among the rules is likely to be rare in the site's URLs.
		fewest := 0
		eachGram(r.Pattern, func(gram uint32) {
			if fewest == 0 || uses[gram] <= fewest {
				w.gram, fewest = gram, uses[gram]
			}
		})
		if fewest == 0 {
			s.always = append(s.always, w)
			continue
		}
		bucket := &s.buckets[hashGram(w.gram, s.shift)]
		w.next = *bucket
		s.filed = append(s.filed, w)
		*bucket = int32(len(s.filed))
	}
	return s
}

// eachGram visits every run of three literal bytes after the first wildcard.
func eachGram(pattern string, visit func(uint32)) {
	var gram uint32
	run := 0
	for i := strings.IndexByte(pattern, '*'); i < len(pattern); i++ {
		gram = (gram<<8 | uint32(pattern[i])) & gramMask
		if run++; pattern[i] == '*' {
			run = 0
		} else if run >= gramBytes {
			visit(gram)
		}
	}
}

// hashGram is Fibonacci hashing: the top bits of a product with 2³²/φ.
func hashGram(gram uint32, shift uint8) uint32 { return gram * 0x9E3779B1 >> (shift & 31) }

// improve returns the better of best and the set's best match. The first depth
// bytes of path are known to match.
func (s *wildSet) improve(best rank, path string, depth int, question uint64) rank {
	for i := range s.always {
		if w := &s.always[i]; w.rank > best && w.Matches(path) {
			best = w.rank
		}
	}
	if s.filed == nil {
		return best
	}
	buckets, shift := s.buckets, s.shift
	var gram uint32
	for i := depth; i < len(path); i++ {
		gram = (gram<<8 | uint32(path[i])) & gramMask
		for at := buckets[hashGram(gram, shift)]; at != 0; {
			w := &s.filed[at-1]
			if w.gram == gram && w.rank > best && w.tried != question {
				w.tried = question
				if w.Matches(path) {
					best = w.rank
				}
			}
			at = w.next
		}
	}
	return best
}
