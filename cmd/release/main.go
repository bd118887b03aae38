// Command release does the steps of "make snapshot" and "make dist" that would
// otherwise need tools beside Go and make.
package main

import (
	"context"
	"fmt"
	"os"
	"time"

	"github.com/alecthomas/kong"

	"darban/i18n"
	"darban/internal/release"
	"darban/server/radar"
	"darban/web/messages"
)

type snapshotCmd struct {
	File     string `arg:""`
	RadarURL string `env:"DARBAN_RADAR_URL"`
}

func (c *snapshotCmd) Run() error {
	return release.Snapshot(context.Background(), c.File, c.RadarURL, radar.Token())
}

type ageCmd struct{}

func (ageCmd) Run() error {
	if warning := release.AgeWarning(radar.Embedded(), time.Now()); warning != "" {
		fmt.Fprintln(os.Stderr, warning)
	}
	return nil
}

type packCmd struct {
	Dir string `arg:""`
}

func (c *packCmd) Run() error { return release.Pack(c.Dir) }

func main() {
	var line struct {
		Snapshot snapshotCmd `cmd:"" help:"Replace a snapshot file from the Radar API."`
		Age      ageCmd      `cmd:"" help:"Warn if the embedded snapshot is old."`
		Pack     packCmd     `cmd:"" help:"Turn each folder of a folder into an archive, and list the checksums."`
	}
	if err := kong.Parse(&line).Run(); err != nil {
		fmt.Fprintln(os.Stderr, "release:", messages.Printer(i18n.English).Text(i18n.MessageOf(err)))
		os.Exit(1)
	}
}
