package radar

import "strings"

// Iran is the country that the Persian page opens on.
const Iran = "IR"

// ArabCountries returns the codes of the Arab League's 22 members.
func ArabCountries() []string {
	return strings.Fields("DZ BH KM DJ EG IQ JO KW LB LY MR MA OM PS QA SA SO SD SY TN AE YE")
}

// The keys of the worldwide figures.
const (
	Crawlers = "crawlers"
	Purposes = "purposes"
	Blocked  = "blocked"
)

// BotsKey is the key of a country's shares of bots and people.
func BotsKey(country string) string { return "bots/" + country }

// TrendKey is the key of a country's share of bots over time.
func TrendKey(country string) string { return "trend/" + country }

// kind is how one shape of figure is read from a reply, and what makes it sound.
type kind struct {
	read  func(*result, *Figure) error
	check func(*Figure) error
}

// call is the request that gives one figure.
type call struct {
	key, path string
	kind
	// mayBeEmpty is set for a country, which can have no traffic to measure.
	mayBeEmpty bool
}

// calls lists every request of a refresh. The first few differ in endpoint, so
// that one broken endpoint is not taken for a broken link.
func calls() []call {
	shares := kind{readShares, checkShares}
	bots := func(country string) call {
		return call{BotsKey(country), "http/summary/BOT_CLASS?location=" + country + "&dateRange=7d", kind{readShares, checkBots}, true}
	}
	trend := func(country string) call {
		return call{TrendKey(country), "http/timeseries_groups/BOT_CLASS?location=" + country + "&dateRange=7d&aggInterval=1h", kind{readPoints, checkPoints}, true}
	}
	all := []call{
		bots(Iran),
		{Crawlers, "ai/bots/summary/USER_AGENT?dateRange=7d&limitPerGroup=20", shares, false},
		{Blocked, "robots_txt/top/user_agents/directive?directive=DISALLOW&userAgentCategory=AI&limit=25", kind{readBlocks, checkBlocks}, false},
		{Purposes, "ai/bots/summary/CRAWL_PURPOSE?dateRange=7d", shares, false},
		trend(Iran),
	}
	for _, country := range ArabCountries() {
		all = append(all, bots(country), trend(country))
	}
	return all
}
