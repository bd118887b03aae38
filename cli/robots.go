package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
	"darban/server/fetch"
)

// robots is a command's ROBOTS argument, read.
type robots struct {
	*robotswasm.File
	name string
	// status is how the request for a live file ended, and success for a local one.
	status verdict.Status
	// origin is the scheme, host and port of a live file, and empty for a local one.
	origin string
	scope  *fetch.Scope
}

// isRemote reports whether an argument is an http(s) address and not a file's name.
func isRemote(name string) bool {
	scheme, _, found := strings.Cut(robotswasm.TrimURL(name), "://")
	return found && (strings.EqualFold(scheme, "http") || strings.EqualFold(scheme, "https"))
}

// readRobots reads a ROBOTS argument.
func (s *session) readRobots(name string) (*robots, error) {
	if isRemote(name) {
		return s.fetchRobots(name)
	}
	file, err := s.readLocal(name)
	if err != nil && mayBeSite(name) {
		return nil, msg.New("cli.fetch.add-scheme", msg.List("cause", causeOf(err)), msg.Code("url", "https://"+name))
	}
	return &robots{File: file, name: name}, err
}

// mayBeSite reports whether a missing file's name reads as a site's. It is not
// fetched on that guess, or a mistyped "robots.new" would be.
func mayBeSite(name string) bool {
	_, missing := os.Stat(name)
	u, err := robotswasm.ReadURL(name)
	return errors.Is(missing, fs.ErrNotExist) && err == nil && u.Scheme == "" && u.Host != "" && u.Host[0] != '.'
}

// fetchRobots fetches the file of a URL's origin, and reports how it came.
func (s *session) fetchRobots(url string) (*robots, error) {
	address, err := fetch.Parse(url)
	if err != nil {
		return nil, about(url, err)
	}
	live, err := fetch.New().Robots(s.ctx, address.Origin)
	if err != nil {
		return nil, err
	}
	s.reportFetch(live)
	return &robots{
		File: live.File, name: address.Robots().String(), status: live.Status,
		origin: address.Origin.String(), scope: address.Scope(),
	}, nil
}

// reportFetch says on standard error how a live file came.
func (s *session) reportFetch(live *fetch.Robots) {
	for _, m := range live.Report() {
		s.note(m)
	}
	for _, m := range live.Warnings() {
		s.warn(m)
	}
}

// openRemote opens the sitemap or list at an address. Its error names the
// address; those of its reader do not.
func (s *session) openRemote(url string) (io.ReadCloser, error) {
	address, err := fetch.Parse(url)
	if err != nil {
		return nil, about(url, err)
	}
	return fetch.New().Open(s.ctx, address)
}

// governs returns an error when u is on another origin than a live file.
func (r *robots) governs(u *robotswasm.URL) error {
	if r.scope == nil {
		return nil
	}
	return r.scope.Check(u)
}

// warnIfUnusable says on standard error when the file is no robots.txt at all.
func (s *session) warnIfUnusable(r *robots) {
	if defect := r.Defect(); defect != "" && r.status.ReadsFile() {
		s.warn(msg.New("cli.unusable", msg.Code("file", r.name), msg.List("cause", verdict.DefectMessage(defect))))
	} else if r.status.ReadsFile() && isOtherText(r.As(robotswasm.Google)) {
		s.warn(about(r.name, msg.New("cli.no-group")))
	}
}

// isOtherText recognises a list or a log that was given in place of the file.
func isOtherText(r *robotswasm.Reading) bool {
	return len(r.Groups) == 0 &&
		slices.ContainsFunc(r.Lines, func(l robotswasm.Line) bool { return l.Kind == robotswasm.Junk || l.Kind == robotswasm.Other })
}
