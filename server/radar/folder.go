package radar

import (
	"bytes"
	"crypto/rand"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"time"

	"github.com/natefinch/atomic"

	"darban/robotswasm/msg"
)

const (
	retention  = 30 * day
	statusFile = "status.json"
	// A snapshot's name starts so, and therefore sorts by time.
	nameLayout = "snapshot-20060102T150405.000Z"
)

// folder is the place on disk where a Store keeps its files.
type folder string

func (f folder) path(name string) string { return filepath.Join(string(f), name) }

// writtenAt returns the time in the name of a snapshot, or of its temporary file.
func writtenAt(name string) (time.Time, bool) {
	at, err := time.Parse(nameLayout, name[:min(len(name), len(nameLayout))])
	return at, err == nil
}

func isSnapshot(name string) bool {
	_, ours := writtenAt(name)
	return ours && strings.HasSuffix(name, ".json")
}

// names returns the names that pass a test, in order.
func (f folder) names(keep func(string) bool) ([]string, error) {
	entries, err := os.ReadDir(string(f))
	var names []string
	for _, entry := range entries {
		if keep(entry.Name()) {
			names = append(names, entry.Name())
		}
	}
	return names, err
}

// snapshots returns the names of the snapshots, oldest first.
func (f folder) snapshots() ([]string, error) { return f.names(isSnapshot) }

// expired returns the snapshots past their time, and what killed writers left as long ago.
func (f folder) expired(now time.Time) []string {
	names, _ := f.names(func(name string) bool { // the write that follows reports a bad folder
		at, ours := writtenAt(name)
		return ours && now.Sub(at) > retention
	})
	return names
}

func (f folder) readSnapshot(name string) (Snapshot, error) {
	file, err := os.Open(f.path(name))
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return Read(file)
}

// writeSnapshot adds a snapshot, and then removes the files that it supersedes.
func (f folder) writeSnapshot(snapshot Snapshot, superseded []string) error {
	data, err := snapshot.Encode()
	if err != nil {
		return err
	}
	if err := f.write(time.Now().UTC().Format(nameLayout)+"-"+rand.Text()[:8]+".json", data); err != nil {
		return err
	}
	for _, name := range superseded {
		_ = os.Remove(f.path(name)) // another process got there first, or the next write will
	}
	return nil
}

func (f folder) readStatus() (Status, error) {
	var status Status
	data, err := os.ReadFile(f.path(statusFile))
	if err == nil {
		err = json.Unmarshal(data, &status)
	}
	switch {
	case err != nil:
		return Status{}, err
	case status.Version > formatVersion:
		return Status{}, msg.New("radar.newer-format", msg.Number("version", status.Version))
	case status.Version != formatVersion, status.Fault != nil && status.Fault.Cause.rank() < 0:
		return Status{}, errors.New("this is not the record of a refresh")
	case time.Until(status.Attempted) > time.Minute:
		// The clock has been put back. Trusting this would hold off every refresh.
		return Status{}, nil
	}
	return status, nil
}

func (f folder) writeStatus(status Status) error {
	data, err := json.Marshal(status)
	if err != nil {
		return err
	}
	return f.write(statusFile, data)
}

func (f folder) write(name string, data []byte) error {
	if err := os.MkdirAll(string(f), 0o755); err != nil {
		return err
	}
	if err := atomic.WriteFile(f.path(name), bytes.NewReader(data)); err != nil {
		return err
	}
	// The server may run as another user than the import or the cron job.
	return os.Chmod(f.path(name), 0o644)
}
