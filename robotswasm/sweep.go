package robotswasm

import "strings"

// sweeper matches all rules in one pass over a path. It serves a very long
// path against very many wildcard rules, where a search for each rule would
// cost their product.
//
// The pieces between wildcards form an Aho-Corasick automaton. Each rule waits
// for its next piece, and moves on when the pass completes that piece.
type sweeper struct {
	rules  []Rule
	pieces [][]int32 // for each rule, the states in which its floating pieces end
	states []sweepState
	edges  map[uint64]int32
}

type sweepState struct {
	depth int32
	// fail is the longest proper suffix that is a state, and shorter the
	// longest that is a whole piece. State 0 is the empty text.
	fail, shorter int32
	isPiece       bool
}

// waiter is a rule whose pieces before next are matched, up to offset from.
type waiter struct{ rule, next, from int32 }

func edge(state int32, c byte) uint64 { return uint64(state)<<8 | uint64(c) }

// split cuts a wildcard rule into the text tied to the start of the path, the
// pieces that float, and the text tied to its end.
func split(r *Rule) (head, floating, tail string) {
	head, floating, _ = strings.Cut(r.Pattern, "*")
	if r.Anchored {
		last := strings.LastIndexByte(floating, '*') + 1
		floating, tail = floating[:last], floating[last:]
	}
	return head, floating, tail
}

func newSweeper(rules []Rule) *sweeper {
	s := &sweeper{rules: rules, pieces: make([][]int32, len(rules)), states: make([]sweepState, 1), edges: map[uint64]int32{}}
	var levels [][]uint64 // the edges into each depth
	for i := range rules {
		_, floating, _ := split(&rules[i])
		for piece := range strings.SplitSeq(floating, "*") {
			var state int32
			for depth := range len(piece) {
				e := edge(state, piece[depth])
				if state = s.edges[e]; state == 0 {
					state = int32(len(s.states))
					s.states = append(s.states, sweepState{depth: int32(depth + 1)})
					s.edges[e] = state
					if depth == len(levels) {
						levels = append(levels, nil)
					}
					levels[depth] = append(levels[depth], e)
				}
			}
			if state != 0 {
				s.states[state].isPiece = true
				s.pieces[i] = append(s.pieces[i], state)
			}
		}
	}
	for depth := 1; depth < len(levels); depth++ {
		for _, e := range levels[depth] {
			fail := s.step(s.states[e>>8].fail, byte(e))
			state := &s.states[s.edges[e]]
			state.fail, state.shorter = fail, s.states[fail].shorter
			if s.states[fail].isPiece {
				state.shorter = fail
			}
		}
	}
	return s
}

func (s *sweeper) step(state int32, c byte) int32 {
	for {
		if next := s.edges[edge(state, c)]; next != 0 || state == 0 {
			return next
		}
		state = s.states[state].fail
	}
}

func (s *sweeper) eachMatch(path string, found func(*Rule)) {
	// A waiter first sleeps until its piece could end clear of the piece
	// before. From then on, the first time that the piece ends is its match.
	sleeping := make([][]waiter, len(path)+1)
	waiting := make([][]waiter, len(s.states))
	advance := func(w waiter) {
		r, pieces := &s.rules[w.rule], s.pieces[w.rule]
		if int(w.next) == len(pieces) {
			if _, _, tail := split(r); strings.HasSuffix(path[w.from:], tail) {
				found(r)
			}
		} else if end := w.from + s.states[pieces[w.next]].depth; int(end) <= len(path) {
			sleeping[end] = append(sleeping[end], w)
		}
	}
	for i := range s.rules {
		r := &s.rules[i]
		if s.pieces[i] == nil {
			if r.Matches(path) {
				found(r)
			}
		} else if head, _, _ := split(r); strings.HasPrefix(path, head) {
			advance(waiter{rule: int32(i), from: int32(len(head))})
		}
	}
	var state int32
	for end := 1; end <= len(path); end++ {
		for _, w := range sleeping[end] {
			piece := s.pieces[w.rule][w.next]
			waiting[piece] = append(waiting[piece], w)
		}
		sleeping[end] = nil
		state = s.step(state, path[end-1])
		for piece := state; piece != 0; piece = s.states[piece].shorter {
			for _, w := range waiting[piece] {
				advance(waiter{w.rule, w.next + 1, int32(end)})
			}
			waiting[piece] = waiting[piece][:0]
		}
	}
}
