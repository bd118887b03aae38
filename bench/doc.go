// Package bench times Darban beside its peers, through each of its interfaces.
// It holds only benchmarks, so no peer is linked into the product. "make bench"
// runs them, and docs/performance.md gives the method and the results.
package bench
