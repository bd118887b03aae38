//go:build !js

package bench

import (
	"fmt"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"
	"time"
)

// BenchmarkTrapFlood sends 100,000 visits, each under a new name and with a long
// header, and reads the page as they come.
func BenchmarkTrapFlood(b *testing.B) {
	const visits = 100_000
	data, began := b.TempDir(), time.Now()
	cmd, site := serving(b, data)
	for i := 1; i <= visits; i++ {
		getAs(b, site+"api/trap/", fmt.Sprintf("Bot%s/1.0 (%s)", strconv.FormatInt(int64(i), 36), strings.Repeat(`"`, 1000)))
		if i%1000 == 0 && !strings.Contains(getAs(b, site+"fa/trap/", "reader"), "trap-log") {
			b.Fatalf("the page does not render after %d visits", i)
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(visits/time.Since(began).Seconds(), "visits/s")
	b.ReportMetric(peakMB(cmd.Process.Pid), "MB")
	must(b, cmd.Process.Signal(os.Interrupt))
	must(b, cmd.Wait())
	info, err := os.Stat(filepath.Join(data, "trap", "log.json"))
	must(b, err)
	b.ReportMetric(float64(info.Size())/1e6, "data-MB")
}
