package signals

import (
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/policy"
)

// use is something that content may be put to, in whichever vocabulary.
type use string

const (
	training  use = "training"
	searching use = "search"
	answering use = "answers"
)

// vocabulary is one signal's words. Its keys are in the order of uses.
type vocabulary struct {
	keys    [3]string
	yes, no string
}

var (
	uses        = [3]use{training, searching, answering}
	signalWords = vocabulary{[3]string{"ai-train", "search", "ai-input"}, "yes", "no"}
	usageWords  = vocabulary{[3]string{"train-ai", "search", "ai-use"}, "y", "n"}
	// retiredKeys were in earlier drafts of Content-Usage's vocabulary.
	retiredKeys = []string{"tdm", "ai", "genai", "inference", "all", "bots", "train-genai", "ai-output"}
	// extents are the values of Content-Signal's trial key, "use".
	extents = []string{"immediate", "reference", "full"}
)

// statement is one yes or no.
type statement struct {
	topic
	granted bool
	line    int
	span    robotswasm.Span
}

// topic is what two statements must share to contradict each other.
type topic struct {
	use            use
	path, audience string
}

// preferenceLine is a Content-Signal or Content-Usage line being read.
type preferenceLine struct {
	*reader
	n    int
	kind Kind
	path string
	said []statement
	// extra explains what is not a yes or a no.
	extra []msg.Message
	// void is set when a fault makes a reader drop the whole line.
	void bool
}

func (r *reader) readPreferences(n int, kind Kind) {
	p, rest := preferenceLine{reader: r, n: n, kind: kind, path: "/"}, r.Line(n).Value
	if text := rest.In(r.Source); strings.HasPrefix(text, "/") {
		var path robotswasm.Span
		path, rest = r.cut(rest, " \t")
		p.path = path.In(r.Source)
	}
	for more := true; more; more = rest.Start < rest.End {
		var item robotswasm.Span
		item, rest = r.cut(rest, ",")
		p.readItem(item)
	}
	if p.void || len(p.said)+len(p.extra) == 0 {
		return
	}
	r.statements = append(r.statements, p.said...)
	r.Signals = append(r.Signals, Signal{kind, n, p.meaning()})
}

// cut splits a span at the first of some bytes, and trims both parts.
func (r *reader) cut(s robotswasm.Span, separators string) (before, after robotswasm.Span) {
	i := strings.IndexAny(s.In(r.Source), separators)
	if i < 0 {
		return s, robotswasm.Span{Start: s.End, End: s.End}
	}
	before = robotswasm.Span{Start: s.Start, End: s.Start + int32(i)}
	after = robotswasm.Span{Start: before.End + 1, End: s.End}
	before.End = before.Start + int32(len(strings.TrimRight(before.In(r.Source), " \t")))
	after.Start = after.End - int32(len(strings.TrimLeft(after.In(r.Source), " \t")))
	return before, after
}

func (p *preferenceLine) words() *vocabulary {
	if p.kind == ContentUsage {
		return &usageWords
	}
	return &signalWords
}

// text returns a word as it is compared. Content-Usage is an RFC 9651
// dictionary, where case matters; served Content-Signal lines vary in it.
func (p *preferenceLine) text(s robotswasm.Span) string {
	if p.kind == ContentUsage {
		return s.In(p.Source)
	}
	return strings.ToLower(s.In(p.Source))
}

func (p *preferenceLine) readItem(item robotswasm.Span) {
	if p.kind == ContentUsage {
		item, _ = p.cut(item, ";") // parameters are ignored
	}
	key, value := p.cut(item, "=")
	words, spaced := p.words(), value.Start > key.End+1
	if key.Start == key.End || value.Start == value.End || p.kind == ContentUsage && spaced ||
		strings.ContainsAny(p.text(key)+p.text(value), " \t=;\u060C") {
		example := words.keys[0] + "=" + words.no + ", search=" + words.yes
		p.report(Value, "warning", p.n, item, msg.New("signals.problem.syntax", msg.Code("example", example)))
		p.void = p.void || p.kind == ContentUsage
		return
	}
	i := slices.Index(words.keys[:], p.text(key))
	switch {
	case i >= 0:
		p.readAnswer(uses[i], item, value)
	case p.kind == ContentSignal && p.text(key) == "use":
		p.readExtent(value)
	default:
		p.readUnknownKey(key, value)
	}
}

func (p *preferenceLine) readAnswer(u use, item, value robotswasm.Span) {
	granted, ok := p.answer(value)
	if !ok {
		return
	}
	s := statement{topic{u, strings.TrimRight(p.path, "*"), strings.ToLower(p.audience)}, granted, p.n, item}
	if i := slices.IndexFunc(p.said, func(old statement) bool { return old.use == u }); i >= 0 {
		if p.said[i].granted != granted {
			p.contradict(s, p.n)
		}
		p.said[i] = s // in a dictionary the last duplicate wins
		return
	}
	p.said = append(p.said, s)
}

// answer reads a yes or a no, or reports why the value is neither.
func (p *preferenceLine) answer(value robotswasm.Span) (granted, ok bool) {
	words, text := p.words(), p.text(value)
	if text == words.yes || text == words.no {
		return text == words.yes, true
	}
	switch strings.ToLower(strings.Trim(text, `"'`)) {
	case "y", "yes", "true", "allow":
		p.respell(Value, p.n, value, words.yes)
	case "n", "no", "false", "disallow":
		p.respell(Value, p.n, value, words.no)
	default:
		p.unknown(Value, value, words.yes, words.no)
	}
	return false, false
}

func (p *preferenceLine) unknown(name string, word robotswasm.Span, valid ...string) {
	p.report(name, "warning", p.n, word,
		msg.New("signals.problem.unknown", msg.Code("word", word.In(p.Source)), msg.Codes("valid", valid...)))
}

func (p *preferenceLine) readExtent(value robotswasm.Span) {
	if !slices.Contains(extents, p.text(value)) {
		p.unknown(Value, value, extents...)
	} else if p.extra == nil {
		p.extra = []msg.Message{msg.New("signals.extent", msg.Code("value", "use="+p.text(value)))}
	}
}

func (p *preferenceLine) readUnknownKey(key, value robotswasm.Span) {
	text, keys := p.text(key), p.words().keys
	p.void = p.void || text != strings.ToLower(text)
	if p.kind == ContentUsage && slices.Contains(retiredKeys, text) {
		p.report(Spelling, "note", p.n, key, msg.New("signals.problem.retired", msg.Code("word", text), msg.Codes("valid", keys[:]...)))
		return
	}
	// The commonest slip is the other signal's word for the same use.
	known := slices.Concat(signalWords.keys[:], usageWords.keys[:], []string{"ai-training"})
	i := catalog.Closest(text, len(known), func(i int) string { return known[i] })
	if i < 0 {
		p.unknown(Spelling, key, keys[:]...)
		return
	}
	p.respell(Spelling, p.n, key, keys[i%len(keys)])
	p.answer(value)
}

func (p *preferenceLine) meaning() msg.Message {
	var parts []msg.Message
	for _, s := range p.said {
		key := "signals.refused"
		if s.granted {
			key = "signals.granted"
		}
		parts = append(parts, msg.New(key, s.use.arg()))
	}
	key := "signals.meaning.path"
	if p.path == "/" {
		key = "signals.meaning.site"
	}
	return msg.New(key, p.addressees(), msg.Code("path", p.path), msg.List("uses", append(parts, p.extra...)...))
}

func (u use) arg() msg.Arg { return msg.List("use", msg.New("signals.use."+string(u))) }

func (r *reader) contradict(s statement, otherLine int) {
	r.report(Contradiction, "warning", s.line, s.span, msg.New("signals.problem.contradiction",
		msg.Code("said", s.span.In(r.Source)), s.use.arg(), msg.Number("line", otherLine)))
}

// findContradictions reports each statement that an earlier one on the same
// topic denies, or that the __usage_ai-training group does. A statement for one
// crawler or a longer path is an exception, not a contradiction.
func (r *reader) findContradictions(group *robotswasm.Matcher) {
	first := map[topic]statement{}
	for _, s := range r.statements {
		earlier, seen := first[s.topic]
		if !seen {
			first[s.topic] = s
		}
		if seen && earlier.granted != s.granted {
			r.contradict(s, earlier.line)
		} else if group != nil && s.use == training && s.audience == robotswasm.Star {
			if d := group.Decide(policy.PathUnder(s.path)); d.Allowed != s.granted {
				r.contradict(s, max(d.Line, group.Lines[0]))
			}
		}
	}
}
