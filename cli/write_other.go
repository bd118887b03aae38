//go:build !unix

package cli

import "io/fs"

// keepOwner has nothing to do where a new file takes its rights from its folder.
func keepOwner(string, fs.FileInfo) {}
