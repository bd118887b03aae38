package cli

import (
	"os"
	"path/filepath"
	"runtime"
)

// dataFlag is the --data of serve, radar and export.
type dataFlag struct {
	Data string `env:"DARBAN_DATA" placeholder:"DIR" help:"Folder for Radar snapshots and the trap's log. Default: darban in the user's data folder, such as ~/.local/share/darban."`
}

// dataDir returns the data folder, which need not exist: whoever writes there
// creates it. It is empty for an account with no home folder and no --data.
func (f dataFlag) dataDir() string {
	if f.Data != "" {
		return f.Data
	}
	parent, err := userDataDir()
	if err != nil {
		return ""
	}
	return filepath.Join(parent, "darban")
}

// userDataDir follows the XDG Base Directory Specification. macOS and Windows
// keep data beside settings.
func userDataDir() (string, error) {
	if runtime.GOOS == "darwin" || runtime.GOOS == "windows" {
		return os.UserConfigDir()
	}
	if dir := os.Getenv("XDG_DATA_HOME"); filepath.IsAbs(dir) {
		return dir, nil
	}
	home, err := os.UserHomeDir()
	return filepath.Join(home, ".local", "share"), err
}
