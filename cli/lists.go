package cli

import (
	"io"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/tally"
	"darban/robotswasm/urllist"
)

// listFlags are the flags of a command that takes lists of URLs.
type listFlags struct {
	URLs   []string `name:"urls" sep:"none" placeholder:"FILE" help:"A list of URLs: text, CSV, TSV or an XML sitemap, gzipped or not. Also a folder of them, a sitemap's address, or - for standard input. Repeatable."`
	Column string   `placeholder:"NAME" help:"The heading or number of the column that holds the URLs. Default: found by its content."`
}

// readLists passes each URL of the lists to visit, which returns false when the
// results can no longer be written. It reports the lists' problems itself, and
// returns how many URLs there were and whether that was all of them.
func (s *session) readLists(flags listFlags, admit func(*robotswasm.URL) error, visit func(urllist.Entry) bool) (urls int, complete bool) {
	visits := newHandover(visit)
	defer visits.close()
	in := s.newInputs(flags.URLs, visits.wait)
	batch := urllist.Batch{Column: flags.Column, Admit: admit, Visit: visits.add, Problems: &in.Problems}
	for i := 0; i < len(in.names) && !batch.Stopped; i++ {
		in.read(in.names[i], s.openList, func(f input.File) {
			for _, child := range batch.Read(f) {
				if follows(f.Name, child) {
					in.add(child)
				}
			}
		})
	}
	visits.wait()
	in.progress.clear()
	notes, warnings := batch.Close()
	s.noteAll(notes)
	s.warnAll(warnings)
	return batch.URLs, !in.Any()
}

// openList opens a value of --urls.
func (s *session) openList(name string) (io.ReadCloser, error) {
	if isRemote(name) {
		return s.openRemote(name)
	}
	return s.open(name)
}

// follows reports whether an index's child is to be fetched. A saved index asks
// nothing of the network, and a live one can send Darban to no other site.
func follows(index, child string) bool {
	site := func(address string) string {
		u, _ := robotswasm.ReadURL(address)
		return strings.TrimPrefix(urllist.HostName(u.Host), "www.")
	}
	return isRemote(index) && isRemote(child) && site(index) == site(child)
}

// source returns the file as the packages for lists and logs take it.
func (r *robots) source() tally.Robots { return tally.Robots{File: r.File, Status: r.status} }

// ruleCount words how many URLs or requests a rule decided.
func ruleCount(r tally.Rule) msg.Message {
	return msg.New("cli.rule-count", msg.Count("count", r.Count), msg.Number("line", r.Line), msg.Code("rule", r.Text))
}

func indented(m msg.Message) msg.Message { return msg.New("cli.indented", msg.List("text", m)) }
