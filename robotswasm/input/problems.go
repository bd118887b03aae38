package input

import (
	"darban/i18n"
	"darban/robotswasm/msg"
)

// maxReportedRows keeps a wholly wrong file from burying the other messages.
const maxReportedRows = 100

// Problems passes on the rows and files that could not be read.
type Problems struct {
	// Report takes each problem as it is found.
	Report      func(msg.Message)
	rows, files int
}

// Any reports whether some of the input was left out.
func (p *Problems) Any() bool { return p.rows+p.files > 0 }

// Row reports one row of a file.
func (p *Problems) Row(file string, line int, err error) {
	if p.rows++; p.rows <= maxReportedRows {
		p.Report(msg.New("input.bad-row", msg.Code("file", file), msg.Number("line", line), cause(err)))
	}
}

// File reports a file that could not be read to its end.
func (p *Problems) File(file string, err error) {
	p.Add(msg.New("error.about", msg.Code("subject", file), cause(err)))
}

// Add reports a problem that names its own subject.
func (p *Problems) Add(err error) {
	p.files++
	p.Report(i18n.MessageOf(err))
}

// Close reports how many bad rows there were, if some went unreported.
func (p *Problems) Close() {
	if p.rows > maxReportedRows {
		p.Report(msg.New("input.more-rows", msg.Count("count", p.rows), msg.Count("shown", maxReportedRows)))
	}
}

func cause(err error) msg.Arg { return msg.List("cause", i18n.MessageOf(err)) }
