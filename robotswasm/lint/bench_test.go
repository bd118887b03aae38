package lint_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"darban/robotswasm"
	"darban/robotswasm/lint"
)

// eachLargeFile runs a benchmark on 500 KiB of each kind of line, and on 10 MiB of noise.
func eachLargeFile(b *testing.B, run func(*robotswasm.File)) {
	measure := func(name, src string) {
		b.Run(name, func(b *testing.B) {
			b.SetBytes(int64(len(src)))
			for b.Loop() {
				run(robotswasm.Parse(src))
			}
		})
	}
	for _, kind := range [][2]string{
		{"plain", "Disallow: /shop/item-%d/\n"},
		{"persian", "Disallow: /دسته\u200Cبندی/کیف-%d/\n"},
		{"escaped", "Disallow: /%%DA%%A9%%DB%%8C%%D9%%81/%d\n"},
		{"wildcards", "Disallow: /*/a%[1]d*?b=\nAllow: /*/c%[1]d/*.html$\n"},
		{"groups", "User-agent: bot-%[1]dx\nDisallow: /%[1]d\nAllow: /%[1]d/a\n\n"},
		{"one-run", "User-agent: Spider%d\n"},
		{"marks", "\u200FDisallow: /cart/%d\u200E\n"},
		{"windows-1256", "Disallow: /\xC8\xCD\xCB/%d\n"},
		{"closing", "\u200FDisallow: / #%d\n"},
		{"runs-of-marks", "Disallow: /%d" + strings.Repeat("\u200F", 5000) + "\n"},
		{"junk", "word %d: and more\n"},
	} {
		src := []byte(star)
		for i := 0; len(src) < robotswasm.DecidingBytes-len(kind[1])-100; i++ {
			src = fmt.Appendf(src, kind[1], i)
		}
		measure(kind[0], string(src))
	}
	noise := make([]byte, robotswasm.MaxFileBytes)
	_, _ = rand.NewChaCha8([32]byte{}).Read(noise)
	measure("10MiB-binary", string(noise))
	measure("10MiB-rules", star+strings.Repeat("Disallow: /cart/\n", robotswasm.MaxFileBytes/18))
}

func BenchmarkLint(b *testing.B) { eachLargeFile(b, func(f *robotswasm.File) { lint.Lint(f) }) }

func BenchmarkFix(b *testing.B) { eachLargeFile(b, func(f *robotswasm.File) { lint.Fix(f) }) }
