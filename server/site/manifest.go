package site

import (
	"encoding/json"

	"darban/i18n"
	"darban/internal/pack"
)

// addManifests makes the site installable.
func (s *Site) addManifests() {
	for _, lang := range i18n.Langs {
		s.AddFile(string(lang)+"/manifest.webmanifest", nil, func() ([]byte, error) { return s.manifest(s.printers[lang]) })
	}
}

// manifest gives every language the same id, so that they install as one app.
func (s *Site) manifest(p *i18n.Printer) ([]byte, error) {
	home := s.Base + string(p.Lang) + "/"
	icon := func(name, sizes, purpose string) map[string]string {
		return map[string]string{"src": s.Asset(name), "sizes": sizes, "type": pack.MediaType(name), "purpose": purpose}
	}
	return json.Marshal(map[string]any{
		"id": s.Base, "scope": s.Base, "start_url": home, "display": "standalone", "lang": p.Lang, "dir": p.Lang.Dir(),
		"name": p.T("site.app.name"), "short_name": p.T("site.name"), "description": p.T("site.tester.description"),
		"background_color": "#f7f4ec", "theme_color": "#f7f4ec",
		"icons":     []any{icon("icon-192.png", "192x192", "any"), icon("icon-512.png", "512x512", "any"), icon("icon-maskable.png", "512x512", "maskable")},
		"shortcuts": []any{map[string]string{"name": p.T("site.nav.guide"), "url": home + guidePath}},
	})
}
