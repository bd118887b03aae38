package release_test

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"fmt"
	"io/fs"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"darban/internal/release"
	"darban/server/radar"
	"darban/server/radar/radartest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func read(t *testing.T, path ...string) []byte {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(path...))
	must(t, err)
	return data
}

func TestSnapshotIsReplacedWholeOrNotAtAll(t *testing.T) {
	api, file := radartest.Start(t), filepath.Join(t.TempDir(), "snapshot.json")
	must(t, release.Snapshot(t.Context(), file, api.URL, radartest.Token))
	written := read(t, file)
	if snapshot, err := radar.Read(bytes.NewReader(written)); len(snapshot) != radartest.Figures {
		t.Fatalf("%d figures: %v", len(snapshot), err)
	}
	api.Answer("location=YE", radartest.Reply(http.StatusForbidden, ""))
	if err := release.Snapshot(t.Context(), file, api.URL, radartest.Token); err == nil || !bytes.Equal(read(t, file), written) {
		t.Errorf("a partial refresh was taken: %v", err)
	}
}

func TestAgeWarningComesAfterThirtyDays(t *testing.T) {
	end := time.Date(2026, 6, 1, 0, 0, 0, 0, time.UTC)
	snapshot, limit := radar.Snapshot{radar.Blocked: {End: end}, radar.Crawlers: {End: end.AddDate(0, 0, 29)}}, end.AddDate(0, 0, 30)
	if at, after := release.AgeWarning(snapshot, limit), release.AgeWarning(snapshot, limit.Add(time.Second)); at != "" || !strings.Contains(after, "2026-06-01") {
		t.Errorf("got %q, then %q", at, after)
	}
}

func TestPackMakesArchivesWithChecksums(t *testing.T) {
	dir := t.TempDir()
	must(t, os.CopyFS(dir, fstest.MapFS{"d-linux-arm64/darban": {Data: []byte("elf")}, "d-windows-amd64/darban.exe": {Data: []byte("exe")}}))
	must(t, release.Pack(dir))
	linux, windows := read(t, dir, "d-linux-arm64.tar.gz"), read(t, dir, "d-windows-amd64.zip")
	want := fmt.Sprintf("%x  d-linux-arm64.tar.gz\n%x  d-windows-amd64.zip\n", sha256.Sum256(linux), sha256.Sum256(windows))
	if got := string(read(t, dir, "SHA256SUMS")); got != want {
		t.Errorf("got the sums %q", got)
	}
	unpacked, err := gzip.NewReader(bytes.NewReader(linux))
	must(t, err)
	if h, err := tar.NewReader(unpacked).Next(); err != nil || h.Name != "darban" || h.Mode != 0o755 || h.Size != 3 {
		t.Errorf("got %+v, %v", h, err)
	}
	zipped, err := zip.NewReader(bytes.NewReader(windows), int64(len(windows)))
	must(t, err)
	if got, err := fs.ReadFile(zipped, "darban.exe"); string(got) != "exe" {
		t.Errorf("got %q, %v", got, err)
	}
}
