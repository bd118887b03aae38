package catalog

import (
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/ascii"
	"darban/robotswasm/msg"
)

// Agent is a crawler that a user named, resolved.
type Agent struct {
	robotswasm.Agent
	// Name is the catalogue's token, or else the bare token.
	Name string
	// Crawler is nil for a bare token.
	Crawler *Crawler
	// FromHeader is set when Name was found inside a longer text.
	FromHeader bool
	// Forced is set when the user chose the dialect.
	Forced bool
}

// ErrNoAgent refuses a name that is empty or holds no token.
var ErrNoAgent = msg.New("error.agent-empty")

// Lookup returns the crawler with this token, in any letter case, or nil.
func Lookup(token string) *Crawler {
	for i := range Crawlers {
		if c := &Crawlers[i]; len(c.Token) == len(token) && strings.EqualFold(c.Token, token) {
			return c
		}
	}
	return nil
}

// Resolve reads a catalogue name, a whole User-Agent header, or any other
// name, which becomes a bare token in Google's dialect.
func Resolve(name string) (Agent, error) {
	name = robotswasm.TrimURL(name)
	c := Lookup(name)
	if c == nil {
		c = InHeader(name)
	}
	if c == nil {
		agent, err := Bare(productOf(name), robotswasm.Google)
		agent.Forced, agent.FromHeader = false, agent.Name != name
		return agent, err
	}
	agent := c.Agent()
	agent.FromHeader = len(name) != len(c.Token)
	return agent, nil
}

// Bare returns the agent that answers to name, then to *, in dialect d.
func Bare(name string, d robotswasm.Dialect) (Agent, error) {
	if name = robotswasm.TrimURL(name); name == "" {
		return Agent{}, ErrNoAgent
	}
	chain := []string{name, robotswasm.Star}
	return Agent{Agent: robotswasm.Agent{Dialect: d, Chain: chain}, Name: name, Forced: true}, nil
}

// InHeader returns the crawler that a User-Agent header claims to be, or nil.
// The first whole word that is a token wins, so "TelegramBot (like TwitterBot)"
// is Telegram's. Words of a contact address do not count.
func InHeader(header string) *Crawler {
	for part := range strings.FieldsFuncSeq(header, isSeparator) {
		word := part[:wordLength(part)]
		if rest := part[len(word):]; rest != "" && rest[0] != '/' {
			// "yoozBot-2.2" carries its version after a hyphen.
			dash := strings.LastIndexByte(word, '-')
			if dash < 0 || !ascii.OnlyDigits(word[dash+1:]) {
				continue
			}
			word = word[:dash]
		}
		if c := Lookup(word); c != nil {
			return c
		}
	}
	return nil
}

func isSeparator(r rune) bool {
	return r == ' ' || r == '\t' || r == ';' || r == ',' || r == '(' || r == ')' || r == '"'
}

func wordLength(s string) int {
	for i := range len(s) {
		if !ascii.IsWord(s[i]) {
			return i
		}
	}
	return len(s)
}

// productOf returns the product token of a header from outside the catalogue:
// by convention the word after "compatible", or else the first. Text that is
// no header is returned whole.
func productOf(header string) string {
	if len(header) > len("user-agent:") && strings.EqualFold(header[:len("user-agent:")], "user-agent:") {
		header = strings.TrimLeft(header[len("user-agent:"):], " \t")
	}
	if !strings.ContainsAny(header, "/(") {
		return header
	}
	rest := header
	if _, after, found := strings.Cut(header, "compatible;"); found {
		rest = strings.TrimLeft(after, " ")
	}
	if n := wordLength(rest); n > 0 {
		return rest[:n]
	}
	return header
}
