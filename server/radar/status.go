package radar

import (
	"maps"
	"time"
)

// Status is how this data folder's refreshes have gone. It is kept apart from
// the snapshot, because it is not true of a server that imports the figures.
type Status struct {
	Version int `json:"version"`
	// Attempted is when the last refresh ended. Fault is nil if it went well.
	Attempted time.Time `json:"attempted,omitzero"`
	Fault     *Fault    `json:"fault,omitempty"`
	// Answered says when Radar last answered for a key with nothing worth keeping.
	// A figure that was kept has its own date, so one that is lost is fetched again.
	Answered map[string]time.Time `json:"answered,omitempty"`
}

func statusAfter(round Round, held Snapshot) Status {
	status := Status{formatVersion, time.Now().UTC(), round.Fault, map[string]time.Time{}}
	for _, key := range round.Empty {
		status.Answered[key] = round.Started
	}
	for key, figure := range round.Figures {
		if !figure.newerThan(held[key]) {
			status.Answered[key] = round.Started
		}
	}
	return status
}

// merge returns the later attempt, with the later answer for each key.
func (s Status) merge(other Status) Status {
	answered := map[string]time.Time{}
	maps.Copy(answered, s.Answered)
	for key, at := range other.Answered {
		if at.After(answered[key]) {
			answered[key] = at
		}
	}
	if !other.Attempted.Before(s.Attempted) {
		s = other
	}
	s.Answered = answered
	return s
}

// State is all that a Store knows at one moment. It is never changed.
type State struct {
	Snapshot Snapshot
	Status   Status
	// Revision grows whenever the figures or the last attempt change.
	Revision int
}

// Fault returns why the last refresh failed. It is nil if that went well, or if
// figures that were fetched later have since been imported.
func (s *State) Fault() *Fault {
	for _, figure := range s.Snapshot {
		if figure.Fetched.After(s.Status.Attempted) {
			return nil
		}
	}
	return s.Status.Fault
}
