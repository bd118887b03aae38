package server

import (
	"net/url"
	"path"
	"slices"
	"strings"

	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/policy"
	"darban/server/site"
)

// crawlersData is the Data of crawlers.html.
type crawlersData struct {
	Compiled string
	Lead     msg.Message
	Verify   msg.Message
	Sections []crawlerSection
}

// crawlerSection holds the crawlers of one purpose.
type crawlerSection struct {
	Purpose     catalog.Purpose
	Name, About msg.Message
	Cards       []crawlerCard
}

// crawlerCard is one entry of the catalogue, worded.
type crawlerCard struct {
	*catalog.Crawler
	Obedience, Delay msg.Message
	Groups, Proofs   []msg.Message
	Lists            []site.Link
	// Site is the host of Source.
	Site string
	// Hearsay has a key when any of the entry rests on third parties.
	Hearsay msg.Message
}

func (s *Server) addCrawlers() {
	s.Site.AddPage(site.Page{
		Path: "crawlers/", Template: "crawlers.html", Styles: []string{"crawlers.css"}, Scripts: []string{"guide.js"}, Fill: fillCrawlers,
	})
}

func fillCrawlers(v *site.View) error {
	v.Describe("crawlers")
	data := crawlersData{
		Compiled: catalog.Compiled,
		Lead:     msg.New("crawlers.lead").See("ai-crawlers#purposes"),
		Verify:   msg.New("crawlers.claim").See("verify"),
	}
	for _, p := range catalog.Purposes {
		section := crawlerSection{Purpose: p, Name: policy.PurposeName(p), About: policy.PurposeAbout(p)}
		for i := range catalog.Crawlers {
			if c := &catalog.Crawlers[i]; c.Purpose == p {
				section.Cards = append(section.Cards, newCrawlerCard(c))
			}
		}
		data.Sections = append(data.Sections, section)
	}
	v.Data = data
	return nil
}

func newCrawlerCard(c *catalog.Crawler) crawlerCard {
	card := crawlerCard{
		Crawler: c, Obedience: policy.Obedience(c), Delay: msg.New("crawlers.delay." + string(c.CrawlDelay)),
		Groups: groupsReadBy(c), Proofs: proofsOf(c), Hearsay: hearsayIn(c),
	}
	for _, list := range c.IPLists {
		card.Lists = append(card.Lists, site.Link{Text: path.Base(list), Href: list})
	}
	if source, err := url.Parse(c.Source); err == nil {
		card.Site = strings.TrimPrefix(source.Host, "www.")
	}
	return card
}

func groupsReadBy(c *catalog.Crawler) []msg.Message {
	key := "crawlers.chain"
	switch {
	case len(c.Chain) == 0:
		return []msg.Message{msg.New("crawlers.chain.none")}
	case len(c.Chain) == 1:
		key = "crawlers.chain.only"
	}
	said := []msg.Message{msg.New(key, msg.Codes("chain", c.Chain...))}
	if c.Basis != catalog.Documented {
		said = append(said, msg.New("crawlers.basis."+string(c.Basis)))
	}
	return said
}

func proofsOf(c *catalog.Crawler) []msg.Message {
	var said []msg.Message
	if c.HostSuffixes != nil {
		said = append(said, msg.New("crawlers.verify.dns", msg.Codes("suffixes", c.HostSuffixes...)))
	}
	switch {
	case c.ControlOnly:
		said = append(said, msg.New("crawlers.verify.control"))
	case c.IPLists != nil:
		said = append(said, msg.New("crawlers.verify.lists"))
	case said == nil:
		said = append(said, msg.New("crawlers.verify.none"))
	}
	return said
}

func hearsayIn(c *catalog.Crawler) msg.Message {
	if c.ThirdParty {
		return msg.New("crawlers.third-party.all")
	}
	// A card shows no header, and the chain already says whether * is read.
	shown := slices.DeleteFunc(slices.Clone(c.ThirdPartyFacts), func(fact string) bool { return fact == "user-agent" || fact == "ignores-star" })
	if len(shown) == 0 {
		return msg.Message{}
	}
	facts := make([]msg.Message, len(shown))
	for i, fact := range shown {
		facts[i] = msg.New("crawlers.fact." + fact)
	}
	return msg.New("crawlers.third-party.some", msg.List("facts", facts...))
}
