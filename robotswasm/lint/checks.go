package lint

import (
	"darban/robotswasm/msg"
	"darban/robotswasm/signals"
)

// Severity is how much a finding matters.
type Severity uint8

// The severities. A Note needs no action and does not fail a build.
const (
	Note Severity = iota + 1
	Warning
	Error
)

// String returns "note", "warning" or "error".
func (s Severity) String() string { return [...]string{"", "note", "warning", "error"}[s] }

// Word names the severity in the user's language.
func (s Severity) Word() msg.Message { return msg.New("lint.severity." + s.String()) }

// Check is one kind of mistake.
type Check struct {
	// Name is stable: --ignore and SARIF use it.
	Name string
	// Severity is the highest that the check reports. Where a mistake does
	// less harm, its finding is milder.
	Severity Severity
	// Guide is as in msg.Message.
	Guide string
}

// Title names the mistake in a few words.
func (c *Check) Title() msg.Message { return msg.New("lint." + c.Name) }

// Named returns the check with this name, or nil.
func Named(name string) *Check {
	for i := range Checks {
		if Checks[i].Name == name {
			return &Checks[i]
		}
	}
	return nil
}

// Names lists the name of every check.
func Names() []string {
	names := make([]string, len(Checks))
	for i := range Checks {
		names[i] = Checks[i].Name
	}
	return names
}

// id is an index into Checks.
type id uint8

const (
	notRobots id = iota
	utf16File
	windows1256
	invalidUTF8
	doubleEncoded
	lostLetters
	misplacedBOM
	controlCharacter
	longLine
	tooLarge
	lostRule

	invisibleCharacter
	oddSpace
	presentationForms
	lookAlike
	translatedKey
	reversedText
	spaceInPath
	mixedLetters

	strayCharacters
	joinedLines
	misspeltKey
	missingColon
	unknownLine
	outsideGroup
	joinedGroup
	severalAgents
	headerAsName
	misspeltAgent
	namesNobody
	noindex
	crawlDelay
	host
	relativeSitemap

	fullURL
	noLeadingSlash
	dollarInMiddle
	regexHabit
	brokenEscape
	fragmentInRule
	neverDecides

	siteClosed
	dropsStarRules
	cdnCancels
	assetsBlocked
	sitemapBlocked
	advertisesSecret
	readDifferently

	signalSpelling
	signalValue
	signalPlacement
	signalContradiction

	checkCount
)

// Checks lists every check. docs/checks.md is generated from it.
var Checks = [checkCount]Check{
	notRobots:        {"not-robots-txt", Error, "encoding#html"},
	utf16File:        {"utf-16", Error, "encoding#utf-16"},
	windows1256:      {"windows-1256", Error, "encoding#windows-1256"},
	invalidUTF8:      {"invalid-utf-8", Error, "encoding#windows-1256"},
	doubleEncoded:    {"double-encoded", Error, "encoding#windows-1256"},
	lostLetters:      {"lost-letters", Error, "encoding#windows-1256"},
	misplacedBOM:     {"misplaced-bom", Error, "encoding#bom"},
	controlCharacter: {"control-character", Error, "encoding#controls"},
	longLine:         {"long-line", Warning, "encoding#controls"},
	tooLarge:         {"too-large", Error, "fetching#size"},
	lostRule:         {"lost-rule", Error, "fetching#size"},

	invisibleCharacter: {"invisible-character", Error, "addresses#invisible"},
	oddSpace:           {"no-break-space", Error, "addresses#invisible"},
	presentationForms:  {"presentation-forms", Error, "addresses#look-alikes"},
	lookAlike:          {"look-alike-punctuation", Error, "addresses#look-alikes"},
	translatedKey:      {"translated-directive", Error, "addresses#translated"},
	reversedText:       {"reversed", Error, "addresses#reversed"},
	spaceInPath:        {"space-in-path", Error, "addresses#translated"},
	mixedLetters:       {"mixed-letters", Note, "addresses#look-alikes"},

	strayCharacters: {"stray-characters", Error, "extensions#typos"},
	joinedLines:     {"joined-lines", Error, "file#groups"},
	misspeltKey:     {"misspelt-directive", Error, "extensions#typos"},
	missingColon:    {"missing-colon", Error, "extensions#typos"},
	unknownLine:     {"unknown-line", Warning, "extensions#unsupported"},
	outsideGroup:    {"outside-group", Error, "file#groups"},
	joinedGroup:     {"joined-group", Error, "extensions#crawl-delay"},
	severalAgents:   {"several-crawlers", Error, "file#groups"},
	headerAsName:    {"header-as-name", Warning, "bots#user-agent"},
	misspeltAgent:   {"misspelt-crawler", Warning, "matching#one-group"},
	namesNobody:     {"names-nobody", Error, "file#groups"},
	noindex:         {"noindex", Warning, "extensions#unsupported"},
	crawlDelay:      {"crawl-delay", Warning, "extensions#crawl-delay"},
	host:            {"host", Warning, "extensions#clean-param"},
	relativeSitemap: {"relative-sitemap", Warning, "file#sitemap"},

	fullURL:        {"full-url", Error, "mistakes#full-url"},
	noLeadingSlash: {"no-leading-slash", Error, "matching#wildcards"},
	dollarInMiddle: {"dollar-in-middle", Warning, "matching#wildcards"},
	regexHabit:     {"regular-expression", Warning, "matching#wildcards"},
	brokenEscape:   {"broken-escape", Warning, "addresses#percent-encoding"},
	fragmentInRule: {"fragment-in-rule", Warning, "file#groups"},
	neverDecides:   {"never-decides", Warning, "matching#longest-match"},

	siteClosed:       {"site-closed", Error, "mistakes#staging"},
	dropsStarRules:   {"drops-star-rules", Warning, "matching#one-group"},
	cdnCancels:       {"cdn-cancels", Error, "wordpress#cdn"},
	assetsBlocked:    {"css-js-blocked", Warning, "mistakes#css-js"},
	sitemapBlocked:   {"sitemap-blocked", Warning, "file#sitemap"},
	advertisesSecret: {"advertises-secret", Warning, "not-a-lock#secrets"},
	readDifferently:  {"read-differently", Warning, "extensions#dialects"},

	signalSpelling:      {signals.Spelling, Warning, "ai-crawlers#signals"},
	signalValue:         {signals.Value, Warning, "ai-crawlers#signals"},
	signalPlacement:     {signals.Placement, Error, "ai-crawlers#signals"},
	signalContradiction: {signals.Contradiction, Warning, "ai-crawlers#signals"},
}
