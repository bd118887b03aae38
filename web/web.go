// Package web holds all that the server embeds.
package web

import (
	"embed"
	"encoding/json"

	"darban/robotswasm/msg"
)

// Templates holds the page templates, under templates/.
//
//go:embed templates
var Templates embed.FS

// Dist holds what cmd/assets builds, under dist/.
//
//go:embed all:dist
var Dist embed.FS

// Asset is one built file.
type Asset struct {
	// File is the name with a hash of the content in it.
	File string
	// Size is in bytes, before compression.
	Size int
	// Compressed is set when Dist holds File.br and File.gz in place of File.
	Compressed bool
}

// IndexFile lists the assets of a build by their plain names, such as "site.css".
const IndexFile = "assets.json"

// Assets returns the index of the embedded build.
func Assets() (map[string]Asset, error) {
	data, err := Dist.ReadFile("dist/" + IndexFile)
	if err != nil {
		return nil, msg.New("server.no-assets")
	}
	var assets map[string]Asset
	return assets, json.Unmarshal(data, &assets)
}
