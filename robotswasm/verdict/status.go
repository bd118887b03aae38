package verdict

import (
	"strconv"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// Status is how the request for robots.txt ended: one of the constants, or an
// HTTP status from 201 to 599. A 3xx stands for a redirect that led to the file.
type Status int

// The endings that are not kept as their HTTP status.
const (
	// OK is 200.
	OK Status = 0
	// Unreachable is a failure of DNS, the connection or TLS, a timeout, or a
	// reply that is not HTTP.
	Unreachable Status = -1
	// TooManyRedirects is more than five hops, or a redirect that leads nowhere.
	TooManyRedirects Status = -2
)

// HTTPStatus returns the Status of a request whose last reply, after any
// redirects were followed, had this code.
func HTTPStatus(code int) Status {
	switch {
	case code == 200:
		return OK
	case code < 200 || code > 599:
		return Unreachable
	case code/100 == 3:
		return TooManyRedirects
	}
	return Status(code)
}

// ParseStatus reads the value of --status. The empty text is OK.
func ParseStatus(text string) (Status, error) {
	word := strings.TrimSpace(text)
	for _, s := range [...]Status{OK, Unreachable, TooManyRedirects} {
		if word == "" || strings.EqualFold(word, s.String()) {
			return s, nil
		}
	}
	code, err := strconv.Atoi(word)
	if err != nil || len(word) != 3 || code <= 200 || code > 599 {
		return OK, msg.New("verdict.status.unknown", msg.Code("status", text))
	}
	return Status(code), nil
}

// String returns the status as --status takes it.
func (s Status) String() string {
	switch s {
	case OK:
		return "200"
	case Unreachable:
		return "unreachable"
	case TooManyRedirects:
		return "too-many-redirects"
	}
	return strconv.Itoa(int(s))
}

// ReadsFile reports whether crawlers get to read the file's bytes.
func (s Status) ReadsFile() bool { return s == OK || 200 < s && s < 400 }

// isOutage reports whether the status tells of a server in trouble, and not of
// a file that is missing or withheld.
func (s Status) isOutage() bool { return s == Unreachable || s == 429 || s >= 500 }

// Decides reports whether the status, and not the file, decides for the agent.
func (s Status) Decides(agent catalog.Agent) bool { return s.outcome(agent) != byRules }

// Matcher returns the matcher that the agent goes by in the first hours after
// this status. Where the status decides, f is not read and every decision has line 0.
func (s Status) Matcher(f *robotswasm.File, agent catalog.Agent) *robotswasm.Matcher {
	outcome := s.outcome(agent)
	if outcome == byRules {
		return f.Matcher(agent.Agent)
	}
	m := robotswasm.Parse("").Matcher(agent.Agent)
	if outcome == allClosed {
		m.Rules = []robotswasm.Rule{{Pattern: "/", Length: 1}}
	}
	return m
}

// outcome is what a status leaves a crawler to go by.
type outcome uint8

const (
	byRules outcome = iota
	allOpen
	allClosed
)

// doctrine names whose word on failed requests a crawler is held to.
type doctrine string

const (
	standard doctrine = "standard" // RFC 9309 §2.3.1
	google   doctrine = "google"
	yandex   doctrine = "yandex"
	amazon   doctrine = "amazon"
)

// doctrineOf also reports whether the doctrine is assumed, for want of any
// word from the operator.
func doctrineOf(a catalog.Agent) (d doctrine, assumed bool) {
	switch c := a.Crawler; {
	case a.Dialect == robotswasm.Yandex:
		return yandex, false
	case c == nil && a.Dialect == robotswasm.Google:
		return google, !a.Forced
	case c == nil:
		return standard, a.Dialect != robotswasm.RFC9309
	case c.Operator == "Google":
		return google, false
	case c.Operator == "Amazon":
		return amazon, false
	}
	return standard, true
}

func (s Status) outcome(a catalog.Agent) outcome {
	d, _ := doctrineOf(a)
	switch {
	case d == yandex && s/100 == 2:
		return allOpen
	case s.ReadsFile():
		return byRules
	case !s.isOutage(), len(a.Chain) == 0, d == yandex, d == amazon, d == standard && s == 429:
		return allOpen
	}
	return allClosed
}

// Explain says what the agent does after this status, on whose word, and what
// follows if it lasts. It is empty for OK.
func (s Status) Explain(a catalog.Agent) []msg.Message {
	if s == OK || len(a.Chain) == 0 {
		return nil
	}
	name := msg.Code("agent", a.Name)
	d, assumed := doctrineOf(a)
	keys := s.story(d, s.outcome(a))
	if assumed && s/100 != 2 {
		keys = append(keys, "assumed."+string(d))
	}
	out := make([]msg.Message, len(keys))
	for i, key := range keys {
		out[i] = msg.New("verdict.status."+key, name, msg.List("cause", s.cause()))
	}
	if out[0].Guide = "fetching#status"; s.isOutage() {
		out[0].Guide = "fetching#outage"
	}
	return out
}

func (s Status) cause() msg.Message {
	if s < 0 {
		return msg.New("verdict.status.cause." + s.String())
	}
	return msg.New("verdict.status.cause.code", msg.Number("code", int(s)))
}

// story returns the ends of the keys that Explain words.
func (s Status) story(d doctrine, o outcome) []string {
	switch {
	case o == byRules && s/100 == 3:
		return []string{"redirect"}
	case o == byRules:
		return []string{"success"}
	case o == allClosed && d == standard:
		return []string{"closed", "standard.later"}
	case o == allClosed && s == 429:
		return []string{"closed", "google.429", "google.hours", "google.days", "google.after"}
	case o == allClosed:
		return []string{"closed", "google.hours", "google.days", "google.after"}
	case d == yandex && s < 0:
		return []string{"open", "yandex", "assumed.yandex"}
	case d == yandex, d == amazon:
		return []string{"open", string(d)}
	case s == 401, s == 403:
		return []string{"open", "denied"}
	case s == 429:
		return []string{"open", "standard.429"}
	}
	return []string{"open"}
}
