// Package msg holds sentences as data: a key and typed arguments. The engine
// returns these, and each interface words them in the user's language.
package msg

// Message names a template of web/messages and fills its placeholders. It is
// also an error, so a failure is translated where it is shown.
type Message struct {
	Key  string
	Args []Arg
	// Guide is the chapter that teaches the subject, as "slug" or
	// "slug#anchor". It may be empty.
	Guide string
}

// Kind says how an argument is worded.
type Kind uint8

// The kinds of argument, each made by the function of the same name.
const (
	KindCode Kind = iota
	KindCount
	KindNumber
	KindList
)

// Arg is the value of one {placeholder}.
type Arg struct {
	Name string
	Kind Kind
	Text string
	N    int
	List []Message
}

// New returns the message with the given key.
func New(key string, args ...Arg) Message { return Message{Key: key, Args: args} }

// See returns m with a link to a chapter of the guide.
func (m Message) See(guide string) Message {
	m.Guide = guide
	return m
}

// Error returns the key. Interfaces find the Message with errors.As and word it.
func (m Message) Error() string { return m.Key }

// Is lets errors.Is tell messages apart by their keys.
func (m Message) Is(target error) bool {
	other, ok := target.(Message)
	return ok && other.Key == m.Key
}

// Code is text that is never translated: a path, a token or a user's bytes.
// It is shown left to right, with its invisible characters drawn.
func Code(name, text string) Arg { return Arg{Name: name, Kind: KindCode, Text: text} }

// Count is a quantity, shown in the language's digits. A message's first Count
// picks its plural form.
func Count(name string, n int) Arg { return Arg{Name: name, Kind: KindCount, N: n} }

// Number is a line number, an offset or a status code. It keeps ASCII digits.
func Number(name string, n int) Arg { return Arg{Name: name, Kind: KindNumber, N: n} }

// List is one or more messages inside another, joined by the language's comma.
func List(name string, items ...Message) Arg { return Arg{Name: name, Kind: KindList, List: items} }

// Codes is a List of Code values.
func Codes(name string, texts ...string) Arg {
	items := make([]Message, len(texts))
	for i, text := range texts {
		items[i] = New("value", Code("value", text))
	}
	return List(name, items...)
}

// Numbers is a List of Number values.
func Numbers(name string, numbers ...int) Arg {
	items := make([]Message, len(numbers))
	for i, n := range numbers {
		items[i] = New("value", Number("value", n))
	}
	return List(name, items...)
}
