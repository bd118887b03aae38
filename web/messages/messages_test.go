package messages_test

import (
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"darban/i18n"
	"darban/internal/corpus"
	"darban/web/messages"
)

var (
	pluralKey   = regexp.MustCompile(`^(.*)\.(zero|one|two|few|many|other)$`)
	placeholder = regexp.MustCompile(`\{[^}]*\}`)
	code        = regexp.MustCompile("`[^`]*`")
)

// forms returns a language's templates by message, then by plural form. A
// message without plurals has the one form "".
func forms(lang i18n.Lang) map[string]map[string]string {
	templates, out := messages.Templates(lang), map[string]map[string]string{}
	for key, template := range templates {
		form := ""
		if m := pluralKey.FindStringSubmatch(key); m != nil && (m[2] != "other" || templates[m[1]+".one"] != "") {
			key, form = m[1], m[2]
		}
		if out[key] == nil {
			out[key] = map[string]string{}
		}
		out[key][form] = template
	}
	return out
}

func placeholders(template string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholder.FindAllString(code.ReplaceAllString(template, ""), -1))))
}

func TestLanguagesAgree(t *testing.T) {
	english := forms(i18n.English)
	for _, lang := range i18n.Langs {
		own, needed := forms(lang), map[string]bool{}
		for n := range 200 {
			needed[lang.PluralForm(n)] = true
		}
		for key := range own {
			if english[key] == nil {
				t.Errorf("%s has %s, which English lacks", lang, key)
			}
		}
		for key, model := range english {
			want := []string{""}
			if model[""] == "" {
				want = slices.Sorted(maps.Keys(needed))
			}
			if got := slices.Sorted(maps.Keys(own[key])); !slices.Equal(got, want) {
				t.Errorf("%s: %s has the forms %q, want %q", lang, key, got, want)
			}
			for form, template := range own[key] {
				got, want := placeholders(template), placeholders(model[""]+model["other"])
				// "One rule" and "two rules" may be words with no numeral.
				wordOnly := (form == "zero" || form == "one" || form == "two") && len(got) == len(want)-1 &&
					!slices.ContainsFunc(got, func(p string) bool { return !slices.Contains(want, p) })
				if !slices.Equal(got, want) && !wordOnly {
					t.Errorf("%s: %s %s has the placeholders %q, want %q", lang, key, form, got, want)
				}
			}
		}
	}
}

func TestTemplatesAreWellWritten(t *testing.T) {
	foreign := map[i18n.Lang]string{i18n.Persian: "يك", i18n.Arabic: "یک"}
	for _, lang := range i18n.Langs {
		for key, template := range messages.Templates(lang) {
			switch {
			case strings.TrimSpace(template) == "", strings.Count(template, "`")%2 != 0:
				t.Errorf("%s: %s is empty or has an open backtick", lang, key)
			case strings.ContainsAny(code.ReplaceAllString(template, ""), foreign[lang]):
				t.Errorf("%s: %s uses the other language's yeh or kaf", lang, key)
			case strings.ContainsFunc(template, func(r rune) bool { return r != '\u200C' && i18n.Invisible(r) }):
				t.Errorf("%s: %s holds an invisible character", lang, key)
			}
		}
	}
}

// A key that is built from parts is left to the tests of its own feature.
func TestEveryKeyInTheSourceExists(t *testing.T) {
	use := regexp.MustCompile(`(?:msg\.New\(|\.[TH]\(|\bsay\(|\.[TH] )"([a-z0-9.-]+[a-z0-9])"[,) }]`)
	known, root, found := forms(i18n.English), os.DirFS(corpus.Root(t)), 0
	err := fs.WalkDir(root, ".", func(path string, d fs.DirEntry, err error) error {
		if err != nil {
			return err
		}
		if d.IsDir() && slices.Contains([]string{"node_modules", ".git", ".cache", "dist"}, d.Name()) {
			return fs.SkipDir
		}
		if ext := filepath.Ext(path); ext != ".go" && ext != ".html" || strings.HasSuffix(path, "_test.go") {
			return nil
		}
		source, err := fs.ReadFile(root, path)
		for _, m := range use.FindAllSubmatch(source, -1) {
			if found++; known[string(m[1])] == nil {
				t.Errorf("%s uses the missing key %s", path, m[1])
			}
		}
		return err
	})
	if err != nil || found == 0 {
		t.Fatalf("found %d keys: %v", found, err)
	}
}
