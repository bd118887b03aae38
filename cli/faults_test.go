//go:build linux

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"darban/robotswasm"
)

const (
	soundFile   = "User-agent: *\nDisallow: /cart/\n"
	damagedFile = "User-agent: *\nDisallow: /cart/\u200F\n"
)

// folderWith returns a folder that holds only this robots.txt.
func folderWith(t *testing.T, robots string) string {
	t.Helper()
	dir := t.TempDir()
	if err := os.WriteFile(filepath.Join(dir, "robots.txt"), []byte(robots), 0o600); err != nil {
		t.Fatal(err)
	}
	return dir
}

// shell runs a script in dir, and returns all that it printed and its status.
func shell(dir, script string) (string, int) {
	cmd := exec.Command("sh", "-c", script)
	cmd.Dir = dir
	out, _ := cmd.CombinedOutput()
	return string(out), cmd.ProcessState.ExitCode()
}

// onlyFile returns the robots.txt of a folder that must hold nothing else.
func onlyFile(t *testing.T, dir string) string {
	t.Helper()
	if entries := must(os.ReadDir(dir)); len(entries) != 1 {
		t.Errorf("the folder holds %v", entries)
	}
	return string(must(os.ReadFile(filepath.Join(dir, "robots.txt"))))
}

func padded(head string, size int) string { return head + strings.Repeat("#", size-len(head)) }

func TestAFullDiskFailsEveryCommand(t *testing.T) {
	dir := folderWith(t, damagedFile)
	for _, script := range []string{
		"darban check robots.txt /a", "yes /a | darban check robots.txt --urls -", "darban lint robots.txt", "darban lint --fix robots.txt",
		"darban policy robots.txt", "darban diff /dev/null robots.txt", `printf 'url,agent,allowed\n/a,GPTBot,false' | darban test robots.txt -`,
		`echo '::1 - - [21/Mar/2025:00:30:00 +0330] "GET / HTTP/2" 200 1 "-" "GPTBot"' | darban logs robots.txt -`,
	} {
		if out, status := shell(dir, script+" > /dev/full"); status != 2 || strings.Count(out, "no space is left") != 1 {
			t.Errorf("%s: status %d: %s", script, status, out)
		}
	}
}

func TestAClosedPipeEndsAnEndlessListQuietly(t *testing.T) {
	if out, _ := shell(folderWith(t, soundFile), "yes /a 2> /dev/null | darban check robots.txt --urls - | head -n 1"); out != "Allowed for Googlebot: /a\n" {
		t.Error(out)
	}
}

func TestAWriteThatFailsLeavesTheFileAlone(t *testing.T) {
	before := padded(damagedFile, 8000)
	for _, command := range []string{"lint", "policy --block GPTBot"} {
		dir := folderWith(t, before)
		out, status := shell(dir, "ulimit -f 2; darban "+command+" --write robots.txt")
		if status != 2 || !strings.Contains(out, "left as it was") || onlyFile(t, dir) != before {
			t.Errorf("%s: status %d: %s", command, status, out)
		}
	}
}

func TestCtrlCDuringAWriteLeavesOneWholeFile(t *testing.T) {
	before := padded(damagedFile, 4<<20)
	dir, cmd := folderWith(t, before), exec.Command("darban", "lint", "--write", "robots.txt")
	cmd.Dir = dir
	if err := cmd.Start(); err != nil {
		t.Fatal(err)
	}
	ended := make(chan error, 1)
	go func() { ended <- cmd.Wait() }()
	for len(ended) == 0 {
		if len(must(os.ReadDir(dir))) > 1 {
			_ = cmd.Process.Signal(os.Interrupt) // it may have ended
			break
		}
	}
	if err := <-ended; onlyFile(t, dir) != strings.Replace(before, "\u200F", "", 1) {
		t.Errorf("the file is not whole; %v", err)
	}
}

func TestAWriteKeepsTheOwner(t *testing.T) {
	const site = 33
	dir := folderWith(t, damagedFile)
	name := filepath.Join(dir, "robots.txt")
	if err := os.Chown(name, site, site); err != nil {
		t.Skip("only root can give a file away")
	}
	out, _ := shell(dir, "darban lint --write robots.txt")
	if now := must(os.Stat(name)).Sys().(*syscall.Stat_t); onlyFile(t, dir) != soundFile || now.Uid != site || now.Gid != site {
		t.Errorf("owned by %d:%d: %s", now.Uid, now.Gid, out)
	}
}

func TestEachLimitJustBelowAndJustAbove(t *testing.T) {
	const logLine = `::1 - - [21/Mar/2025:00:30:00 +0330] "GET /cart/ HTTP/2" 200 1 "-" "GPTBot" `
	for _, c := range []struct {
		command string
		limit   int
		input   func(size int) string
		// Up to the limit, /cart/ is blocked and the status is 1.
		statusAbove int
		saidAbove   string
	}{
		{"check - /cart/", 10 << 20, func(n int) string { return padded(soundFile, n) }, 2, "over 10 MiB"},
		{"check - /cart/", robotswasm.DecidingBytes, func(n int) string {
			const rule = "\nDisallow: /*t"
			return padded("User-agent: *\nAllow: /*\n", n-len(rule)) + rule
		}, 0, "over 500 KiB"},
		{"check robots.txt --urls -", 64 << 10, func(n int) string { return padded("/a\n/cart/", n+len("/a\n")) }, 2, "64 KiB"},
		{"logs robots.txt -", 64 << 10, func(n int) string { return logLine + "\n" + padded(logLine, n) }, 2, "64 KiB"},
		{"check robots.txt --urls -", 100 << 20, func(n int) string { return padded("<urlset><url><loc>/cart/</loc></url></urlset>", n) }, 2, "over 100 MiB"},
	} {
		for extra, want := range []int{1, c.statusAbove} {
			cmd := exec.Command("darban", strings.Fields(c.command)...)
			cmd.Dir, cmd.Stdin = folderWith(t, soundFile), strings.NewReader(c.input(c.limit+extra))
			out, _ := cmd.CombinedOutput()
			if status := cmd.ProcessState.ExitCode(); status != want || strings.Contains(string(out), c.saidAbove) != (extra > 0) {
				t.Errorf("%s, %d bytes: status %d: %.300s", c.command, c.limit+extra, status, out)
			}
		}
	}
}
