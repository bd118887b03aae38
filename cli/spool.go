package cli

import (
	"bufio"
	"io"
	"os"
)

// spoolMemory is how much a spool holds before it turns to a temporary file.
const spoolMemory = 4 << 20

// spool holds results that must wait for others, in bounded memory.
type spool struct {
	*bufio.Writer
	file *os.File
	// last takes the place of the file once the spool is being drained.
	last io.Writer
}

func newSpool() *spool {
	s := &spool{}
	s.Writer = bufio.NewWriterSize(writerFunc(s.overflow), spoolMemory)
	return s
}

func (s *spool) overflow(p []byte) (n int, err error) {
	if s.last != nil {
		return s.last.Write(p)
	}
	if s.file == nil {
		if s.file, err = os.CreateTemp("", "darban-"); err != nil {
			return 0, about(os.TempDir(), err)
		}
		// Where an open file can be removed, not even Ctrl-C leaves it behind.
		_ = os.Remove(s.file.Name())
	}
	if n, err = s.file.Write(p); err != nil {
		return n, about(os.TempDir(), err)
	}
	return n, nil
}

// drain writes all that the spool holds to w, and frees it.
func (s *spool) drain(w io.Writer) error {
	if s.last = w; s.file != nil {
		defer os.Remove(s.file.Name())
		defer s.file.Close()
		if _, err := s.file.Seek(0, io.SeekStart); err != nil {
			return err
		}
		if _, err := io.Copy(writerFunc(w.Write), s.file); err != nil {
			return err
		}
	}
	return s.Flush()
}
