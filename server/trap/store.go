package trap

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"github.com/natefinch/atomic"
)

const (
	formatVersion = 1
	// staleLock is far longer than a save takes, so an older lock is a dead server's.
	staleLock = 30 * time.Second
)

var (
	errLocked  = errors.New("another server is saving the log")
	errDamaged = errors.New("the log is damaged")
)

// stored is the format of the file.
type stored struct {
	Version int   `json:"version"`
	Names   table `json:"names"`
}

// store is the path of the file. Servers that share it each add their own new
// visits to it, under a lock.
type store string

// stamp changes whenever the file does.
func (s store) stamp() string {
	info, err := os.Stat(string(s))
	if err != nil {
		return ""
	}
	return fmt.Sprint(info.ModTime().UnixNano(), info.Size())
}

func (s store) read() (table, error) {
	data, err := os.ReadFile(string(s))
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	var file stored
	err = json.Unmarshal(data, &file)
	switch {
	case file.Version > formatVersion:
		return nil, fmt.Errorf("%s has format %d, from a newer Darban, and is left as it is", s, file.Version)
	case err != nil || file.Version != formatVersion:
		return nil, errDamaged
	}
	return file.Names, nil
}

// add joins visits to the file, and returns what the file then holds.
func (s store) add(visits table, now time.Time) (table, error) {
	unlock, err := s.lock()
	if err != nil {
		return nil, err
	}
	defer unlock()
	old, err := s.read()
	if errors.Is(err, errDamaged) {
		err = os.Rename(string(s), string(s)+".damaged")
	}
	if err != nil {
		return nil, err
	}
	sum := join(now, old, visits)
	var data bytes.Buffer
	encoder := json.NewEncoder(&data)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", " ")
	if err := encoder.Encode(stored{formatVersion, sum}); err != nil {
		return nil, err
	}
	return sum, atomic.WriteFile(string(s), &data)
}

// lock makes a folder, which succeeds for one process only, on any file system.
func (s store) lock() (unlock func(), err error) {
	if err := os.MkdirAll(filepath.Dir(string(s)), 0o755); err != nil {
		return nil, err
	}
	name := string(s) + ".lock"
	if info, err := os.Stat(name); err == nil && time.Since(info.ModTime()).Abs() > staleLock {
		_ = os.Remove(name) // Mkdir reports it if it stays
	}
	if err = os.Mkdir(name, 0o700); errors.Is(err, fs.ErrExist) {
		err = errLocked
	}
	return func() { _ = os.Remove(name) }, err
}
