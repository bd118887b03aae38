//go:build unix

package cli_test

import (
	"bufio"
	"io"
	"math/rand/v2"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"syscall"
	"testing"
	"time"

	"darban/server/radar/radartest"
)

// startServing starts a "darban serve" and returns its address.
func startServing(t *testing.T, cmd *exec.Cmd) string {
	t.Helper()
	stderr, err := cmd.StderrPipe()
	if err == nil {
		err = cmd.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = cmd.Wait() }) // the test's context has killed it
	line, _ := bufio.NewReader(stderr).ReadString('\n')
	address := regexp.MustCompile(`127\.0\.0\.1:\d+`).FindString(line)
	if address == "" {
		t.Fatalf("the server said %q", line)
	}
	return address
}

// awaitServed returns once the reply at a path holds a text.
func awaitServed(t *testing.T, address, path, text string) {
	t.Helper()
	var body []byte
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(20 * time.Millisecond) {
		response, err := http.Get("http://" + address + path)
		if err != nil {
			t.Fatal(err)
		}
		body, _ = io.ReadAll(response.Body) // a cut reply is asked for again
		response.Body.Close()
		if strings.Contains(string(body), text) {
			return
		}
	}
	t.Fatalf("%s never held %q: %.500s", path, text, body)
}

// hangAt makes the stand-in hang at one request, and tells when that has come.
func hangAt(api *radartest.API, match string) <-chan struct{} {
	reached := make(chan struct{}, 1)
	api.Answer(match, func(w http.ResponseWriter, r *http.Request) {
		reached <- struct{}{}
		radartest.Hang(w, r)
	})
	return reached
}

func TestServeKilledDuringARefreshComesBackWhole(t *testing.T) {
	api, data := radartest.Start(t), radartest.Stale(t)
	before, reached := storedRadar(t, data), hangAt(api, "location=LY")
	first := withStandIn(t, api, data, "darban", "serve")
	startServing(t, first)
	<-reached
	if err := first.Process.Kill(); err != nil || storedRadar(t, data) != before {
		t.Fatalf("the stored figures changed: %v", err)
	}
	api.Answer("", nil)
	awaitServed(t, startServing(t, withStandIn(t, api, data, "darban", "serve")), "/healthz", `"state":"ok","last_attempt"`)
}

// The kills fall in the milliseconds after the last reply, while the files are written.
func TestRadarRefreshKilledWhileWritingLeavesWholeData(t *testing.T) {
	api, data, random := radartest.Start(t), radartest.Stale(t), rand.New(rand.NewPCG(1, 2))
	for range 12 {
		last := make(chan struct{})
		api.Answer("timeseries_groups/BOT_CLASS?location=YE", func(w http.ResponseWriter, r *http.Request) {
			radartest.Sound(w, r)
			close(last)
		})
		cmd := withStandIn(t, api, data, "darban", "radar", "refresh")
		if err := cmd.Start(); err != nil {
			t.Fatal(err)
		}
		<-last
		time.Sleep(time.Duration(random.IntN(15_000)) * time.Microsecond)
		_, _ = cmd.Process.Kill(), cmd.Wait() // it may have finished
		rounds := map[int64]int{}
		for _, figure := range radartest.Open(t, data).State().Snapshot {
			rounds[figure.Fetched.UnixMilli()]++
		}
		if len(rounds) != 1 {
			t.Fatalf("the figures are of several refreshes: %v", rounds)
		}
	}
}

func TestServeSharesADataFolder(t *testing.T) {
	api, data := radartest.Start(t), radartest.Stale(t)
	api.Answer("summary/BOT_CLASS?location=IR", radartest.Result(`"summary_0":{"bot":"87.6","human":"12.4"}`, ""))
	follower := withStandIn(t, api, data, "darban", "serve")
	follower.Env = append(follower.Env, "CLOUDFLARE_API_TOKEN=")
	var addresses []string
	for _, cmd := range []*exec.Cmd{follower, withStandIn(t, api, data, "darban", "serve"), withStandIn(t, api, data, "darban", "serve")} {
		addresses = append(addresses, startServing(t, cmd))
	}
	for _, address := range addresses {
		awaitServed(t, address, "/en/radar/", "87.6%")
	}
	out, err := withStandIn(t, api, data, "darban", "serve", "--listen", addresses[0]).CombinedOutput()
	if err == nil || !strings.Contains(string(out), "--listen") {
		t.Errorf("a busy port gave %v: %s", err, out)
	}
}

// A limit on the size of files fails a write part of the way, as a full disk does.
func TestServeWithAFullDisk(t *testing.T) {
	api, data := radartest.Start(t), radartest.Stale(t)
	before := storedRadar(t, data)
	api.Answer("summary/BOT_CLASS?location=IR", radartest.Result(`"summary_0":{"bot":"87.6","human":"12.4"}`, ""))
	address := startServing(t, withStandIn(t, api, data, "sh", "-c", "ulimit -f 8; exec darban serve"))
	awaitServed(t, address, "/healthz", `"unsaved":true`)
	awaitServed(t, address, "/en/radar/", "87.6%")
	if files, _ := filepath.Glob(filepath.Join(data, "radar", "*")); len(files) != 1 || storedRadar(t, data) != before {
		t.Errorf("the folder changed: %q", files)
	}
}

func TestServeStopsCleanlyDuringARefresh(t *testing.T) {
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM} {
		api, data := radartest.Start(t), radartest.Stale(t)
		before, reached := storedRadar(t, data), hangAt(api, "location=LY")
		cmd := withStandIn(t, api, data, "darban", "serve")
		awaitServed(t, startServing(t, cmd), "/en/radar/", "61.5%")
		<-reached
		_ = cmd.Process.Signal(signal) // Wait tells how it went
		if err := cmd.Wait(); err != nil {
			t.Errorf("%v: %v", signal, err)
		}
		if fault := radartest.Open(t, data).State().Status.Fault; fault != nil || storedRadar(t, data) == before {
			t.Errorf("%v: what had been fetched was lost, or stopping counts as %+v", signal, fault)
		}
	}
}

func TestServeIsNotHeldUpBySlowClients(t *testing.T) {
	cmd := withStandIn(t, radartest.Start(t), t.TempDir(), "darban", "serve")
	address := startServing(t, cmd)
	for i := range 50 {
		conn, err := net.Dial("tcp", address)
		if err != nil {
			t.Fatal(err)
		}
		t.Cleanup(func() { conn.Close() })
		// Half never end their request, and half never read their replies.
		request := "GET /fa/radar/ HTTP/1.1\r\nHost: darban\r\n"
		if i%2 == 0 {
			request = strings.Repeat(request+"\r\n", 100)
		}
		if _, err := io.WriteString(conn, request); err != nil {
			t.Fatal(err)
		}
	}
	awaitServed(t, address, "/fa/radar/", "</html>")
	// The first Ctrl-C waits for them, and a second does not.
	go func() {
		for cmd.Process.Signal(os.Interrupt) == nil {
			time.Sleep(50 * time.Millisecond)
		}
	}()
	if err := cmd.Wait(); err == nil || !strings.Contains(err.Error(), "interrupt") {
		t.Errorf("the server ended with %v", err)
	}
}
