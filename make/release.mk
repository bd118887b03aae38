PREFIX ?= /usr/local
PLATFORMS ?= linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
RELEASE = go run ./cmd/release

.PHONY: install uninstall dist snapshot

install: build
	mkdir -p "$(DESTDIR)$(PREFIX)/bin"
	install -m 755 bin/darban "$(DESTDIR)$(PREFIX)/bin/darban"

uninstall:
	rm -f "$(DESTDIR)$(PREFIX)/bin/darban"

dist: assets
	rm -rf dist
	set -e; for platform in $(PLATFORMS); do \
		folder=dist/darban-$(subst /,-,$(VERSION))-$$platform; \
		mkdir -p $$folder; \
		GOOS=$${platform%-*} GOARCH=$${platform#*-} $(GOBUILD) -o $$folder/ ./cmd/darban; \
		cp -R LICENSE README*.md docs web/FONT-LICENSE.txt web/radar/RADAR-LICENSE.txt $$folder; \
		GOOS=$${platform%-*} scripts/module-licences > $$folder/MODULE-LICENSES.txt; \
	done
	$(RELEASE) pack dist
	@$(RELEASE) age

# Needs CLOUDFLARE_API_TOKEN. DARBAN_RADAR_URL names another address for the API.
snapshot:
	$(RELEASE) snapshot web/radar/snapshot.json
