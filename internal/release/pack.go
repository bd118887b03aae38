package release

import (
	"archive/tar"
	"archive/zip"
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
)

// Pack replaces each folder in dir with an archive of its files, zip for Windows
// and tar.gz for the rest. It lists them in SHA256SUMS, as sha256sum would.
func Pack(dir string) error {
	entries, err := os.ReadDir(dir)
	if err != nil {
		return err
	}
	var sums bytes.Buffer
	for _, entry := range entries {
		if !entry.IsDir() {
			continue
		}
		name, write := entry.Name()+".tar.gz", writeTar
		if strings.Contains(entry.Name(), "-windows-") {
			name, write = entry.Name()+".zip", writeZip
		}
		var archive bytes.Buffer
		folder := filepath.Join(dir, entry.Name())
		if err := write(&archive, os.DirFS(folder)); err != nil {
			return err
		}
		if err := errors.Join(os.WriteFile(filepath.Join(dir, name), archive.Bytes(), 0o644), os.RemoveAll(folder)); err != nil {
			return err
		}
		fmt.Fprintf(&sums, "%x  %s\n", sha256.Sum256(archive.Bytes()), name)
	}
	return os.WriteFile(filepath.Join(dir, "SHA256SUMS"), sums.Bytes(), 0o644)
}

func writeZip(out *bytes.Buffer, files fs.FS) error {
	w := zip.NewWriter(out)
	return errors.Join(w.AddFS(files), w.Close())
}

// writeTar does not use AddFS, which records the builder's account: unpacked by
// root, the binary would belong to whoever has that number on the server.
func writeTar(out *bytes.Buffer, files fs.FS) error {
	packed := gzip.NewWriter(out)
	w := tar.NewWriter(packed)
	err := fs.WalkDir(files, ".", func(name string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() {
			return err
		}
		info, statErr := entry.Info()
		data, err := fs.ReadFile(files, name)
		if err := errors.Join(statErr, err); err != nil {
			return err
		}
		header := &tar.Header{Name: name, Size: int64(len(data)), Mode: 0o644, ModTime: info.ModTime()}
		if name == "darban" {
			header.Mode = 0o755
		}
		if err := w.WriteHeader(header); err != nil {
			return err
		}
		_, err = w.Write(data)
		return err
	})
	return errors.Join(err, w.Close(), packed.Close())
}
