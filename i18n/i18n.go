// Package i18n words messages in Persian, Arabic and English. It imports
// little, because the browser waits for it before the first verdict.
//
// A template holds {placeholders} and `code`. A message with a msg.Count
// argument may have one template for each plural form, under key.one,
// key.other and so on.
package i18n

import (
	"errors"
	"strconv"
	"strings"

	"darban/robotswasm/msg"
)

// Lang is a language's two-letter code.
type Lang string

// The languages.
const (
	Persian Lang = "fa"
	Arabic  Lang = "ar"
	English Lang = "en"
)

// Langs lists every language, and GuideLangs those that the guide is written in.
var (
	Langs      = []Lang{Persian, Arabic, English}
	GuideLangs = Langs[:2:2]
)

// Dir returns the value of HTML's dir attribute for the language.
func (l Lang) Dir() string {
	if l == English {
		return "ltr"
	}
	return "rtl"
}

// Name returns the language's name for itself.
func (l Lang) Name() string {
	switch l {
	case Persian:
		return "فارسی"
	case Arabic:
		return "العربية"
	}
	return "English"
}

// Printer words messages in one language.
type Printer struct {
	Lang Lang
	// Template returns the template under a key, or "" when there is none.
	Template func(key string) string
}

// Span is a run of a worded message. Code is to be isolated left to right.
type Span struct {
	Text string
	Code bool
}

// T words the message with this key as plain text.
func (p *Printer) T(key string, args ...msg.Arg) string { return p.Text(msg.New(key, args...)) }

// Text words m as plain text that is safe for a terminal.
func (p *Printer) Text(m msg.Message) string {
	var text strings.Builder
	for _, span := range p.Spans(m) {
		text.WriteString(span.Text)
	}
	return text.String()
}

// Spans words m for an interface that sets code apart.
func (p *Printer) Spans(m msg.Message) []Span { return p.appendSpans(nil, m) }

// MessageOf returns the message that err carries, or else its text as code.
func MessageOf(err error) msg.Message {
	if m, ok := errors.AsType[msg.Message](err); ok {
		return m
	}
	return msg.New("value", msg.Code("value", err.Error()))
}

func (p *Printer) appendSpans(spans []Span, m msg.Message) []Span {
	for rest := p.template(m); rest != ""; {
		open := strings.IndexAny(rest, "{`")
		if open < 0 {
			return append(spans, Span{Text: rest})
		}
		if open > 0 {
			spans = append(spans, Span{Text: rest[:open]})
		}
		var inner string
		if rest[open] == '`' {
			inner, rest, _ = strings.Cut(rest[open+1:], "`")
			spans = append(spans, Span{Text: inner, Code: true})
		} else {
			inner, rest, _ = strings.Cut(rest[open+1:], "}")
			spans = p.appendArg(spans, m.Args, inner)
		}
	}
	return spans
}

func (p *Printer) template(m msg.Message) string {
	if t := p.Template(m.Key); t != "" {
		return t
	}
	for _, arg := range m.Args {
		if arg.Kind == msg.KindCount {
			if t := p.Template(m.Key + "." + p.Lang.PluralForm(arg.N)); t != "" {
				return t
			}
			break
		}
	}
	return m.Key
}

func (p *Printer) appendArg(spans []Span, args []msg.Arg, name string) []Span {
	for _, arg := range args {
		if arg.Name != name {
			continue
		}
		switch arg.Kind {
		case msg.KindCode:
			spans = append(spans, Span{Text: Visible(Shorten(arg.Text, maxCodeBytes)), Code: true})
		case msg.KindCount:
			spans = append(spans, Span{Text: p.Lang.Count(arg.N)})
		case msg.KindNumber:
			spans = append(spans, Span{Text: strconv.Itoa(arg.N)})
		case msg.KindList:
			for i, item := range arg.List {
				if i > 0 {
					spans = append(spans, Span{Text: p.Template("comma")})
				}
				spans = p.appendSpans(spans, item)
			}
		}
		return spans
	}
	return append(spans, Span{Text: "{" + name + "}"})
}
