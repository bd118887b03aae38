package verify

import (
	"fmt"
	"net/netip"
	"testing"
	"time"

	"darban/internal/dnstest"
	"darban/robotswasm/catalog"
)

func zone() dnstest.Zone {
	return dnstest.Zone{
		Reverse: map[string][]string{
			"66.249.66.1": {"crawl-66-249-66-1.googlebot.com"},
			"2001:db8::1": {"crawl-v6.googlebot.com"},
			"192.0.2.1":   {"crawl-66-249-66-1.googlebot.com"},
			"192.0.2.2":   {"googlebot.com.evil.example"},
			"192.0.2.3":   {"crawl.notgooglebot.com"},
			"192.0.2.4":   {"notgooglebot.com"},
			"192.0.2.5":   {"5.2.0.192.bc.googleusercontent.com"},
			"192.0.2.6":   {"invented.googlebot.com"},
			"192.0.2.7":   {"failing.googlebot.com"},
			"192.0.2.8":   {"filtered.googlebot.com"},
			"192.0.2.9":   {"other.example", "invented.googlebot.com", "Second.GoogleBot.com"},
			"192.0.2.10":  {"spider.yandex.com"},
			"192.0.2.11":  {"app.gae.googleusercontent.com"},
			"2001:db8::2": {"crawl-66-249-66-1.googlebot.com"},
		},
		Forward: map[string][]string{
			"crawl-66-249-66-1.googlebot.com":    {"66.249.66.1"},
			"crawl-v6.googlebot.com":             {"2001:db8::1"},
			"googlebot.com.evil.example":         {"192.0.2.2"},
			"crawl.notgooglebot.com":             {"192.0.2.3"},
			"notgooglebot.com":                   {"192.0.2.4"},
			"5.2.0.192.bc.googleusercontent.com": {"192.0.2.5"},
			"filtered.googlebot.com":             {"10.10.34.35"},
			"second.googlebot.com":               {"192.0.2.99", "192.0.2.9"},
			"spider.yandex.com":                  {"192.0.2.10"},
			"app.gae.googleusercontent.com":      {"192.0.2.11"},
		},
		Failing: []string{"192.0.2.50", "failing.googlebot.com"},
	}
}

func claimOf(agent, addr string) Claim {
	return Claim{catalog.Lookup(agent), netip.MustParseAddr(addr)}
}

// offline returns options that lead only to the test's own DNS server and an empty folder.
func offline(t testing.TB, z dnstest.Zone) Options {
	return Options{Resolver: dnstest.Start(t, z).Addr, Ranges: t.TempDir()}
}

func expect(t *testing.T, options Options, agent, addr string, result Result, reason string) {
	t.Helper()
	claim := claimOf(agent, addr)
	if got := All(t.Context(), options, []Claim{claim}, nil)[claim]; got.Result != result || got.Reason.Key != "cli.verify."+reason {
		t.Errorf("%s as %s: got %s (%s), want %s (%s)", addr, agent, got.Result, got.Reason.Key, result, reason)
	}
}

func TestByDNS(t *testing.T) {
	options := offline(t, zone())
	for _, c := range []struct {
		agent, addr string
		result      Result
		reason      string
	}{
		{"Googlebot", "66.249.66.1", Verified, "confirmed"},
		{"Googlebot", "::ffff:66.249.66.1", Verified, "confirmed"},
		{"Googlebot", "2001:db8::1", Verified, "confirmed"},
		{"Googlebot", "192.0.2.9", Verified, "confirmed"},
		{"YandexBot", "192.0.2.10", Verified, "confirmed"},
		{"Googlebot", "192.0.2.1", Fake, "forged"},
		{"Googlebot", "2001:db8::2", Fake, "forged"},
		{"Googlebot", "192.0.2.6", Fake, "forged"},
		{"Googlebot", "192.0.2.2", Fake, "other-name"},
		{"Googlebot", "192.0.2.3", Fake, "other-name"},
		{"Googlebot", "192.0.2.4", Fake, "other-name"},
		{"bingbot", "66.249.66.1", Fake, "other-name"},
		{"Googlebot", "192.0.2.5", Fake, "cloud-customer"},
		{"Googlebot", "192.0.2.11", Fake, "cloud-customer"},
		{"Googlebot", "192.0.2.200", Fake, "no-name"},
		{"Googlebot", "192.0.2.50", Unknown, "dns-failed"},
		{"YandexBot", "192.0.2.50", Unknown, "dns-failed"},
		{"Googlebot", "192.0.2.7", Unknown, "dns-failed"},
		{"Googlebot", "192.0.2.8", Unknown, "dns-filtered"},
		{"Googlebot", "10.1.2.3", Unknown, "private"},
		{"Googlebot", "::1", Unknown, "private"},
		{"GPTBot", "100.64.0.1", Unknown, "private"},
		{"Googlebot", "172.68.1.1", Unknown, "cdn"},
		{"Googlebot", "2606:4700::1", Unknown, "cdn"},
		{"GPTBot", "185.143.232.5", Unknown, "cdn"},
		{"NoSuchBot", "66.249.66.1", Unknown, "unlisted"},
		{"Google-Extended", "66.249.66.1", Unknown, "control-only"},
		{"Bytespider", "192.0.2.200", Unknown, "no-method"},
	} {
		expect(t, options, c.agent, c.addr, c.result, c.reason)
	}
}

func TestABrokenResolverCondemnsNobody(t *testing.T) {
	expect(t, offline(t, dnstest.Zone{Failing: []string{"*"}}), "Googlebot", "66.249.66.1", Unknown, "dns-failed")

	noControls := offline(t, dnstest.Zone{Reverse: map[string][]string{"192.0.2.6": {"crawl.googlebot.com"}}})
	expect(t, noControls, "Googlebot", "192.0.2.200", Unknown, "dns-filtered")
	expect(t, noControls, "Googlebot", "192.0.2.6", Unknown, "dns-filtered")
}

func TestASilentResolverIsGivenUpOn(t *testing.T) {
	server := dnstest.Start(t, dnstest.Zone{Silent: []string{"*"}})
	r := newResolver(t.Context(), server.Addr)
	r.timeout = time.Millisecond
	for i := range maxSilence + 1 {
		if got := r.host(netip.AddrFrom4([4]byte{192, 0, 2, byte(i)})).answer(catalog.Lookup("Googlebot")); got.Result != Unknown {
			t.Fatalf("address %d is %s", i, got.Result)
		}
	}
	if n := server.Asked(fmt.Sprint("192.0.2.", maxSilence)); n != 0 || r.silence.Load() != maxSilence {
		t.Errorf("after %d silences the next address was asked about %d times", r.silence.Load(), n)
	}
}

func TestEachAddressIsLookedUpOnce(t *testing.T) {
	server, done := dnstest.Start(t, zone()), 0
	claims := []Claim{
		claimOf("Googlebot", "2001:db8::1"), claimOf("Googlebot", "2001:db8::1"),
		claimOf("Googlebot-Image", "2001:db8::1"), claimOf("bingbot", "2001:db8::1"),
	}
	answers := All(t.Context(), Options{Resolver: server.Addr, Ranges: t.TempDir()}, claims, func() { done++ })
	if reverse, forward := server.Asked("2001:db8::1"), server.Asked("crawl-v6.googlebot.com"); reverse != 1 || forward != 1 {
		t.Errorf("%d reverse and %d forward queries", reverse, forward)
	}
	if done != 3 || answers[claims[2]].Result != Verified || answers[claims[3]].Result != Fake {
		t.Errorf("%d claims done: %v", done, answers)
	}
}

func BenchmarkTenThousandAddresses(b *testing.B) {
	z, claims := dnstest.Zone{Reverse: map[string][]string{}, Forward: map[string][]string{}}, []Claim{}
	for i := range 10_000 {
		addr, name := fmt.Sprintf("2001:db8::%x", i+1), fmt.Sprintf("crawl-%d.googlebot.com", i)
		z.Reverse[addr], z.Forward[name] = []string{name}, []string{addr}
		claims = append(claims, claimOf("Googlebot", addr))
	}
	options := offline(b, z)
	for b.Loop() {
		for claim, answer := range All(b.Context(), options, claims, nil) {
			if answer.Result != Verified {
				b.Fatal(claim.Addr, answer.Reason)
			}
		}
	}
}
