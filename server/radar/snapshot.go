// Package radar fetches Cloudflare Radar's figures, checks them, and keeps the
// newest good copy of each. Package page draws them.
package radar

import (
	"bytes"
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"strings"
	"time"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"darban/robotswasm/msg"
	"darban/web"
)

const (
	// formatVersion is the version of snapshots and of the status file.
	formatVersion = 1
	// maxBytes bounds a snapshot and a reply. A full snapshot is a twentieth of it.
	maxBytes = 4 << 20
)

// Path is where a site serves its snapshot, below its base.
const Path = "api/radar.json"

// The terms on which the figures may be shown.
const (
	SourceURL  = "https://radar.cloudflare.com/"
	LicenceURL = "https://creativecommons.org/licenses/by-nc/4.0/"
)

// Snapshot holds figures by key. It is never changed, only replaced.
type Snapshot map[string]*Figure

// document is a snapshot as it is stored and served. The credit travels with it.
type document struct {
	Version    int      `json:"version"`
	Source     string   `json:"source"`
	SourceURL  string   `json:"source_url"`
	Licence    string   `json:"licence"`
	LicenceURL string   `json:"licence_url"`
	Figures    Snapshot `json:"figures"`
}

// Embedded returns the snapshot that is built into the binary.
func Embedded() Snapshot {
	snapshot, err := decode(strings.NewReader(web.RadarSnapshot))
	if err != nil {
		panic(fmt.Sprintf("the embedded Radar snapshot: %#v", err))
	}
	return snapshot
}

// Encode returns the snapshot in the form that Read takes.
func (s Snapshot) Encode() ([]byte, error) {
	return json.Marshal(document{formatVersion, "Cloudflare Radar", SourceURL, "CC BY-NC 4.0", LicenceURL, s})
}

// Read reads a snapshot, and refuses all of it if any figure is unsound.
func Read(r io.Reader) (Snapshot, error) {
	snapshot, err := decode(r)
	if err != nil {
		return nil, err
	}
	// Newer data wins, so a date in the future would never be replaced.
	limit := time.Now().Add(clockSlack)
	for key, figure := range snapshot {
		if figure.asOf().After(limit) || figure.Fetched.After(limit) {
			return nil, msg.New("radar.from-future", msg.Code("figure", key))
		}
	}
	return snapshot, nil
}

func decode(r io.Reader) (Snapshot, error) {
	// Notepad and PowerShell add a byte order mark, or save as UTF-16.
	data, err := readBounded(transform.NewReader(r, unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	var doc document
	err = json.Unmarshal(data, &doc)
	switch {
	case doc.Version > formatVersion:
		return nil, msg.New("radar.newer-format", msg.Number("version", doc.Version))
	case err != nil && bytes.HasPrefix(bytes.TrimSpace(data), []byte("{")):
		return nil, msg.New("radar.damaged", msg.Code("cause", err.Error()))
	case doc.Version != formatVersion:
		return nil, msg.New("radar.not-snapshot")
	}
	return doc.Figures.checked()
}

// checked returns the figures that this version knows, if all of them are sound.
func (s Snapshot) checked() (Snapshot, error) {
	known := Snapshot{}
	for _, c := range calls() {
		if figure := s[c.key]; figure != nil {
			if err := figure.check(c.kind); err != nil {
				return nil, msg.New("radar.damaged", msg.Code("cause", c.key+": "+err.Error()))
			}
			known[c.key] = figure
		}
	}
	if len(known) == 0 {
		return nil, msg.New("radar.not-snapshot")
	}
	return known, nil
}

func readBounded(r io.Reader) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(r, maxBytes+1))
	if len(data) > maxBytes {
		return nil, msg.New("radar.too-large", msg.Count("mib", maxBytes>>20))
	}
	return data, err
}

// Span returns the dates of the oldest and the newest figure.
func (s Snapshot) Span() (oldest, newest time.Time) {
	for _, figure := range s {
		at := figure.asOf()
		if oldest.IsZero() || at.Before(oldest) {
			oldest = at
		}
		if at.After(newest) {
			newest = at
		}
	}
	return oldest, newest
}

// merge returns the newer of each figure, and how many of them came from other.
func (s Snapshot) merge(other Snapshot) (merged Snapshot, taken int) {
	merged = maps.Clone(s)
	for key, figure := range other {
		if figure.newerThan(merged[key]) {
			merged[key] = figure
			taken++
		}
	}
	return merged, taken
}
