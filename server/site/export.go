package site

import (
	"encoding/json"
	"errors"
	"io"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"darban/internal/pack"
	"darban/robotswasm/msg"
	"darban/web"
)

const (
	// ledgerFile records what an export wrote, so that the next one can tell
	// its own files from the owner's.
	ledgerFile    = ".darban-export.json"
	ledgerVersion = 1
	// partFile holds each file until it is whole.
	partFile = ".darban-export.part"
)

// ledger gives the hashes that each exported file may have. A file has two
// while an export is replacing it, so that an interrupted one can be run again.
type ledger struct {
	Version int                 `json:"version"`
	Files   map[string][]string `json:"files"`
}

// Export writes the site into dir as static files, and returns how many. It
// refuses a folder that holds any file which it did not write.
func (s *Site) Export(dir string) (int, error) {
	files, err := s.exportFiles()
	if err != nil {
		return 0, err
	}
	if err := os.MkdirAll(dir, 0o755); err != nil {
		return 0, err
	}
	root, err := os.OpenRoot(dir)
	if err != nil {
		return 0, err
	}
	defer root.Close()
	old, err := earlierExport(root.FS())
	if err != nil {
		return 0, err
	}
	return len(files), replaceExport(root, old, files)
}

// exportFiles returns every file of the site by its name in the folder.
func (s *Site) exportFiles() (map[string][]byte, error) {
	files := map[string][]byte{}
	for _, p := range s.Paths() {
		data, err := s.Content(p)
		if err != nil {
			return nil, err
		}
		files[s.files[p].name] = data
	}
	for _, asset := range s.assets {
		name, data, err := exportAsset(asset)
		if err != nil {
			return nil, err
		}
		files[assetDir+name] = data
	}
	return files, nil
}

// exportAsset unpacks an asset, unless it is wasm: the page unpacks that itself.
func exportAsset(asset web.Asset) (name string, data []byte, err error) {
	name, encoding := asset.File, ""
	if path.Ext(name) == ".wasm" {
		name, encoding = name+".gz", "gzip"
	}
	content, size := asset.Open(encoding)
	data = make([]byte, size)
	_, err = io.ReadFull(content, data)
	return name, data, err
}

// earlierExport returns the hash of each file in the folder, or an error if one
// of them is not as an export left it.
func earlierExport(folder fs.FS) (map[string]string, error) {
	var known ledger
	if data, err := fs.ReadFile(folder, ledgerFile); !errors.Is(err, fs.ErrNotExist) {
		if err != nil {
			return nil, err
		}
		if json.Unmarshal(data, &known) != nil || known.Version != ledgerVersion {
			return nil, msg.New("server.export-foreign", msg.Code("file", ledgerFile))
		}
	}
	found := map[string]string{}
	return found, fs.WalkDir(folder, ".", func(name string, entry fs.DirEntry, err error) error {
		regular := err == nil && entry.Type().IsRegular()
		switch {
		case err != nil, entry.IsDir(), regular && (name == ledgerFile || name == partFile):
			return err
		case !regular || known.Files[name] == nil:
			return msg.New("server.export-foreign", msg.Code("file", name))
		}
		data, err := fs.ReadFile(folder, name)
		if found[name] = pack.Hash(data); err == nil && !slices.Contains(known.Files[name], found[name]) {
			return msg.New("server.export-changed", msg.Code("file", name))
		}
		return err
	})
}

// replaceExport keeps a folder that is being served whole throughout: assets
// come before the pages that name them, and old files go last.
func replaceExport(root *os.Root, old map[string]string, files map[string][]byte) error {
	final, both := map[string][]string{}, map[string][]string{}
	for name, data := range files {
		final[name] = []string{pack.Hash(data)}
	}
	maps.Copy(both, final)
	for name, hash := range old {
		both[name] = append([]string{hash}, both[name]...)
	}
	if err := writeLedger(root, both); err != nil {
		return err
	}
	for _, assets := range []bool{true, false} {
		for _, name := range slices.Sorted(maps.Keys(files)) {
			if strings.HasPrefix(name, assetDir) != assets || old[name] == final[name][0] {
				continue
			}
			if err := writeWhole(root, name, files[name]); err != nil {
				return err
			}
		}
	}
	for name := range old {
		if final[name] != nil {
			continue
		}
		if err := root.Remove(name); err != nil {
			return err
		}
		_ = root.Remove(path.Dir(name)) // it stays unless it is now empty
	}
	return writeLedger(root, final)
}

func writeLedger(root *os.Root, files map[string][]string) error {
	data, err := json.Marshal(ledger{ledgerVersion, files})
	if err != nil {
		return err
	}
	return writeWhole(root, ledgerFile, data)
}

func writeWhole(root *os.Root, name string, data []byte) error {
	if err := root.MkdirAll(path.Dir(name), 0o755); err != nil {
		return err
	}
	if err := root.WriteFile(partFile, data, 0o644); err != nil {
		return err
	}
	return root.Rename(partFile, name)
}
