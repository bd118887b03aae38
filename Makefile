# Building needs Go and make. Tests also need Node and Chromium.

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
GOBUILD = CGO_ENABLED=0 go build -trimpath -ldflags '-s -w -X darban/cli.version=$(VERSION)'
GOLANGCI = .cache/golangci-lint
GOLANGCI_VERSION = v2.15.0

# QUICK=1 compresses the assets lightly, which saves about 20 s a build.
ASSET_FLAGS = $(if $(QUICK),-quick)

.PHONY: build assets run test test-wasm lint clean

build: assets
	$(GOBUILD) -o bin/darban ./cmd/darban

assets:
	go run ./cmd/assets $(ASSET_FLAGS)

run: build
	bin/darban serve

test: build node_modules/.package-lock.json test-wasm
	@scripts/need-chromium
	node --test $(wildcard web/scripts/*/*.test.js)
	go test -timeout 40m ./...

# The engine's tests again, compiled to wasm.
test-wasm: node_modules/.package-lock.json
	GOOS=js GOARCH=wasm go test -exec "$(CURDIR)/scripts/run-wasm" ./robotswasm/... ./i18n/...

lint: $(GOLANGCI) node_modules/.package-lock.json
	$(GOLANGCI) run ./...
	GOOS=js GOARCH=wasm $(GOLANGCI) run ./app/... ./cmd/wasm/... ./robotswasm/... ./i18n/...
	npx eslint .
	npx tsc

$(GOLANGCI):
	GOBIN=$(CURDIR)/.cache go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@$(GOLANGCI_VERSION)

node_modules/.package-lock.json: package-lock.json
	@command -v npm >/dev/null || { echo "Install Node.js 20 or later with npm (on Debian: apt install nodejs npm)."; exit 1; }
	npm ci --no-audit --no-fund

clean:
	rm -rf bin dist .cache web/dist/*

include $(wildcard make/*.mk)
