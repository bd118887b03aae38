// Package page draws a Radar snapshot as the site's Radar page. Every sentence
// is dated and in the past tense, since a cached copy cannot know its own age.
package page

import (
	"html/template"
	"strconv"

	"darban/robotswasm/msg"
	"darban/server/radar"
	"darban/server/site"
)

// content is the Data of radar.html.
type content struct {
	// Cause and Notice are set when the last refresh failed.
	Cause                 radar.Cause
	Notice                template.HTML
	Panels                []panel
	SourceURL, LicenceURL string
	// Download is the address of the snapshot.
	Download string
}

type panel struct {
	ID, Title string
	Worldwide bool
	// Stories has several entries where the reader picks one. The first is
	// shown until then.
	Stories []story
	Guide   template.HTML
}

// story is a headline with the charts that bear it out.
type story struct {
	ID, Name        string
	Headline, Scope template.HTML
	Warnings        []template.HTML
	Charts          []chart
}

// chart has Bars or a Trend. With neither, its Caption says what is missing.
type chart struct {
	Caption    template.HTML
	Legend     []swatch
	Bars       *bars
	Trend      *trend
	Table      table
	Provenance template.HTML
}

type swatch struct{ Class, Label string }

// table has a heading at the start of each row.
type table struct {
	Columns []string
	Rows    [][]template.HTML
}

// Add adds the page and the snapshot to a site. Both follow the store.
func Add(s *site.Site, store *radar.Store) {
	stamp := func() string { return strconv.Itoa(store.State().Revision) }
	s.AddFile(radar.Path, stamp, func() ([]byte, error) { return store.State().Snapshot.Encode() })
	s.AddPage(site.Page{
		Path: "radar/", Template: "radar.html", Styles: []string{"radar.css"}, Stamp: stamp,
		Fill: func(v *site.View) error {
			v.Describe("radar")
			v.Data = words{v}.content(store.State())
			return nil
		},
	})
}

func (w words) content(state *radar.State) content {
	figures := state.Snapshot
	c := content{
		SourceURL: radar.SourceURL, LicenceURL: radar.LicenceURL, Download: w.Site.Base + radar.Path,
		Panels: []panel{
			w.panel("bots", w.botStories(figures)),
			w.worldPanel(radar.Crawlers, figures, w.crawlers),
			w.worldPanel(radar.Purposes, figures, w.purposes),
			w.worldPanel(radar.Blocked, figures, w.blocked),
		},
	}
	// An export has no server whose link could be down. Of a refused token,
	// visitors learn only that there was no update.
	if fault := state.Fault(); fault != nil && !w.Site.Static {
		c.Cause = "failed"
		if fault.Cause == radar.Unreachable {
			c.Cause = fault.Cause
		}
		c.Notice = w.say("radar.notice."+string(c.Cause), slots{"date": w.date(state.Status.Attempted)})
	}
	return c
}

func (w words) panel(id string, stories []story) panel {
	return panel{ID: id, Title: w.T("radar." + id + ".title"), Stories: stories, Guide: w.HTML(msg.New("radar.guide").See("radar#" + id))}
}

func (w words) worldPanel(key string, figures radar.Snapshot, tell func(*radar.Figure) (template.HTML, chart)) panel {
	s := story{Headline: w.H("radar.missing"), Scope: w.H("radar." + key + ".scope")}
	if f := figures[key]; f != nil {
		headline, c := tell(f)
		c.Provenance = w.provenance(f)
		s.Headline, s.Warnings, s.Charts = headline, w.warnings(f), []chart{c}
	}
	p := w.panel(key, []story{s})
	p.Worldwide = true
	return p
}
