# docs/performance.md describes these benchmarks.
BENCH ?= .

.PHONY: bench fuzz

bench: build node_modules/.package-lock.json
	@scripts/need-chromium
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 1x -timeout 1h ./bench ./e2e
	go test -p 1 -run '^$$' -bench '$(BENCH)' -benchtime 0.3s ./robotswasm ./robotswasm/lint ./robotswasm/policy
	GOOS=js GOARCH=wasm go test -exec "$(CURDIR)/scripts/run-wasm" -run '^$$' -bench '$(BENCH)' -benchtime 1x ./bench

# Runs every fuzzer in turn.
FUZZTIME ?= 5m

fuzz:
	@for package in $$(go list ./...); do \
		for fuzzer in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$fuzzer\$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 20x $$package || exit 1; \
		done; \
	done
