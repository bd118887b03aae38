// Package corpus gives tests the outside sets, which are not part of the
// repository. They are read from $DARBAN_CORPUS, or else from a folder named
// "shared" beside the checkout. A test that needs a missing one is skipped.
package corpus

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"encoding/json"
	"errors"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// Root returns the root of the checkout.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	check(t, err)
	for {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
		if dir == filepath.Dir(dir) {
			t.Fatal("no go.mod above the working folder")
		}
		dir = filepath.Dir(dir)
	}
}

// Path returns where the named file or folder is.
func Path(t testing.TB, name string) string {
	t.Helper()
	dir := os.Getenv("DARBAN_CORPUS")
	if dir == "" {
		dir = filepath.Join(Root(t), "..", "shared")
	}
	path := filepath.Join(dir, name)
	if _, err := os.Stat(path); err != nil {
		t.Skipf("the outside set %s is missing; set DARBAN_CORPUS to its folder", name)
	}
	return path
}

// Read returns the named file, decompressed if its name ends in .gz.
func Read(t testing.TB, name string) []byte {
	t.Helper()
	data, err := os.ReadFile(Path(t, name))
	check(t, err)
	if strings.HasSuffix(name, ".gz") {
		r, err := gzip.NewReader(bytes.NewReader(data))
		check(t, err)
		data, err = io.ReadAll(r)
		check(t, err)
	}
	return data
}

// Lines returns the lines of the named file.
func Lines(t testing.TB, name string) []string {
	t.Helper()
	return strings.Split(strings.TrimSuffix(string(Read(t, name)), "\n"), "\n")
}

// Case is one line of a .jsonl set. Each set fills only some of the fields.
type Case struct {
	Name, Robots, Agent, URL, Dialect, Tells string

	RobotsBase64 []byte `json:"robots_base64"`
	Allowed      bool
	Line         int
	// Cases holds [agent, URL, blocking line or 0].
	Cases [][3]any
}

// Cases returns the cases of a .jsonl set, with each file's bytes in Robots.
func Cases(t testing.TB, name string) []Case {
	t.Helper()
	lines := Lines(t, name)
	cases := make([]Case, len(lines))
	for i, line := range lines {
		check(t, json.Unmarshal([]byte(line), &cases[i]))
		cases[i].Robots += string(cases[i].RobotsBase64)
	}
	return cases
}

// RealSites returns the robots.txt files of real sites, by file name.
func RealSites(t testing.TB) map[string]string {
	t.Helper()
	files := map[string]string{}
	archive := tar.NewReader(bytes.NewReader(Read(t, "conformance/real-sites.tar.gz")))
	for {
		header, err := archive.Next()
		if errors.Is(err, io.EOF) {
			return files
		}
		check(t, err)
		data, err := io.ReadAll(archive)
		check(t, err)
		files[header.Name] = string(data)
	}
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
