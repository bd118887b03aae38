package site

import (
	"encoding/json"

	"darban/i18n"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// testerData is the Data of tester.html.
type testerData struct {
	Robots, URL, Agent string
	Crawlers           []catalog.Crawler
	Verdict            wasmFile
	Messages           string
	Statuses           []string
	Copied             msg.Message
	// Config is the JSON that web/scripts/lib/config.js reads.
	Config string
}

// wasmFile tells the loader where a module is and how large it will be.
type wasmFile struct {
	URL  string `json:"url"`
	Size int    `json:"size"`
	// Packed is set for a gzip file that the loader must unpack itself, since
	// a static host may neither compress nor know the type.
	Packed bool `json:"packed"`
}

// exampleFolder is the word for "search" that the opening example blocks.
var exampleFolder = map[i18n.Lang]string{i18n.Persian: "جستجو", i18n.Arabic: "بحث", i18n.English: "search"}

func (s *Site) wasm(name string) wasmFile {
	f := wasmFile{URL: s.Asset(name), Size: s.assets[name].Size, Packed: s.Static}
	if f.Packed {
		f.URL += ".gz"
	}
	return f
}

func (s *Site) addTester() {
	s.AddPage(Page{Template: "tester.html", Styles: []string{"tester.css"}, Scripts: []string{"tester.js"}, Fill: s.fillTester})
}

func (s *Site) fillTester(v *View) error {
	v.Describe("site.tester")
	data := testerData{
		Robots: "User-agent: *\nDisallow: /wp-admin/\nAllow: /wp-admin/admin-ajax.php\nDisallow: /cart/\nDisallow: /" +
			exampleFolder[v.Lang] + "/\n\nSitemap: https://example.com/sitemap.xml\n",
		URL:      "https://example.com/cart/",
		Agent:    catalog.Default,
		Crawlers: catalog.Crawlers,
		Statuses: []string{"301", "too-many-redirects", "404", "403", "429", "503", "unreachable"},
		Copied:   msg.New("site.tester.copied").See("wordpress#publish"),
		Verdict:  s.wasm("verdict.wasm"),
		Messages: s.Asset("messages-" + string(v.Lang) + ".json"),
	}
	config, err := json.Marshal(map[string]any{
		"base": s.Base, "fetch": s.Fetch, "messages": data.Messages, "worker": s.Asset("worker.js"),
		"verdict": data.Verdict, "tools": s.wasm("tools.wasm"),
	})
	data.Config = string(config)
	v.Data = data
	return err
}
