// Package catalog knows the crawlers by name: who runs each, what for, and
// which groups of a file it answers to.
package catalog

import "darban/robotswasm"

// Purpose is what an operator declares a crawler to be for.
type Purpose string

// The purposes.
const (
	Search       Purpose = "search"
	AITraining   Purpose = "ai-training"
	AISearch     Purpose = "ai-search"
	UserAction   Purpose = "user-action"
	Ads          Purpose = "ads"
	SEO          Purpose = "seo"
	Preview      Purpose = "preview"
	Archive      Purpose = "archive"
	Undeclared   Purpose = "undeclared"
	OtherPurpose Purpose = "other"
)

// Purposes lists every purpose, in the order in which they are shown.
var Purposes = []Purpose{Search, AITraining, AISearch, UserAction, Ads, SEO, Preview, Archive, Undeclared, OtherPurpose}

// Claim is an operator's answer to "does it honour this?".
type Claim string

// The claims.
const (
	Yes     Claim = "yes"
	MayNot  Claim = "may-not" // the operator reserves the right not to
	No      Claim = "no"
	Unknown Claim = "unknown"
)

// Basis says how a crawler's chain of tokens is known.
type Basis string

// The bases.
const (
	Documented  Basis = "documented"  // the operator lists the tokens
	Reported    Basis = "reported"    // third parties do
	RFCDefault  Basis = "rfc-default" // the operator names a token and no fallback
	Incomplete  Basis = "incomplete"  // the operator states a fallback without its tokens
	Unpublished Basis = "unpublished" // the operator names no token
)

// Crawler is one entry of the catalogue.
type Crawler struct {
	Token    string
	Operator string
	Purpose  Purpose
	// Obeys is the claim for robots.txt, and CrawlDelay for that field.
	Obeys, CrawlDelay Claim
	// Chain is as in robotswasm.Agent. It is empty for one that reads no group.
	Chain []string
	Basis Basis
	// ControlOnly marks a token that fetches nothing, and governs the use of
	// what another crawler fetched.
	ControlOnly bool
	// HostSuffixes and IPLists verify a visitor: the endings of its reverse
	// DNS name, and the addresses of the operator's published lists.
	HostSuffixes, IPLists []string
	// Source is the operator's page, where there is one.
	Source string
	// ThirdParty marks an entry that rests on third parties. ThirdPartyFacts
	// names the facts that do in an entry that otherwise does not.
	ThirdParty      bool
	ThirdPartyFacts []string
}

// Agent returns the crawler as the matcher needs it.
func (c *Crawler) Agent() Agent {
	dialect := robotswasm.Google
	switch c.Operator {
	case "Microsoft":
		dialect = robotswasm.Bing
	case "Yandex":
		dialect = robotswasm.Yandex
	}
	return Agent{Agent: robotswasm.Agent{Dialect: dialect, Chain: c.Chain}, Name: c.Token, Crawler: c}
}

// Default is the crawler that is asked about when none is named.
const Default = "Googlebot"

// Major lists the search crawlers that most owners care about, one a dialect
// and Apple's, whose chain differs.
var Major = []string{"Googlebot", "bingbot", "YandexBot", "Applebot"}
