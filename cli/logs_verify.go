package cli

import (
	"maps"
	"net/netip"
	"slices"

	"darban/robotswasm/accesslog"
	"darban/robotswasm/msg"
	"darban/server/verify"
)

// identity splits a crawler's requests by whether they really were its own.
type identity struct{ verified, fake, unknown int }

// verifyClients looks up every address that gave a crawler's name, and says once
// for each cause why some could not be judged.
func (s *session) verifyClients(options verify.Options, crawlers []*accesslog.Crawler) map[*accesslog.Crawler]identity {
	var claims []verify.Claim
	for _, c := range crawlers {
		for _, addr := range slices.SortedFunc(maps.Keys(c.Clients), netip.Addr.Compare) {
			if c.Agent.Crawler != nil && addr.IsValid() {
				claims = append(claims, verify.Claim{Crawler: c.Agent.Crawler, Addr: addr})
			}
		}
	}
	progress := s.newProgress(settled)
	progress.expect(int64(len(claims)))
	answers := verify.All(s.ctx, options, claims, func() { progress.advance(1) })
	progress.clear()

	causes := map[string]bool{}
	for _, claim := range claims {
		if answer := answers[claim]; answer.Result == verify.Unknown && !causes[answer.Reason.Key] {
			causes[answer.Reason.Key] = true
			s.note(msg.New("cli.logs.unknown", msg.Code("agent", claim.Crawler.Token), msg.Code("ip", claim.Addr.String()), msg.List("cause", answer.Reason)))
		}
	}
	identities := map[*accesslog.Crawler]identity{}
	for _, c := range crawlers {
		identities[c] = identityOf(c, answers)
	}
	return identities
}

func identityOf(c *accesslog.Crawler, answers map[verify.Claim]verify.Answer) (id identity) {
	for addr, requests := range c.Clients {
		switch answer, asked := answers[verify.Claim{Crawler: c.Agent.Crawler, Addr: addr}]; {
		case asked && answer.Result == verify.Verified:
			id.verified += requests
		case asked && answer.Result == verify.Fake:
			id.fake += requests
		default:
			id.unknown += requests
		}
	}
	return id
}
