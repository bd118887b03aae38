package verify

import (
	"errors"
	"fmt"
	"io"
	"net/netip"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"darban/internal/corpus"
	"darban/internal/dnstest"
	"darban/robotswasm/catalog"
)

const prefixes = `"prefixes": [{"ipv4Prefix": "198.51.100.0/25"}, {"ipv6Prefix": "2001:db8:5::/48"}]`

func listAged(age time.Duration) string {
	return fmt.Sprintf(`{"creationTime": %q, %s}`, time.Now().UTC().Add(-age).Format("2006-01-02T15:04:05.000000"), prefixes)
}

func save(t *testing.T, dir, name, content string) {
	t.Helper()
	if err := os.WriteFile(filepath.Join(dir, name), []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
}

func TestSavedLists(t *testing.T) {
	options := offline(t, zone())
	expect(t, options, "GPTBot", "198.51.100.1", Unknown, "no-list")
	for list, absent := range map[string]struct {
		result Result
		reason string
	}{
		listAged(0):            {Fake, "not-listed"},
		"\uFEFF" + listAged(0): {Fake, "not-listed"},
		listAged(2 * oldAge):   {Unknown, "old-list"},
		"{" + prefixes + "}":   {Unknown, "old-list"},
		"<html><p>Our list:</p><code>" + strings.ReplaceAll(listAged(0), `"`, "&quot;") + "</code>": {Fake, "not-listed"},
	} {
		save(t, options.Ranges, "gptbot.json", list)
		expect(t, options, "GPTBot", "198.51.100.127", Verified, "listed")
		expect(t, options, "GPTBot", "2001:db8:5::9", Verified, "listed")
		expect(t, options, "GPTBot", "198.51.100.128", absent.result, absent.reason)
	}
	for _, damaged := range []string{"", listAged(0)[:90], `{"prefixes": []}`, "<h1>403</h1>", strings.Replace(listAged(0), "/25", "/99", 1)} {
		save(t, options.Ranges, "gptbot.json", damaged)
		expect(t, options, "GPTBot", "198.51.100.128", Unknown, "no-list")
	}
}

func TestASavedListStandsInForDNS(t *testing.T) {
	down, up := offline(t, dnstest.Zone{Failing: []string{"*"}}), offline(t, zone())
	up.Ranges = down.Ranges
	save(t, down.Ranges, "common-crawlers.json", listAged(0))
	expect(t, down, "Googlebot", "198.51.100.1", Verified, "listed")
	expect(t, down, "Googlebot", "66.249.66.1", Fake, "not-listed")
	expect(t, up, "Googlebot", "66.249.66.1", Verified, "confirmed")

	save(t, down.Ranges, "common-crawlers.json", listAged(2*oldAge))
	expect(t, down, "Googlebot", "66.249.66.1", Unknown, "dns-failed")
}

func TestDownloadedListsAreCached(t *testing.T) {
	downloads, online := 0, true
	options := Options{Resolver: dnstest.Start(t, zone()).Addr, Cache: t.TempDir(), Download: func(string) (io.ReadCloser, error) {
		if downloads++; !online {
			return nil, errors.New("no network")
		}
		return io.NopCloser(strings.NewReader(listAged(2 * oldAge))), nil
	}}
	expect(t, options, "Googlebot", "66.249.66.1", Verified, "confirmed")
	expect(t, options, "GPTBot", "198.51.100.1", Verified, "listed")
	expect(t, options, "GPTBot", "198.51.100.200", Fake, "not-listed")
	if downloads != 1 {
		t.Errorf("%d downloads, want 1", downloads)
	}
	expect(t, options, "Googlebot", "192.0.2.50", Unknown, "dns-failed")

	online = false
	url := catalog.Lookup("GPTBot").IPLists[0]
	newLists(options).writeCache(url, newList(time.Now().Add(-2*oldAge), []netip.Prefix{netip.MustParsePrefix("198.51.100.0/25")}))
	expect(t, options, "GPTBot", "198.51.100.1", Verified, "listed")
	expect(t, options, "GPTBot", "198.51.100.200", Unknown, "old-list")

	save(t, options.Cache, fileName(url), `{"version": 2, "prefixes": ["198.51.100.0/25"]}`)
	expect(t, options, "GPTBot", "198.51.100.1", Unknown, "no-list")
}

func TestEveryListHasItsOwnFileName(t *testing.T) {
	urls := map[string]string{}
	for _, c := range catalog.Crawlers {
		for _, url := range c.IPLists {
			if other := urls[fileName(url)]; other != "" && other != url {
				t.Errorf("%s and %s share a name", url, other)
			}
			urls[fileName(url)] = url
		}
	}
}

func TestPublishedLists(t *testing.T) {
	for _, line := range corpus.Lines(t, "samples/ipranges/SOURCES.tsv")[1:] {
		cells := strings.Split(line, "\t")
		name, created, count := cells[0], cells[5], cells[6]
		l, err := readSaved(corpus.Path(t, "samples/ipranges/"+name))
		if err != nil || fmt.Sprint(len(l.Prefixes)) != count || !strings.HasPrefix(created, l.Date.Format(time.DateOnly)) {
			t.Errorf("%s: %v, %v", name, l, err)
		}
	}
}

func FuzzReadList(f *testing.F) {
	for _, seed := range []string{listAged(0), `{"ips": [{"ip_address": "192.0.2.1"}]}`, "<pre>{" + prefixes + "}</pre>"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		l, err := readList(strings.NewReader(text))
		if err != nil {
			return
		}
		for _, prefix := range l.Prefixes {
			if !l.table.Contains(prefix.Addr()) {
				t.Errorf("%s is read but not found", prefix)
			}
		}
	})
}
