//go:build !js

package bench

import (
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"darban/internal/corpus"
	"darban/internal/dnstest"
	"darban/robotswasm"
)

func rulesFile(b *testing.B, size string) string { return corpus.Path(b, "bench/rules-"+size+".txt") }

// urlsFile holds the 20,000 URLs of a benchmark file, a number of times over.
func urlsFile(b *testing.B, size string, times int) string {
	return repeated(b, corpus.Read(b, "bench/rules-"+size+".urls.gz"), times)
}

// fullFile is 500 KiB of real files, one after another.
func fullFile(b *testing.B) string {
	files := corpus.RealSites(b)
	var all strings.Builder
	for _, name := range slices.Sorted(maps.Keys(files)) {
		if robotswasm.Parse(files[name]).Defect() == "" && len(files[name]) < 20_000 {
			all.WriteString(files[name] + "\n")
		}
	}
	src := all.String()[:robotswasm.DecidingBytes-2000]
	return src[:strings.LastIndexByte(src, '\n')+1]
}

// onEachFile times a job on a small file, the largest real one, and a full one.
func onEachFile(b *testing.B, job func(b *testing.B, path string)) {
	for _, size := range []string{"4", "4997"} {
		b.Run("rules-"+size, func(b *testing.B) { job(b, rulesFile(b, size)) })
	}
	b.Run("500KiB", func(b *testing.B) { job(b, repeated(b, []byte(fullFile(b)), 1)) })
}

func nodePeer(b *testing.B, robots, urls string) []string {
	return []string{"node", filepath.Join(corpus.Root(b), "bench/peer.cjs"), robots, urls}
}

func BenchmarkCommandCheck(b *testing.B) {
	const url = "https://example.com/shop/item-42?page=2"
	onEachFile(b, func(b *testing.B, path string) {
		ours := reportCommand(b, darban(b, "check", path, url))
		reportPeer(b, ours, "robots-parser", nodePeer(b, path, repeated(b, []byte(url), 1)))
	})
}

func BenchmarkCommandList(b *testing.B) {
	for _, size := range []string{"120", "4997"} {
		b.Run("rules-"+size+"/20000", func(b *testing.B) {
			robots, urls := rulesFile(b, size), urlsFile(b, size, 1)
			ours := reportCommand(b, darban(b, "check", robots, "--urls", urls))
			reportPeer(b, ours, "robots-parser", nodePeer(b, robots, urls))
		})
	}
	for _, times := range []int{100, 1000} {
		b.Run(fmt.Sprint("rules-120/", 20_000*times), func(b *testing.B) {
			reportCommand(b, darban(b, "check", rulesFile(b, "120"), "--urls", urlsFile(b, "120", times), "--format", "csv"))
		})
	}
}

func BenchmarkCommandLint(b *testing.B) {
	onEachFile(b, func(b *testing.B, path string) { reportCommand(b, darban(b, "lint", path)) })
	b.Run("all-real-files", func(b *testing.B) {
		line, dir := darban(b, "lint"), b.TempDir()
		for name, src := range corpus.RealSites(b) {
			line = append(line, filepath.Join(dir, filepath.Base(name)))
			must(b, os.WriteFile(line[len(line)-1], []byte(src), 0o600))
		}
		reportCommand(b, line)
	})
}

func BenchmarkCommandPolicy(b *testing.B) {
	onEachFile(b, func(b *testing.B, path string) { reportCommand(b, darban(b, "policy", path)) })
}

func BenchmarkCommandBlock(b *testing.B) {
	onEachFile(b, func(b *testing.B, path string) { reportCommand(b, darban(b, "policy", path, "--block", "ai-training")) })
}

func BenchmarkCommandDiff(b *testing.B) {
	onEachFile(b, func(b *testing.B, path string) { reportCommand(b, darban(b, "diff", rulesFile(b, "120"), path)) })
	b.Run("200000", func(b *testing.B) {
		reportCommand(b, darban(b, "diff", rulesFile(b, "120"), rulesFile(b, "369"), "--urls", urlsFile(b, "120", 10)))
	})
}

func BenchmarkCommandTest(b *testing.B) {
	for _, times := range []int{1, 10} {
		b.Run(fmt.Sprint(20_000*times), func(b *testing.B) {
			line := darban(b, "check", rulesFile(b, "120"), "--urls", urlsFile(b, "120", times), "--format", "csv")
			baseline, _ := exec.Command(line[0], line[1:]...).Output() // "test" fails on an empty one
			reportCommand(b, darban(b, "test", rulesFile(b, "120"), repeated(b, baseline, 1)))
		})
	}
}

func BenchmarkCommandLogs(b *testing.B) {
	for _, times := range []int{1, 30, 300} {
		b.Run(fmt.Sprint(10_000*times), func(b *testing.B) {
			log := repeated(b, corpus.Read(b, "samples/access.log.gz"), times)
			ours := reportCommand(b, darban(b, "logs", rulesFile(b, "120"), log))
			if times <= 30 {
				reportPeer(b, ours, "goaccess", []string{"goaccess", log, "--log-format=COMBINED", "--no-progress", "--output=json"})
			}
		})
	}
}

func BenchmarkCommandPage(b *testing.B) {
	for _, images := range []int{10, 2000} {
		b.Run(fmt.Sprint("images-", images), func(b *testing.B) {
			files := map[string][]byte{"/robots.txt": corpus.Read(b, "bench/rules-120.txt")}
			for i := range images {
				files["/"] = fmt.Appendf(files["/"], `<p>%s<img src="/img/%d.jpg">`, strings.Repeat("text ", 200), i)
			}
			site := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) { _, _ = w.Write(files[r.URL.Path]) }))
			defer site.Close()
			reportCommand(b, darban(b, "page", site.URL))
		})
	}
}

func BenchmarkCommandVerify(b *testing.B) {
	const ip, name = "66.249.66.1", "crawl.googlebot.com"
	dns := dnstest.Start(b, dnstest.Zone{Reverse: map[string][]string{ip: {name}}, Forward: map[string][]string{name: {ip}}})
	reportCommand(b, darban(b, "verify", ip, "--resolver", dns.Addr, "--ranges", b.TempDir()))
}

func BenchmarkCommandExport(b *testing.B) {
	reportCommand(b, darban(b, "export", b.TempDir(), "--data", b.TempDir()))
}
