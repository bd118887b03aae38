package cli

import (
	"os"
	"os/signal"
	"path/filepath"
	"strings"
	"syscall"

	"github.com/natefinch/atomic"

	"darban/robotswasm/msg"
)

// exitInterrupted is the status that a shell gives a command ended by Ctrl-C.
const exitInterrupted = 130

// replaceFile is --write: it puts content in place of the named file in one
// step. The file keeps its mode and owner, and a symbolic link to it stays a link.
func replaceFile(name, content string) error {
	if name == "-" || isRemote(name) {
		return about(name, msg.New("cli.not-writable"))
	}
	target, err := filepath.EvalSymlinks(name)
	if err != nil {
		return about(name, err)
	}
	info, err := os.Stat(target)
	if err != nil || !info.Mode().IsRegular() {
		return about(name, msg.New("cli.not-writable"))
	}
	// A rename would replace even a file that its owner has made read-only.
	probe, err := os.OpenFile(target, os.O_WRONLY, 0)
	if err != nil {
		return about(name, err)
	}
	_ = probe.Close()
	defer holdInterrupts()()
	if err := atomic.WriteFile(target, strings.NewReader(content)); err != nil {
		return about(name, msg.New("cli.not-replaced", msg.List("cause", causeOf(err))))
	}
	keepOwner(target, info)
	return nil
}

// holdInterrupts puts Ctrl-C off until release, so that it leaves no temporary
// file in a folder that is served to the world.
func holdInterrupts() (release func()) {
	held := make(chan os.Signal, 1)
	signal.Notify(held, os.Interrupt, syscall.SIGTERM)
	return func() {
		if signal.Stop(held); len(held) > 0 {
			os.Exit(exitInterrupted)
		}
	}
}
