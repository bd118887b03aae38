package robotswasm_test

import (
	"errors"
	"strings"
	"testing"

	"darban/robotswasm"
)

func TestDefect(t *testing.T) {
	for src, want := range map[string]robotswasm.Defect{
		"":                                   "",
		"# <html> in a comment\n":            "",
		"Sitemap:https://a.example/s.xml":    "",
		"Disallow:/a.b":                      "",
		"<br />\n" + star + "Disallow: /":    "",
		"\uFEFF\n<!DocType html><p>":         robotswasm.HTML,
		"<html><pre>\n" + star:               robotswasm.HTML,
		"<?xml version='1.0'?><Error/>":      robotswasm.HTML,
		"Warning: no database\n<html>":       robotswasm.HTML,
		`{"error": 404}`:                     robotswasm.JSON,
		"\xFF\xFEU\x00s\x00":                 robotswasm.UTF16,
		"\x00U\x00s\x00e\x00r\x00-":          robotswasm.UTF16,
		"https://a.example/robots.txt\n":     robotswasm.Address,
		"\u200Fwww.a.example":                robotswasm.Address,
		"https://a.example/\nb.example/x/\n": robotswasm.Address,
	} {
		if got := robotswasm.Parse(src).Defect(); got != want {
			t.Errorf("%q: got %q, want %q", src, got, want)
		}
	}
}

func TestReadRefusesPastTheLimit(t *testing.T) {
	largest := strings.Repeat("#", robotswasm.MaxFileBytes)
	if f, err := robotswasm.Read(strings.NewReader(largest)); err != nil || f.Source() != largest {
		t.Errorf("at the limit: %v", err)
	}
	if _, err := robotswasm.Read(strings.NewReader(largest + "#")); !errors.Is(err, robotswasm.ErrFileTooLarge) {
		t.Errorf("past the limit: %v", err)
	}
}
