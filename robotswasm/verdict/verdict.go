// Package verdict explains one crawler's decision on one URL.
package verdict

import (
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// Question is what an owner asks.
type Question struct {
	File  *robotswasm.File
	Agent catalog.Agent
	URL   robotswasm.URL
	// Status is how the request for the file ended. The zero value is success.
	Status Status
}

// Verdict is a decision with its reasons.
type Verdict struct {
	Question
	robotswasm.Decision
	Matcher *robotswasm.Matcher
	// Matching holds every rule that matched, the deciding one first.
	Matching []robotswasm.Rule
	// Defect is set when the file is not a usable robots.txt.
	Defect robotswasm.Defect
}

// Ask answers a question.
func Ask(q Question) *Verdict {
	v := decide(q)
	if q.Status.ReadsFile() {
		v.Defect = q.File.Defect()
	}
	if v.Line > 0 {
		v.Matching = v.Matcher.Matching(q.URL.Path)
	}
	return v
}

func decide(q Question) *Verdict {
	m := q.Status.Matcher(q.File, q.Agent)
	return &Verdict{Question: q, Matcher: m, Decision: m.Decide(q.URL.Path)}
}

// Tone is how an interface should colour a verdict.
type Tone string

// The tones. Only Allowed may be green.
const (
	Allowed  Tone = "allowed"
	Blocked  Tone = "blocked"
	Unusable Tone = "unusable"
)

// Tone returns how the verdict should look.
func (v *Verdict) Tone() Tone {
	switch {
	case v.Defect != "":
		return Unusable
	case v.Allowed:
		return Allowed
	}
	return Blocked
}

// Headline is the verdict in a few words.
func (v *Verdict) Headline() msg.Message {
	return msg.New("verdict.headline."+string(v.Tone()), msg.Code("agent", v.Agent.Name))
}

// DefectMessage says what an unusable file is, and what to do about it.
func DefectMessage(d robotswasm.Defect) msg.Message {
	guide := "encoding#html"
	switch d {
	case robotswasm.UTF16:
		guide = "encoding#utf-16"
	case robotswasm.Address:
		guide = "file#location"
	}
	return msg.New("verdict.defect." + string(d)).See(guide)
}
