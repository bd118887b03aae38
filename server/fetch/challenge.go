package fetch

import (
	"slices"
	"strings"

	"darban/robotswasm"
)

// challengeHeaders are set by Cloudflare, AWS WAF, Vercel and SiteGround on a
// challenge and on nothing else.
var challengeHeaders = []string{"Cf-Mitigated", "X-Amzn-Waf-Action", "X-Vercel-Mitigated", "Sg-Captcha"}

// challengeMarks are in lower case. The scripts that firewalls add to ordinary
// pages, such as /cdn-cgi/challenge-platform/, are not among them.
var challengeMarks = []string{
	"_cf_chl_opt", "cf-browser-verification", "<title>just a moment", "<title>attention required!", // Cloudflare
	"__arcsjs",                  // ArvanCloud
	"/.well-known/sgcaptcha/",   // SiteGround
	"sucuri_cloudproxy_js",      // Sucuri
	"incapsula incident id",     // Imperva
	"anubis_challenge",          // Anubis
	"<title>ddos-guard",         // DDoS-Guard
	"<title>one moment, please", // Imunify360
	"<title>bot verification",   // LiteSpeed
	"slowaes.decrypt",           // nginx's testcookie
	"checking your browser before",
}

// maxChallengeLinks tells a challenge, which leads nowhere, from an article that quotes one.
const maxChallengeLinks = 8

func (r *Reply) isChallenge() bool {
	if slices.ContainsFunc(challengeHeaders, func(name string) bool { return r.Header.Get(name) != "" }) {
		return true
	}
	if !r.opensWithTag() {
		return false
	}
	page := strings.ToLower(r.head)
	return strings.Count(page, "<a ") <= maxChallengeLinks &&
		slices.ContainsFunc(challengeMarks, func(mark string) bool { return strings.Contains(page, mark) })
}

func (r *Reply) opensWithTag() bool { return strings.HasPrefix(robotswasm.TrimURL(r.head), "<") }
