package verdict

import (
	"darban/robotswasm"
	"darban/robotswasm/catalog"
)

// Status is how the request for robots.txt ended. The zero value is success.
type Status int

// ReadsFile reports whether crawlers get to read the file's bytes.
func (s Status) ReadsFile() bool { return s == 0 }

// Matcher returns the matcher that the agent goes by after this status.
func (s Status) Matcher(f *robotswasm.File, agent catalog.Agent) *robotswasm.Matcher {
	return f.Matcher(agent.Agent)
}

// ParseStatus reads the value of --status. The empty text is success.
func ParseStatus(string) (Status, error) { return 0, nil }
