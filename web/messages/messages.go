// Package messages holds every translated sentence: one folder a language and
// one JSON file a feature. Package i18n describes the templates.
package messages

import (
	"embed"
	"encoding/json"
	"fmt"
	"io/fs"
	"sync"

	"darban/i18n"
)

//go:embed */*.json
var files embed.FS

// Templates returns all of a language's templates by key.
func Templates(lang i18n.Lang) map[string]string {
	templates := map[string]string{}
	names, _ := fs.Glob(files, string(lang)+"/*.json") // fails only on a bad pattern
	for _, name := range names {
		data, err := files.ReadFile(name)
		if err == nil {
			err = json.Unmarshal(data, &templates)
		}
		if err != nil {
			panic(fmt.Sprintf("embedded messages %s: %v", name, err))
		}
	}
	return templates
}

// Printer returns a printer that loads its templates when first asked for one.
// It is safe for concurrent use.
func Printer(lang i18n.Lang) *i18n.Printer {
	load := sync.OnceValue(func() map[string]string { return Templates(lang) })
	return &i18n.Printer{Lang: lang, Template: func(key string) string { return load()[key] }}
}
