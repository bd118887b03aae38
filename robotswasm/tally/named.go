package tally

import (
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
)

// Named returns the crawler that each User-agent line of a file names, Star
// included: a catalogue's token where the line means one, or else the token that
// Google's parser reads there.
func Named(file *robotswasm.File) []string {
	var names []string
	reading := file.As(robotswasm.Google)
	for n := 1; n <= len(reading.Lines); n++ {
		if reading.Line(n).Kind != robotswasm.UserAgent {
			continue
		}
		value := reading.Value(n)
		word, _, _ := strings.Cut(strings.ReplaceAll(value, "/", " "), " ")
		if c := catalog.Lookup(word); c != nil {
			names = append(names, c.Token)
		} else if token := robotswasm.Google.Token(value); token != "" {
			names = append(names, token)
		}
	}
	return names
}
