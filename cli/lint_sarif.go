package cli

import (
	"encoding/json"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"unicode/utf8"

	"darban/robotswasm"
	"darban/robotswasm/lint"
)

type object = map[string]any

// sarifFindings gathers one run of a SARIF 2.1.0 log.
type sarifFindings struct {
	s       *session
	results []object
}

func newSARIF(s *session) *sarifFindings { return &sarifFindings{s: s, results: []object{}} }

func (w *sarifFindings) write(name string, file *robotswasm.File, f *lint.Finding) {
	before, at, _ := f.Excerpt(file)
	column := columnAfter(f, before)
	w.results = append(w.results, object{
		"ruleId":    f.Check.Name,
		"ruleIndex": slices.Index(lint.Checks[:], *f.Check),
		"level":     f.Severity.String(),
		"message":   object{"text": w.s.Text(f.Message())},
		"locations": []object{{"physicalLocation": object{
			"artifactLocation": object{"uri": artifactURI(name)},
			"region": object{
				"startLine": f.Line, "startColumn": column, "endColumn": column + utf8.RuneCountInString(at),
				"byteOffset": f.Span.Start, "byteLength": f.Span.End - f.Span.Start,
			},
		}}},
	})
}

// artifactURI keeps a relative path relative, which is how code hosts find the file.
func artifactURI(name string) string {
	if isRemote(name) {
		return name
	}
	u := url.URL{Path: filepath.ToSlash(filepath.Clean(name))}
	if filepath.IsAbs(name) {
		u.Scheme, u.Path = "file", "/"+strings.TrimPrefix(u.Path, "/")
	}
	return u.String()
}

func (w *sarifFindings) close() error {
	rules := make([]object, len(lint.Checks))
	for i := range lint.Checks {
		check := &lint.Checks[i]
		title := w.s.Text(check.Title())
		rules[i] = object{
			"id":                   check.Name,
			"shortDescription":     object{"text": title},
			"help":                 object{"text": title + ": " + guidePath(w.s.Lang, check)},
			"defaultConfiguration": object{"level": check.Severity.String()},
		}
	}
	out := json.NewEncoder(w.s.out)
	out.SetIndent("", "  ")
	out.SetEscapeHTML(false)
	return out.Encode(object{
		"$schema": "https://json.schemastore.org/sarif-2.1.0.json",
		"version": "2.1.0",
		"runs": []object{{
			"tool":        object{"driver": object{"name": "darban", "version": version, "rules": rules}},
			"invocations": []object{{"executionSuccessful": w.s.status != exitFailed}},
			"columnKind":  "unicodeCodePoints",
			"results":     w.results,
		}},
	})
}
