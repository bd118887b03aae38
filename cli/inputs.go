package cli

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/urllist"
)

// inputs reads a command's lists or logs, and reports their problems and its progress.
type inputs struct {
	input.Problems
	names    []string
	seen     map[string]bool
	progress *progress
}

// newInputs replaces each folder among names by the files below it. Before
// anything goes to standard error, settle waits for the results so far.
func (s *session) newInputs(names []string, settle func()) *inputs {
	in := &inputs{seen: map[string]bool{}, progress: s.newProgress(settle)}
	in.Report = func(m msg.Message) {
		settle()
		in.progress.clear()
		s.fail(withFlag(m))
	}
	for _, name := range names {
		for _, file := range in.filesIn(name) {
			in.add(file)
		}
	}
	return in
}

// settled is the settle of a command that writes its results as it reads.
func settled() {}

// add appends to names, unless the input is there already.
func (in *inputs) add(name string) {
	if path, _ := filepath.Abs(name); !in.seen[path] {
		in.seen[path] = true
		in.names = append(in.names, name)
		in.progress.expect(sizeOf(name))
	}
}

func (in *inputs) filesIn(name string) (files []string) {
	if info, err := os.Stat(name); err != nil || !info.IsDir() {
		return []string{name}
	}
	// Results that are being written into the folder are no input.
	output, _ := os.Stdout.Stat()
	_ = fs.WalkDir(os.DirFS(name), ".", func(below string, entry fs.DirEntry, err error) error {
		path := filepath.Join(name, below)
		switch {
		case err != nil:
			in.Add(about(path, err))
		case below == ".":
		case urllist.Ignored(entry.Name()) && entry.IsDir():
			return fs.SkipDir
		case !urllist.Ignored(entry.Name()):
			if info, err := os.Stat(path); err != nil || info.Mode().IsRegular() && !os.SameFile(info, output) {
				files = append(files, path)
			}
		}
		return nil
	})
	if len(files) == 0 {
		in.File(name, msg.New("cli.empty-folder"))
	}
	return files
}

// sizeOf returns 0 for all but a regular file.
func sizeOf(name string) int64 {
	if info, err := os.Stat(name); err == nil && info.Mode().IsRegular() {
		return info.Size()
	}
	return 0
}

// read passes one input to use, or reports why it cannot be opened.
func (in *inputs) read(name string, open func(string) (io.ReadCloser, error), use func(input.File)) {
	r, err := open(name)
	if err != nil {
		in.Add(err)
		return
	}
	defer r.Close()
	use(input.File{Name: name, Size: sizeOf(name), Reader: in.progress.watch(r)})
}

// withGlobbed moves to the lists those arguments that are files beside one of
// them, for that is where the shell leaves the rest of --urls *.xml.
func withGlobbed(lists, arguments []string) (allLists, others []string) {
	for _, argument := range arguments {
		beside := func(list string) bool { return filepath.Dir(list) == filepath.Dir(argument) }
		if slices.ContainsFunc(lists, beside) {
			if info, err := os.Stat(argument); err == nil && info.Mode().IsRegular() {
				lists = append(lists, argument)
				continue
			}
		}
		others = append(others, argument)
	}
	return lists, others
}

// isListFile reports whether an argument that should be a URL is a list on the
// disk, whose name would be tested as a path and pass.
func isListFile(argument string) bool {
	return slices.Contains([]string{".txt", ".csv", ".tsv", ".xml", ".gz", ".xlsx"}, filepath.Ext(argument)) &&
		filepath.Base(argument) != "robots.txt" && filepath.Dir(argument) != "/" && sizeOf(argument) > 0
}
