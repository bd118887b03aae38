package radar_test

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
	"testing"
	"time"

	"darban/server/radar"
	"darban/server/radar/radartest"
)

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func encode(t testing.TB, snapshot radar.Snapshot) string {
	t.Helper()
	data, err := snapshot.Encode()
	must(t, err)
	return string(data)
}

func TestNewerDataWinsFigureByFigure(t *testing.T) {
	embedded, data := radar.Embedded(), t.TempDir()
	older, newer := *embedded[radar.Crawlers], *embedded[radar.Purposes]
	older.Start, older.End = older.Start.Add(-day), older.End.Add(-day)
	newer.Fetched = time.Now().UTC()
	taken, err := radartest.Open(t, data).Import(radar.Snapshot{radar.Crawlers: &older, radar.Purposes: &newer})
	embedded[radar.Purposes] = &newer
	if taken != 1 || err != nil || encode(t, radartest.Open(t, data).State().Snapshot) != encode(t, embedded) {
		t.Errorf("%d figures were taken, or the wrong ones: %v", taken, err)
	}
}

func TestDamagedFilesAreSkippedAndReportedOnce(t *testing.T) {
	data := radartest.Stale(t)
	good := encode(t, radartest.Open(t, data).State().Snapshot)
	damaged := map[string]string{
		"snapshot-29990101T000001.000Z-a.json": "",
		"snapshot-29990101T000002.000Z-a.json": good[:len(good)/2],
		"snapshot-29990101T000003.000Z-a.json": "\x00\x00\x00\x00",
		"snapshot-29990101T000004.000Z-a.json": `{"version":2}`,
		"snapshot-29990101T000005.000Z-a.json": `{"version":1,"figures":{"crawlers":{}}}`,
		"status.json":                          `{"version":1,"attempted":"2020-01-01T00:00:00Z","fault":{"cause":"?"}}`,
	}
	for name, content := range damaged {
		must(t, os.WriteFile(filepath.Join(data, "radar", name), []byte(content), 0o600))
	}
	var told []string
	store := radar.Open(data, func(path string, _ error) { told = append(told, filepath.Base(path)) })
	store.State()
	if state := store.State(); encode(t, state.Snapshot) != good || state.Fault() != nil {
		t.Errorf("the good snapshot is not served, or there is a fault: %+v", state.Fault())
	}
	slices.Sort(told)
	if skipped, _ := store.Trouble(); len(told) != len(damaged) || !slices.Equal(told, skipped) {
		t.Errorf("told of %q, and lists %q", told, skipped)
	}
}

func TestUnsavedFiguresAreServedAndSavedLater(t *testing.T) {
	// A file in the folder's place refuses every write, even root's.
	data := filepath.Join(t.TempDir(), "data")
	must(t, os.WriteFile(data, nil, 0o600))
	store, round := radartest.Open(t, data), radartest.Start(t).Fetch(t)
	err := store.Record(round)
	if _, unsaved := store.Trouble(); err == nil || !unsaved || encode(t, store.State().Snapshot) != encode(t, round.Figures) {
		t.Fatalf("the figures are not served, or the failure is hidden: %v", err)
	}
	must(t, os.Remove(data))
	must(t, store.Record(radar.Round{Fault: &radar.Fault{Cause: radar.Unreachable}}))
	if encode(t, radartest.Open(t, data).State().Snapshot) != encode(t, round.Figures) {
		t.Error("the figures were not saved once the folder was mended")
	}
}

func TestWritersSharingAFolderLoseNothing(t *testing.T) {
	data, figures := t.TempDir(), radartest.Start(t).Fetch(t).Figures
	reader := radartest.Open(t, data)
	var writers sync.WaitGroup
	for key, figure := range figures {
		store := radartest.Open(t, data)
		writers.Go(func() {
			if _, err := store.Import(radar.Snapshot{key: figure}); err != nil {
				t.Error(err)
			}
			reader.State()
		})
	}
	writers.Wait()
	for name, store := range map[string]*radar.Store{"running": reader, "new": radartest.Open(t, data)} {
		if encode(t, store.State().Snapshot) != encode(t, figures) {
			t.Errorf("a %s reader lacks some of the figures", name)
		}
	}
}

func TestAFileNamedInTheFutureHidesNothing(t *testing.T) {
	data := radartest.Stale(t)
	want := encode(t, radartest.Open(t, data).State().Snapshot)
	must(t, os.WriteFile(filepath.Join(data, "radar", "snapshot-29990101T000000.000Z-a.json"), []byte(encode(t, radar.Embedded())), 0o600))
	if encode(t, radartest.Open(t, data).State().Snapshot) != want {
		t.Error("the newer figures are not served")
	}
}

func TestAnImportEndsTheNoticeOfAnOutage(t *testing.T) {
	store := radartest.Open(t, "")
	must(t, store.Record(radar.Round{Fault: &radar.Fault{Cause: radar.Unreachable}}))
	before, figures := store.State(), radartest.Start(t).Fetch(t).Figures
	figures[radar.Crawlers].Fetched = before.Status.Attempted.Add(time.Second)
	_, err := store.Import(figures)
	if after := store.State(); err != nil || before.Fault() == nil || after.Fault() != nil || after.Revision == before.Revision {
		t.Errorf("%+v, then %+v: %v", before.Fault(), after.Fault(), err)
	}
}

// BenchmarkOpen reads a data folder that holds 30 days of snapshots.
func BenchmarkOpen(b *testing.B) {
	data := radartest.Stale(b)
	snapshot, err := os.ReadFile(snapshotsIn(data)[0])
	must(b, err)
	for i := range 120 {
		name := time.Now().Add(-time.Duration(i)*6*time.Hour).UTC().Format("snapshot-20060102T150405.000Z") + "-a.json"
		must(b, os.WriteFile(filepath.Join(data, "radar", name), snapshot, 0o600))
	}
	b.ReportAllocs()
	for b.Loop() {
		radartest.Open(b, data).State()
	}
}
