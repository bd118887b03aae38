package robotswasm

import "darban/robotswasm/ascii"

// Star is the token of the group for every crawler that has none of its own.
const Star = "*"

// Agent is what the matcher needs to know of a crawler.
type Agent struct {
	Dialect Dialect
	// Chain lists the tokens that the crawler answers to, Star included. The
	// first that the file names is used, and the others are not merged in.
	Chain []string
}

// Token returns the name that a User-agent line with this value gives in
// dialect d. It is empty when the line names nobody.
func (d Dialect) Token(value string) string {
	if dialects[d].wholeValue {
		return value
	}
	if value != "" && value[0] == '*' && (len(value) == 1 || isSpace(value[1])) {
		return Star
	}
	return value[:tokenLength(value)]
}

func tokenLength(s string) int {
	n := 0
	for n < len(s) && isTokenByte(s[n]) {
		n++
	}
	return n
}

// Names reports whether a User-agent line with this value names token.
func (d Dialect) Names(value, token string) bool {
	if token == "" || !hasPrefixFold(value, token) {
		return false
	}
	if token == Star || dialects[d].wholeValue || tokenLength(token) == len(token) {
		return len(d.Token(value)) == len(token)
	}
	// A token outside the RFC's grammar, such as MJ12bot, would be cut short
	// by Token. Its owner cannot be cutting it, so it is matched whole.
	rest := value[len(token):]
	return rest == "" || !ascii.IsWord(rest[0])
}

// Selection is the part of a file that one crawler obeys.
type Selection struct {
	// Token is the link of the chain that the file names, or empty.
	Token string
	// Groups are all the groups that name Token, merged by RFC 9309 §2.2.1.
	Groups []Group
	// Lines holds, for each of Groups, the User-agent line that names Token.
	Lines []int
}

// Select picks the groups for the first token of chain that has any.
func (r *Reading) Select(chain []string) Selection {
	var s Selection
	for _, token := range chain {
		for _, group := range r.Groups {
			if n := r.lineNaming(group, token); n > 0 {
				s.Groups = append(s.Groups, group)
				s.Lines = append(s.Lines, n)
			}
		}
		if s.Groups != nil {
			s.Token = token
			break
		}
	}
	return s
}

func (r *Reading) lineNaming(g Group, token string) int {
	for n := g.First; n <= g.LastAgent; n++ {
		if r.Line(n).Kind == UserAgent && r.Dialect.Names(r.Value(n), token) {
			return n
		}
	}
	return 0
}
