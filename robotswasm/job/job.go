// Package job runs the tester's long jobs: a list, a comparison or logs. The
// command streams its rows away; a job keeps them, to be paged, filtered and
// saved. What goes in and out is plain data, since it crosses to a Web Worker.
package job

import (
	"io"

	"darban/robotswasm"
	"darban/robotswasm/accesslog"
	"darban/robotswasm/catalog"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/tally"
	"darban/robotswasm/verdict"
)

// Kind names a job.
type Kind string

// The kinds.
const (
	Lists Kind = "lists"
	Diff  Kind = "diff"
	Logs  Kind = "logs"
)

// Request holds a job's settings. Each kind reads those that its command has a flag for.
type Request struct {
	Kind                        Kind
	Agents                      []string
	Status, Column, Since, Host string
}

// Files holds what a job reads.
type Files struct {
	// Old is read by a comparison only.
	Robots, Old io.Reader
	// Inputs are the lists or the logs. A comparison without any derives examples.
	Inputs []input.File
}

// Report sums up a job.
type Report struct {
	// Headline has no key when nothing was tested.
	Headline msg.Message
	// Tone is Unusable when the result is incomplete or rests on an unusable file.
	Tone                      verdict.Tone
	Problems, Warnings, Notes []msg.Message
	// Agents are the crawlers that the rows name.
	Agents []string
	// Rows counts the rows of the table, unfiltered.
	Rows int
	// Tallies has an entry for each crawler that a list was tested for.
	Tallies []Tally
	// MostRequests is the largest count of one crawler's requests in the logs.
	MostRequests int
}

// Result is a finished job.
type Result struct {
	Report
	kind     Kind
	problems input.Problems
	unusable bool
	store    store
	// rules gives the text of a deciding line.
	rules    map[int]string
	crawlers []accesslog.Summary
}

// Run does a job. All that goes wrong is in the result's Problems.
func Run(request Request, files Files) *Result {
	r := &Result{kind: request.Kind}
	r.problems.Report = func(m msg.Message) { r.Problems = append(r.Problems, m) }
	found, err := r.run(request, files)
	if err != nil {
		r.problems.Add(err)
	}
	switch r.Rows = len(r.store.rows) + len(r.crawlers); {
	case r.problems.Any(), r.unusable:
		r.Tone = verdict.Unusable
	case found:
		r.Tone = verdict.Blocked
	default:
		r.Tone = verdict.Allowed
	}
	return r
}

// run reports whether the job found what its command would exit 1 for.
func (r *Result) run(request Request, files Files) (found bool, err error) {
	robots, err := r.readRobots(files.Robots, "job.unusable")
	if err != nil {
		return false, err
	}
	switch request.Kind {
	case Diff:
		return r.compare(request, robots, files)
	case Logs:
		return r.readLogs(request, robots, files.Inputs)
	}
	return r.checkLists(request, robots, files.Inputs)
}

// readRobots warns under the given key if the file is no robots.txt at all.
func (r *Result) readRobots(source io.Reader, key string) (tally.Robots, error) {
	file, err := robotswasm.Read(source)
	if err == nil && file.Defect() != "" {
		r.unusable = true
		r.Warnings = append(r.Warnings, msg.New(key, msg.List("cause", verdict.DefectMessage(file.Defect()))))
	}
	return tally.Robots{File: file}, err
}

func (r *Result) resolve(names []string) ([]catalog.Agent, error) {
	if len(names) == 0 {
		return nil, catalog.ErrNoAgent
	}
	agents := make([]catalog.Agent, len(names))
	for i, name := range names {
		agent, err := catalog.Resolve(name)
		if err != nil {
			return nil, err
		}
		agents[i], r.Agents = agent, append(r.Agents, agent.Name)
		r.Notes = append(r.Notes, verdict.AgentWarnings(agent)...)
	}
	return agents, nil
}
