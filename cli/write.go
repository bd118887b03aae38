package cli

import (
	"os"
	"path/filepath"
	"strings"

	"github.com/natefinch/atomic"

	"darban/robotswasm/msg"
)

// replaceFile is --write: it puts content in place of the named file in one
// step. The file keeps its mode, and a symbolic link to it stays a link.
func replaceFile(name, content string) error {
	if name == "-" || strings.Contains(name, "://") {
		return about(name, msg.New("cli.not-writable"))
	}
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return about(name, err)
	}
	if info, err := os.Stat(target); err != nil || !info.Mode().IsRegular() {
		return about(name, msg.New("cli.not-writable"))
	}
	// A rename would replace even a file that its owner has made read-only.
	probe, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return about(name, err)
	}
	_ = probe.Close()
	if err := atomic.WriteFile(target, strings.NewReader(content)); err != nil {
		return about(name, err)
	}
	return nil
}
