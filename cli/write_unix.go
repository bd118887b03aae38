//go:build unix

package cli

import (
	"io/fs"
	"os"
	"syscall"
)

// keepOwner gives a replaced file its old group and owner, as far as the user
// may: after "sudo darban", the site must still be able to read and edit it.
func keepOwner(name string, old fs.FileInfo) {
	if was, ok := old.Sys().(*syscall.Stat_t); ok {
		_ = os.Chown(name, -1, int(was.Gid))
		_ = os.Chown(name, int(was.Uid), -1)
	}
}
