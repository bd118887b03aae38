package web

import _ "embed" // for the directive below

// RadarSnapshot is the snapshot that a server shows until it has a newer one.
// Its figures are Cloudflare Radar's, under CC BY-NC 4.0 and not the code's licence.
//
//go:embed radar/snapshot.json
var RadarSnapshot string
