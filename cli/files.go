package cli

import (
	"errors"
	"io"
	"io/fs"
	"os"
	"syscall"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/msg"
)

// about says which file, URL or name an error is about.
func about(subject string, err error) msg.Message {
	return msg.New("error.about", msg.Code("subject", subject), msg.List("cause", causeOf(err)))
}

// causeOf words the common failures of files, without the path that about adds.
func causeOf(err error) msg.Message {
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return msg.New("cli.no-such-file")
	case errors.Is(err, fs.ErrPermission):
		return msg.New("cli.no-permission")
	case errors.Is(err, syscall.EISDIR):
		return msg.New("cli.is-folder")
	case errors.Is(err, syscall.ENOSPC):
		return msg.New("cli.disk-full")
	}
	return i18n.MessageOf(err)
}

// open opens a file, or standard input for "-".
func (s *session) open(name string) (io.ReadCloser, error) {
	if name == "-" {
		if s.stdinUsed {
			return nil, msg.New("cli.stdin-twice")
		}
		s.stdinUsed = true
		return io.NopCloser(os.Stdin), nil
	}
	f, err := os.Open(name)
	if err != nil {
		return nil, about(name, err)
	}
	return f, nil
}

// readLocal reads a robots.txt from a file or standard input.
func (s *session) readLocal(name string) (*robotswasm.File, error) {
	r, err := s.open(name)
	if err != nil {
		return nil, err
	}
	defer r.Close()
	file, err := robotswasm.Read(r)
	if err != nil {
		return nil, about(name, err)
	}
	return file, nil
}
