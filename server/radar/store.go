package radar

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"sync"
	"syscall"
	"time"
)

const (
	// overlap is how far behind the newest snapshot a reader goes. Each holds all
	// that its writer knew, so only those written at the same time can add to it.
	overlap = 5 * time.Minute
	// coarsestClock is the largest step of a folder's time of change, on FAT.
	coarsestClock = 2 * time.Second
)

// Store holds the newest of each figure, from the binary and the data folder.
// Any number of processes may share a folder: each snapshot is a new file, and
// readers merge them.
type Store struct {
	folder folder
	// skipped is told once of each file that cannot be read.
	skipped func(path string, err error)

	// saving orders the writers. Readers do not wait for a slow disk.
	saving sync.Mutex

	mu    sync.Mutex
	state *State
	// merged holds the names of the files that state includes.
	merged  map[string]bool
	damaged map[string]bool
	// changed is the folder's time of change when it was last read.
	changed time.Time
	unsaved bool
}

// Open returns the store under a data folder, which need not exist. With no
// folder it keeps figures in memory alone. Nothing is read until it is needed.
func Open(data string, skipped func(path string, err error)) *Store {
	s := &Store{skipped: skipped, merged: map[string]bool{}, damaged: map[string]bool{}}
	if data != "" {
		s.folder = folder(filepath.Join(data, "radar"))
	}
	return s
}

// State returns the current figures, with whatever another process has written.
func (s *Store) State() *State {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state == nil {
		s.state = &State{Snapshot: Embedded()}
	}
	info, err := os.Stat(string(s.folder))
	switch {
	case errors.Is(err, fs.ErrNotExist), errors.Is(err, syscall.ENOTDIR):
	case err != nil:
		s.note(".", err)
	case !info.ModTime().Equal(s.changed):
		s.load()
		// A second change within one step of the clock would not show.
		if time.Since(info.ModTime()).Abs() > coarsestClock {
			s.changed = info.ModTime()
		}
	}
	return s.state
}

// load merges the status and the newest snapshots that can be read.
func (s *Store) load() {
	names, err := s.folder.snapshots()
	s.note(".", err)
	maps.DeleteFunc(s.merged, func(name string, _ bool) bool { return !slices.Contains(names, name) })
	maps.DeleteFunc(s.damaged, func(name string, _ bool) bool { return isSnapshot(name) && !slices.Contains(names, name) })
	var newest time.Time
	for _, name := range slices.Backward(names) {
		at, _ := writtenAt(name)
		if newest.Sub(at) > overlap {
			break
		}
		// A file from a clock that ran fast must not hide those written since.
		if s.mergeFile(name) && newest.IsZero() && !at.After(time.Now()) {
			newest = at
		}
	}
	status, err := s.folder.readStatus()
	if s.note(statusFile, err) {
		s.absorb(nil, status)
	}
}

// mergeFile reports whether the state includes the file.
func (s *Store) mergeFile(name string) bool {
	if !s.merged[name] {
		if snapshot, err := s.folder.readSnapshot(name); s.note(name, err) {
			s.merged[name] = true
			s.absorb(snapshot, Status{})
		}
	}
	return s.merged[name]
}

// note records how reading a file went, and reports whether it went well.
func (s *Store) note(name string, err error) bool {
	if err == nil || errors.Is(err, fs.ErrNotExist) {
		delete(s.damaged, name)
	} else if !s.damaged[name] {
		s.damaged[name] = true
		s.skipped(s.folder.path(name), err)
	}
	return err == nil
}

// absorb returns how many figures were newer than the state's.
func (s *Store) absorb(snapshot Snapshot, status Status) (taken int) {
	next := &State{Status: s.state.Status.merge(status), Revision: s.state.Revision}
	next.Snapshot, taken = s.state.Snapshot.merge(snapshot)
	if taken > 0 || !status.Attempted.IsZero() && !sameAttempt(next.Status, s.state.Status) {
		next.Revision++
	}
	s.state = next
	return taken
}

func sameAttempt(a, b Status) bool {
	return a.Attempted.Equal(b.Attempted) && (a.Fault == nil) == (b.Fault == nil)
}

// Record keeps the outcome of a refresh. If the folder cannot take it, the
// figures are still served from memory.
func (s *Store) Record(round Round) error {
	if len(round.Figures)+len(round.Empty) == 0 && round.Fault == nil {
		return nil
	}
	_, err := s.save(round.Figures, statusAfter(round, s.State().Snapshot))
	return err
}

// Import keeps the figures that are newer than the store's, and counts them.
func (s *Store) Import(snapshot Snapshot) (int, error) { return s.save(snapshot, Status{}) }

func (s *Store) save(snapshot Snapshot, status Status) (taken int, err error) {
	s.saving.Lock()
	defer s.saving.Unlock()
	s.State()
	// An old file goes only once it has been merged into the one that follows.
	expired := s.folder.expired(time.Now())
	s.mu.Lock()
	expired = slices.DeleteFunc(expired, func(name string) bool { return isSnapshot(name) && !s.mergeFile(name) })
	taken = s.absorb(snapshot, status)
	state, behind := s.state, s.unsaved
	s.mu.Unlock()
	if s.folder == "" {
		return taken, nil
	}
	if taken > 0 || behind {
		err = s.folder.writeSnapshot(state.Snapshot, expired)
	}
	if err == nil && !status.Attempted.IsZero() {
		err = s.folder.writeStatus(state.Status)
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	s.unsaved = err != nil
	return taken, err
}

// Trouble returns the names of the files that were skipped, and whether the
// last save failed.
func (s *Store) Trouble() (skipped []string, unsaved bool) {
	s.mu.Lock()
	defer s.mu.Unlock()
	return slices.Sorted(maps.Keys(s.damaged)), s.unsaved
}
