//go:build js

package bench

import (
	"path/filepath"
	"strings"
	"syscall/js"
	"testing"
	"time"

	"darban/internal/corpus"
)

// BenchmarkWasmPerURL runs the wasm and robots-parser in one Node process. Each
// loops over the URLs on its own side of the boundary.
func BenchmarkWasmPerURL(b *testing.B) {
	prepare := js.Global().Call("require", filepath.Join(corpus.Root(b), "bench/peer.cjs"))
	perURL(b, "robots-parser", func(b *testing.B, src string, urls []string) time.Duration {
		askAll := prepare.Invoke(src, strings.Join(urls, "\n"))
		return fastest(func() {
			if askAll.Invoke().Int() == 0 {
				b.Fatal("the peer blocked nothing")
			}
		})
	})
}
