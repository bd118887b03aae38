//go:build !js

package bench

import (
	"bufio"
	"fmt"
	"io"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"
	"time"
)

// serving starts "darban serve" on a free port and returns its address.
func serving(b *testing.B, data string) (*exec.Cmd, string) {
	line := darban(b, "serve", "--listen", "127.0.0.1:0", "--data", data)
	cmd := exec.CommandContext(b.Context(), line[0], line[1:]...)
	cmd.Env = []string{} // no Radar token
	stderr, err := cmd.StderrPipe()
	must(b, err)
	must(b, cmd.Start())
	first, err := bufio.NewReader(stderr).ReadString('\n')
	must(b, err)
	return cmd, regexp.MustCompile(`http://[0-9.:]+/`).FindString(first)
}

func getAs(b *testing.B, url, userAgent string) string {
	request, err := http.NewRequest(http.MethodGet, url, nil)
	must(b, err)
	request.Header.Set("User-Agent", userAgent)
	response, err := http.DefaultClient.Do(request)
	must(b, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(b, err)
	return string(body)
}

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
