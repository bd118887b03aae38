# Renders the guide. It fails on an example whose verdict is not the one that the text expects.

.PHONY: guide clean-guide

assets: guide

guide:
	go run ./cmd/guide

clean: clean-guide

clean-guide:
	rm -f web/rendered/*
