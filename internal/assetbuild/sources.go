package assetbuild

import (
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	esbuild "github.com/evanw/esbuild/pkg/api"

	"darban/i18n"
	"darban/web/messages"
)

func (b *builder) static(path string) error {
	data, err := os.ReadFile(path)
	if err != nil {
		return err
	}
	return b.add(filepath.Base(path), data)
}

// wasm compiles cmd/wasm/NAME to NAME.wasm.
func (b *builder) wasm(dir string) error {
	name := filepath.Base(dir) + ".wasm"
	out := filepath.Join(cacheDir, name)
	cmd := exec.Command("go", "build", "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", out, "./"+dir)
	cmd.Env = append(os.Environ(), "GOOS=js", "GOARCH=wasm", "GOWASM=satconv,signext")
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("%w\n%s", err, output)
	}
	return b.static(out)
}

// style joins the files of web/styles/NAME, in the order of their names, as NAME.css.
func (b *builder) style(dir string) error {
	paths, err := filepath.Glob(dir + "/*.css")
	if err != nil {
		return err
	}
	var joined strings.Builder
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			return err
		}
		joined.Write(data)
	}
	css := joined.String()
	b.mu.Lock()
	for name, asset := range b.assets {
		css = strings.ReplaceAll(css, `url("../../static/`+name+`")`, `url("`+asset.File+`")`)
	}
	b.mu.Unlock()
	return b.add(filepath.Base(dir)+".css", []byte(css))
}

// script bundles an entry point with what it imports. "go-wasm-exec" is the
// glue of the toolchain that compiles the wasm, which must match it.
func (b *builder) script(path string) error {
	root, err := exec.Command("go", "env", "GOROOT").Output()
	if err != nil {
		return err
	}
	result := esbuild.Build(esbuild.BuildOptions{
		EntryPoints: []string{path},
		Bundle:      true,
		Format:      esbuild.FormatIIFE,
		Target:      esbuild.ES2020,
		Charset:     esbuild.CharsetASCII,
		Alias:       map[string]string{"go-wasm-exec": filepath.Join(strings.TrimSpace(string(root)), "lib/wasm/wasm_exec.js")},
	})
	if len(result.Errors) > 0 {
		return errors.New(strings.Join(esbuild.FormatMessages(result.Errors, esbuild.FormatMessagesOptions{}), ""))
	}
	return b.add(filepath.Base(path), result.OutputFiles[0].Contents)
}

// serverOnly lists the prefixes of the keys that the wasm never words.
var serverOnly = []string{"cli.", "server.", "site.", "radar.", "trap.", "crawlers.", "figure."}

func (b *builder) messages() error {
	for _, lang := range i18n.Langs {
		templates := messages.Templates(lang)
		for key := range templates {
			for _, prefix := range serverOnly {
				if strings.HasPrefix(key, prefix) {
					delete(templates, key)
				}
			}
		}
		data, err := json.Marshal(templates)
		if err != nil {
			return err
		}
		if err := b.add("messages-"+string(lang)+".json", data); err != nil {
			return err
		}
	}
	return nil
}
