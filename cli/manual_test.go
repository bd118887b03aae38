//go:build linux

package cli_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"darban/internal/dnstest"
	"darban/server/radar/radartest"
)

var (
	fence       = regexp.MustCompile("(?ms)^```\\w*\n(.*?)^```$")
	commandLine = regexp.MustCompile(`(?m)^[ -]*(?:\$ |run: |bin/)?((?:darban|make) .*)$`)
	helpCommand = regexp.MustCompile(`(?m)^  ([a-z]+(?: [a-z]+)?)  `)
	usesDNS     = regexp.MustCompile(`(darban verify|--verify)( --resolver \S+)?`)
)

// shownCommands returns the commands of each page of the manual and of each --help.
func shownCommands(t *testing.T) map[string][]string {
	texts := map[string]string{}
	for _, path := range append(must(filepath.Glob("../README*.md")), must(filepath.Glob("../docs/*.md"))...) {
		texts[filepath.Base(path)] = strings.Join(fence.FindAllString(string(must(os.ReadFile(path))), -1), "\n")
	}
	_, help := exitOf(t, "--help")
	for _, command := range append(helpCommand.FindAllStringSubmatch(help, -1), []string{"", ""}) {
		_, text := exitOf(t, append(strings.Fields(command[1]), "--help")...)
		_, examples, found := strings.Cut(text, "\nExamples:")
		if texts["help "+command[1]] = examples; !found {
			t.Errorf("the help of %q has no example", command[1])
		}
	}
	commands := map[string][]string{}
	for name, text := range texts {
		for _, match := range commandLine.FindAllStringSubmatch(text, -1) {
			commands[name] = append(commands[name], match[1])
		}
	}
	return commands
}

// TestManual runs every darban command that is shown, as it is written, in a folder of
// sample files. The sites, DNS and Radar are stand-ins on loopback. A make command
// gets a dry run, since some would run this test again.
func TestManual(t *testing.T) {
	certificate, trusted := selfSigned(t, "shop.example")
	dns := dnstest.Start(t, dnstest.Zone{
		Reverse: map[string][]string{"66.249.66.1": {"crawl.googlebot.com"}},
		Forward: map[string][]string{"crawl.googlebot.com": {"66.249.66.1"}},
	})
	shown := shownCommands(t)
	if len(shown["README.md"]) == 0 || len(shown["help radar import"]) == 0 {
		t.Fatalf("commands were missed: %q", shown)
	}
	for name, commands := range shown {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			dir := t.TempDir()
			files := must(txtar.ParseFile("testdata/manual/files.txtar"))
			files.Files = append(files.Files, txtar.File{Name: "radar.json", Data: must(os.ReadFile("../web/radar/snapshot.json"))})
			if err := txtar.Write(files, dir); err != nil {
				t.Fatal(err)
			}
			proxy := startProxy(folderWeb(filepath.Join(dir, "web")), t.Cleanup, certificate)
			env := []string{
				"PATH=" + os.Getenv("PATH"), "HOME=" + dir, "HTTP_PROXY=" + proxy, "HTTPS_PROXY=" + proxy, "SSL_CERT_FILE=" + trusted,
				"DARBAN_LISTEN=127.0.0.1:0", "DARBAN_RADAR_URL=" + radartest.Start(t).URL, "CLOUDFLARE_API_TOKEN=" + radartest.Token,
			}
			for _, line := range commands {
				cmd := exec.CommandContext(t.Context(), "sh", "-c", "exec "+usesDNS.ReplaceAllString(line, "$1 --resolver "+dns.Addr))
				cmd.Dir, cmd.Env = dir, env
				runShown(t, line, cmd)
			}
		})
	}
}

func runShown(t *testing.T, line string, cmd *exec.Cmd) {
	if strings.HasPrefix(line, "darban serve") {
		awaitServed(t, startServing(t, cmd), "/fa/", `id="robots"`)
		return
	}
	if strings.HasPrefix(line, "make ") {
		cmd.Dir, cmd.Env = "..", append(cmd.Env, "MAKEFLAGS=n")
	}
	// Status 1 is an answer, such as "blocked".
	if out, err := cmd.CombinedOutput(); err != nil && cmd.ProcessState.ExitCode() != 1 {
		t.Errorf("%s: %v\n%s", line, err, out)
	}
}
