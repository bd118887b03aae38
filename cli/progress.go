package cli

import (
	"io"
	"os"
	"time"

	"github.com/schollz/progressbar/v3"
	"golang.org/x/term"
)

const (
	// progressAfter spares a short job its bar.
	progressAfter = 250 * time.Millisecond
	progressEvery = 100 * time.Millisecond
)

// progress shows how much of a job is done. A nil one shows nothing.
type progress struct {
	s           *session
	settle      func()
	bar         *progressbar.ProgressBar
	total, done int64
	// unknown is set when some input does not tell its size.
	unknown bool
	drawn   bool
	next    time.Time
}

// newProgress returns nil unless standard error is a terminal.
func (s *session) newProgress(settle func()) *progress {
	if !term.IsTerminal(int(os.Stderr.Fd())) {
		return nil
	}
	p := &progress{s: s, settle: settle, next: time.Now().Add(progressAfter)}
	if term.IsTerminal(int(os.Stdout.Fd())) && s.out.Flush() == nil {
		s.out.Reset(writerFunc(func(results []byte) (int, error) {
			p.clear()
			return os.Stdout.Write(results)
		}))
	}
	return p
}

func (p *progress) expect(size int64) {
	if p != nil {
		p.total, p.unknown = p.total+size, p.unknown || size == 0
	}
}

// watch counts what is read from r.
func (p *progress) watch(r io.Reader) io.Reader {
	if p == nil {
		return r
	}
	return io.TeeReader(r, writerFunc(func(read []byte) (int, error) {
		p.advance(len(read))
		return len(read), nil
	}))
}

func (p *progress) advance(n int) {
	if p == nil {
		return
	}
	if p.done += int64(n); time.Now().After(p.next) {
		p.draw()
	}
}

func (p *progress) draw() {
	// Input is read between rows, so this leaves the cursor on a fresh line.
	p.settle()
	_ = p.s.out.Flush()
	if p.bar == nil {
		if p.unknown {
			p.total = -1
		}
		p.bar = progressbar.NewOptions64(p.total, progressbar.OptionSetWriter(os.Stderr), progressbar.OptionSetWidth(24),
			progressbar.OptionSetPredictTime(false), progressbar.OptionSetSpinnerChangeInterval(0))
	}
	// A log may have grown since it was measured.
	if p.unknown || p.done < p.total {
		_ = p.bar.Set64(p.done)
	}
	p.drawn, p.next = true, time.Now().Add(progressEvery)
}

// clear takes the bar off the screen, until it is next drawn.
func (p *progress) clear() {
	if p != nil && p.drawn {
		_ = p.bar.Clear()
		p.drawn = false
	}
}

type writerFunc func([]byte) (int, error)

func (f writerFunc) Write(p []byte) (int, error) { return f(p) }
