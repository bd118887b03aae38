package cli

import (
	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
)

// robots is a command's ROBOTS argument, read.
type robots struct {
	*robotswasm.File
	name string
	// status is how the request for a live file ended, and success for a local one.
	status verdict.Status
	// origin is the scheme, host and port of a live file, and empty for a local one.
	origin string
}

// readRobots reads a ROBOTS argument.
func (s *session) readRobots(name string) (*robots, error) {
	file, err := s.readLocal(name)
	return &robots{File: file, name: name}, err
}

// governs returns an error when u is on another origin than a live file.
func (r *robots) governs(_ *robotswasm.URL) error { return nil }

// warnIfUnusable says on standard error when the file is no robots.txt at all.
func (s *session) warnIfUnusable(r *robots) {
	if defect := r.Defect(); defect != "" && r.status.ReadsFile() {
		s.warn(msg.New("cli.unusable", msg.Code("file", r.name), msg.List("cause", verdict.DefectMessage(defect))))
	}
}
