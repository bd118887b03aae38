// Package wire is what the tester and the server say to each other, as JSON,
// about a live site. Both import it, so it imports nothing of the network.
package wire

import (
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
)

// The paths, below the site's root, that take a Request by POST.
const (
	RobotsPath = "api/fetch/robots"
	PagePath   = "api/fetch/page"
)

// Request names a site or a page, and for a page the crawler.
type Request struct{ URL, Agent string }

// Reply holds Error, or else Sections. A fetched file also has Status, as
// verdict.ParseStatus reads it, and its bytes.
type Reply struct {
	Error    *msg.Message `json:",omitempty"`
	Sections []Section    `json:",omitempty"`
	Status   string       `json:",omitempty"`
	File     []byte       `json:",omitempty"`
}

// Section is one part of a report in words.
type Section struct {
	// Tone is empty for plain facts.
	Tone     verdict.Tone
	Headline msg.Message
	Lines    []msg.Message
}
