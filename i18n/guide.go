package i18n

import (
	"strings"

	"darban/robotswasm/msg"
)

// Link leads to a chapter of the guide.
type Link struct {
	Text string
	Lang Lang
	// Path is below the site's root.
	Path string
}

// GuidePath turns a message's "slug#anchor" into a path below the site's root.
func (l Lang) GuidePath(guide string) string {
	slug, anchor, found := strings.Cut(guide, "#")
	path := string(l) + "/guide/" + slug + "/"
	if found {
		path += "#" + anchor
	}
	return path
}

// GuideLinks returns the link to the chapter that m names, if any. There is no
// English guide, so English gets one link to each of the others.
func (p *Printer) GuideLinks(m msg.Message) []Link {
	if m.Guide == "" {
		return nil
	}
	if p.Lang != English {
		return []Link{{p.T("guide.more"), p.Lang, p.Lang.GuidePath(m.Guide)}}
	}
	links := make([]Link, len(GuideLangs))
	for i, lang := range GuideLangs {
		links[i] = Link{lang.Name(), lang, lang.GuidePath(m.Guide)}
	}
	return links
}
