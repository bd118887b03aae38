// Package release prepares what a release ships: the embedded Radar snapshot
// and the archives.
package release

import (
	"bytes"
	"context"
	"fmt"
	"time"

	"github.com/natefinch/atomic"

	"darban/robotswasm/msg"
	"darban/server/radar"
)

const maxAgeDays = 30

// Snapshot replaces a file with fresh figures. Any failure leaves it as it was.
func Snapshot(ctx context.Context, file, radarURL, token string) error {
	if token == "" {
		return msg.New("radar.no-token")
	}
	client, err := radar.NewClient(radarURL, token)
	if err != nil {
		return err
	}
	round := client.FetchAll(ctx)
	if round.Fault != nil {
		return round.Fault.Message()
	}
	data, err := round.Figures.Encode()
	if err != nil {
		return err
	}
	return atomic.WriteFile(file, bytes.NewReader(append(data, '\n')))
}

// AgeWarning returns a warning if any figure is over 30 days old, and else "".
func AgeWarning(snapshot radar.Snapshot, now time.Time) string {
	oldest, _ := snapshot.Span()
	if !now.After(oldest.AddDate(0, 0, maxAgeDays)) {
		return ""
	}
	return fmt.Sprintf(`warning: the embedded Radar snapshot is over %d days old: its oldest figure is of %s. Run "make snapshot".`,
		maxAgeDays, oldest.Format(time.DateOnly))
}
