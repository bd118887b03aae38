//go:build !js

package bench

import (
	"bufio"
	"io"
	"net/http"
	"os"
	"os/exec"
	"regexp"
	"slices"
	"sync"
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

// BenchmarkServerStart times a new process up to the end of its first page.
func BenchmarkServerStart(b *testing.B) {
	took := fastest(func() {
		cmd, site := serving(b, b.TempDir())
		getAs(b, site+"fa/", "reader")
		must(b, cmd.Process.Kill())
		_ = cmd.Wait() // it was killed
	})
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took.Seconds()*1000, "ms")
}

// BenchmarkServerLoad asks for a page over 200 connections, each as fast as it is
// answered, for three seconds. The clients share the machine with the server.
func BenchmarkServerLoad(b *testing.B) {
	for name, path := range map[string]string{"tester": "fa/", "chapter": "fa/guide/matching/", "radar": "fa/radar/"} {
		b.Run(name, func(b *testing.B) {
			const connections, duration = 200, 3 * time.Second
			cmd, site := serving(b, b.TempDir())
			times := make([][]time.Duration, connections)
			var clients sync.WaitGroup
			end := time.Now().Add(duration)
			for i := range times {
				clients.Go(func() { times[i] = askUntil(b, site+path, end) })
			}
			clients.Wait()
			all := slices.Concat(times...)
			slices.Sort(all)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(float64(len(all))/duration.Seconds(), "requests/s")
			b.ReportMetric(all[len(all)*99/100].Seconds()*1000, "p99-ms")
			b.ReportMetric(peakMB(cmd.Process.Pid), "MB")
			must(b, cmd.Process.Signal(os.Interrupt))
			must(b, cmd.Wait())
		})
	}
}

// askUntil fetches a page over one connection, again and again, and returns each time taken.
func askUntil(b *testing.B, url string, end time.Time) (times []time.Duration) {
	client := &http.Client{Transport: &http.Transport{}}
	defer client.CloseIdleConnections()
	request, _ := http.NewRequest(http.MethodGet, url, nil) // the server gave the address
	request.Header.Set("Accept-Encoding", "gzip, br")
	for began := time.Now(); began.Before(end); began = time.Now() {
		response, err := client.Do(request)
		if err == nil {
			_, err = io.Copy(io.Discard, response.Body)
			response.Body.Close()
		}
		if err != nil || response.StatusCode != http.StatusOK {
			b.Errorf("%s: %v", url, err)
			break
		}
		times = append(times, time.Since(began))
	}
	return times
}
