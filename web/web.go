// Package web holds all that the server embeds.
package web

import (
	"compress/gzip"
	"embed"
	"encoding/json"
	"io"

	"darban/robotswasm/msg"
)

// Templates holds the page templates, under templates/.
//
//go:embed templates
var Templates embed.FS

// dist holds what cmd/assets builds, under dist/.
//
//go:embed all:dist
var dist embed.FS

// Asset is one built file.
type Asset struct {
	// File is the name with a hash of the content in it.
	File string
	// Size is in bytes, before compression.
	Size int
	// Compressed is set when the build holds File.br and File.gz in place of File.
	Compressed bool
}

// Open returns the asset's content and its size. The encoding is "" or, for a
// Compressed asset, "br" or "gzip". The reader can seek unless it has to unpack.
func (a Asset) Open(encoding string) (io.Reader, int64) {
	name := "dist/" + a.File
	if encoding == "br" {
		name += ".br"
	} else if a.Compressed {
		name += ".gz"
	}
	// The index and the files are embedded together, so none of this can fail,
	// and an embedded file needs no closing.
	stored, _ := dist.Open(name)
	if a.Compressed && encoding == "" {
		plain, _ := gzip.NewReader(stored)
		return plain, int64(a.Size)
	}
	info, _ := stored.Stat()
	return stored, info.Size()
}

// IndexFile lists the assets of a build by their plain names, such as "site.css".
const IndexFile = "assets.json"

// Assets returns the index of the embedded build.
func Assets() (map[string]Asset, error) {
	data, err := dist.ReadFile("dist/" + IndexFile)
	if err != nil {
		return nil, msg.New("server.no-assets")
	}
	var assets map[string]Asset
	err = json.Unmarshal(data, &assets)
	return assets, err
}
