package radar

import (
	"context"
	"time"
)

const (
	// interval is how long an answer stays fresh.
	interval = 6 * time.Hour
	// retryInterval is the pause after a refresh that failed.
	retryInterval = 30 * time.Minute
	// A refresh gives up after maxStreak failures in a row, or when nothing at
	// all has answered for deadLink.
	maxStreak = 5
	deadLink  = 2 * requestTimeout
)

// Round is the outcome of one refresh.
type Round struct {
	// Started is the Fetched of all its figures, so that they go stale together.
	Started time.Time
	Figures Snapshot
	// Empty lists the keys for which Radar has no data.
	Empty []string
	// Failed counts the figures that failed, or were not asked for after giving
	// up. Fault is the most telling failure, or nil.
	Failed int
	Fault  *Fault
}

// FetchAll asks for every figure, one after another.
func (c *Client) FetchAll(ctx context.Context) Round { return c.fetchEach(ctx, calls()) }

func (c *Client) fetchEach(ctx context.Context, todo []call) Round {
	defer c.http.HTTPClient.CloseIdleConnections()
	round, streak := Round{Started: time.Now().UTC().Truncate(time.Millisecond), Figures: Snapshot{}}, 0
	for i, call := range todo {
		figure, fault := c.fetch(ctx, call, round.Started)
		if ctx.Err() != nil {
			break // being stopped is no outage
		}
		round.add(call.key, figure, fault)
		if fault == nil || fault.Cause == BadReply {
			streak = 0
			continue
		}
		streak++
		if fault.Cause == Limited || streak == maxStreak || streak == i+1 && time.Since(round.Started) >= deadLink {
			break
		}
	}
	round.Failed = len(todo) - len(round.Figures) - len(round.Empty)
	return round
}

func (r *Round) add(key string, figure *Figure, fault *Fault) {
	switch {
	case figure != nil:
		r.Figures[key] = figure
	case fault == nil:
		r.Empty = append(r.Empty, key)
	case r.Fault == nil || fault.Cause.rank() < r.Fault.Cause.rank():
		r.Fault = fault
	case fault.Cause == Limited:
		r.Fault.NotBefore = fault.NotBefore
	}
}

// KeepFresh refreshes each figure as it goes stale, until ctx ends. It tells
// report of each round, and of any failure to store it.
func (s *Store) KeepFresh(ctx context.Context, client *Client, report func(Round, error)) {
	for ctx.Err() == nil {
		// Another process may have refreshed the folder during the pause.
		due, pause := s.State().due(time.Now())
		if len(due) > 0 {
			round := client.fetchEach(ctx, due)
			report(round, s.Record(round))
			if round.Fault == nil {
				continue
			}
			pause = retryInterval
		}
		select {
		case <-ctx.Done():
		case <-time.After(pause):
		}
	}
}

// due returns the calls to make now, or else how long to wait before asking again.
func (s *State) due(now time.Time) (due []call, pause time.Duration) {
	if fault := s.Status.Fault; fault != nil && fault.NotBefore.After(now) {
		return nil, min(fault.NotBefore.Sub(now), retryInterval)
	}
	// Timers stand still while a machine sleeps, so no pause is long.
	pause = retryInterval
	for _, c := range calls() {
		answered := s.Status.Answered[c.key]
		if figure := s.Snapshot[c.key]; figure != nil && figure.Fetched.After(answered) {
			answered = figure.Fetched
		}
		if left := answered.Add(interval).Sub(now); left > 0 {
			pause = min(pause, left)
		} else {
			due = append(due, c)
		}
	}
	return due, pause
}
