.PHONY: checks

# Writes docs/checks.md from the checks, their messages and their test cases.
checks:
	go test ./robotswasm/lint -run TestChecksPageIsCurrent -update
