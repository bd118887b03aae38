//go:build !js

package bench

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"darban/internal/corpus"
)

// darban returns the command line that runs the built binary.
func darban(b *testing.B, args ...string) []string {
	return append([]string{filepath.Join(corpus.Root(b), "bin", "darban")}, args...)
}

// start begins a command, with its results going to the null device.
func start(b *testing.B, line []string) (wait func(), pid int) {
	cmd, problems := exec.Command(line[0], line[1:]...), new(bytes.Buffer)
	cmd.Stderr = problems
	must(b, cmd.Start())
	return func() {
		// Status 1 is an answer, such as "blocked".
		if err := cmd.Wait(); err != nil && cmd.ProcessState.ExitCode() != 1 {
			b.Errorf("%v: %v\n%.1000s", line, err, problems)
		}
	}, cmd.Process.Pid
}

// timeCommand returns a command's time from start to exit.
func timeCommand(b *testing.B, line []string) time.Duration {
	return fastest(func() {
		wait, _ := start(b, line)
		wait()
	})
}

// peakMB returns the most memory that a running process has held, or 0 where
// the system does not tell. The figure of wait(2) would include this process's own.
func peakMB(pid int) float64 {
	status, _ := os.ReadFile(fmt.Sprintf("/proc/%d/status", pid))
	_, line, _ := bytes.Cut(status, []byte("VmHWM:"))
	var kB float64
	_, _ = fmt.Sscan(string(line), &kB)
	return kB / 1000
}

// reportCommand gives a command's time and, from one more run, its peak memory.
func reportCommand(b *testing.B, line []string) time.Duration {
	took := timeCommand(b, line)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(took.Seconds()*1000, "ms")

	wait, pid := start(b, line)
	var peak float64
	for now := peakMB(pid); now > 0; now = peakMB(pid) {
		peak = now
		time.Sleep(200 * time.Microsecond)
	}
	wait()
	b.ReportMetric(peak, "MB")
	return took
}

// reportPeer gives a peer's time for the same job, and the ratio.
func reportPeer(b *testing.B, ours time.Duration, name string, line []string) {
	if _, err := exec.LookPath(line[0]); err != nil {
		b.Logf("%s is not installed, so Darban runs alone", line[0])
		return
	}
	theirs := timeCommand(b, line)
	b.ReportMetric(theirs.Seconds()*1000, name+"-ms")
	b.ReportMetric(float64(theirs)/float64(ours), "times-faster")
}

// repeated writes data to a file, a number of times over, and returns its path.
func repeated(b *testing.B, data []byte, times int) string {
	file, err := os.Create(filepath.Join(b.TempDir(), "input"))
	must(b, err)
	for range times {
		_, err := file.Write(data)
		must(b, err)
	}
	must(b, file.Close())
	return file.Name()
}
