package accesslog_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"darban/internal/corpus"
	"darban/robotswasm"
	"darban/robotswasm/accesslog"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/tally"
	"darban/robotswasm/urllist/listtest"
)

const (
	robots   = "User-agent: *\nUser-agent: Wget\nDisallow: /کیف/\nDisallow: /*\"\n"
	combined = `192.0.2.1 - - [21/Mar/2025:00:30:00 +0330] "GET /%DA%A9%DB%8C%D9%81/ HTTP/1.1" 200 512 "-" "Mozilla/5.0 (compatible; Googlebot/2.1; +http://www.google.com/bot.html)"`
	caddy    = `{"level":"info","ts":1742504400.5,"logger":"http.log.access.log0","msg":"handled request","request":{"remote_ip":"10.0.0.1","remote_port":"41342",` +
		`"client_ip":"192.0.2.1","proto":"HTTP/2.0","method":"GET","host":"shop.example","uri":"/%DA%A9%DB%8C%D9%81/?a\u0026b",` +
		`"headers":{"Accept":["{\"]"],"User-Agent":["Googlebot/2.1"]},"tls":{"resumed":false}},"status":200,"resp_headers":{"User-Agent":["bingbot"]}}`
)

func with(line, old, replacement string) string { return strings.Replace(line, old, replacement, 1) }

func analyse(a *accesslog.Analysis, src, log string) (crawlers []*accesslog.Crawler, problems []string) {
	a.Robots = tally.Robots{File: robotswasm.Parse(src)}
	a.Problems = &input.Problems{Report: func(m msg.Message) { problems = append(problems, m.Key) }}
	a.Read(input.File{Reader: strings.NewReader(log)})
	crawlers, _ = a.Close()
	return crawlers, problems
}

// outcome gives each crawler's requests and forbidden requests, and then the problems.
func outcome(a accesslog.Analysis, log string) string {
	crawlers, problems := analyse(&a, robots, log)
	var parts []string
	for _, c := range crawlers {
		parts = append(parts, fmt.Sprint(c.Agent.Name, " ", c.Requests, " ", c.Blocked))
	}
	return strings.Join(append(parts, problems...), "; ")
}

var formats = map[string]string{
	"combined":         combined,
	"vhost_combined":   "shop.example:443 " + combined,
	"nginx main":       combined + ` "203.0.113.9"`,
	"nginx raw bytes":  with(combined, "%DA%A9", `\xDA\xA9`),
	"Apache quote":     with(combined, "/%DA", `/\"%DA`),
	"quoted referer":   with(combined, `"-"`, `"http://a.example/\"bingbot\"\\"`),
	"field before":     with(combined, `"-"`, `"shop.example" "https://a.example/1"`),
	"header first":     with(combined, `"-" `, "") + ` "-"`,
	"user name":        with(combined, "- -", "- Ali Reza"),
	"forwarded":        with(combined, "192.0.2.1", "192.0.2.1, 10.0.0.1"),
	"mapped IPv6":      "shop.example " + with(combined, "192.0.2.1", "[::ffff:192.0.2.1]"),
	"proxy request":    with(combined, "GET /", "GET https://shop.example/"),
	"OpenLiteSpeed":    `["shop.example"] ` + combined,
	"quoted line":      `"` + combined + `"`,
	"cut in header":    combined[:len(combined)-12],
	"Windows":          "\uFEFF" + combined + "\r\n\r\n",
	"copytruncate":     "\x00\x00\x00" + combined,
	"gzip":             listtest.Gzip(combined),
	"Caddy":            `{"level":"info","ts":1,"msg":"serving"}` + "\n" + caddy + "\n" + with(caddy, "log.access", "log.error"),
	"Caddy, ISO time":  with(caddy, "1742504400.5", `"2025-03-20T21:00:00.000Z"`),
	"Caddy before 2.5": with(with(caddy, `"client_ip":"192.0.2.1",`, ""), `"remote_ip":"10.0.0.1"`, `"remote_addr":"192.0.2.1:41342"`),
}

func TestEveryFormatGivesTheSameRequest(t *testing.T) {
	since, _ := accesslog.ParseSince("2025-03-20T21:00:00Z")
	for name, log := range formats {
		crawlers, problems := analyse(&accesslog.Analysis{KeepClients: true, Since: since, Host: "https://Shop.example/"}, robots, log)
		if len(crawlers) != 1 || problems != nil {
			t.Errorf("%s: %d crawlers, %q", name, len(crawlers), problems)
		} else if c := crawlers[0]; fmt.Sprint(c.Agent.Name, " ", c.Requests, c.Blocked, c.Clients) != "Googlebot 1 1 map[192.0.2.1:1]" {
			t.Errorf("%s: %+v from %v", name, c.Summary(), c.Clients)
		}
	}
}

func TestOddLines(t *testing.T) {
	const asked = "GET /%DA%A9%DB%8C%D9%81/ HTTP/1.1"
	from := func(header string) string { return combined[:strings.Index(combined, "Mozilla")] + header + "\"\n" }
	for log, want := range map[string]string{
		with(combined, asked, "-"):                         "Googlebot 1 0",
		with(combined, asked, "OPTIONS * HTTP/1.0"):        "Googlebot 1 0",
		with(combined, "GET /", "GET //a.example/"):        "Googlebot 1 0",
		from("Googlebot-Image/1.0") + from("Wget/1.21"):    "Googlebot-Image 1 1; Wget 1 1",
		from("Mozilla/5.0 (compatible; NewBot/1.0)"):       "NewBot 1 1",
		from("-") + from("") + from("Mozilla/5.0 (CUBOT)"): "",

		"junk\n" + combined + "\n" + caddy[:200]:              "Googlebot 1 1; input.bad-row; input.bad-row",
		strings.Repeat("x", 70_000) + "\n" + combined:         "Googlebot 1 1; input.bad-row",
		combined[:strings.Index(combined, ` "-"`)]:            "error.about",
		strings.Repeat("[error] no such file\n", 2000):        "error.about",
		listtest.Gzip(strings.Repeat(combined+"\n", 9))[:100]: "error.about",
		"\n":                                  "logs.empty",
		combined + "\n" + combined + combined: "Googlebot 1 1; input.bad-row",
	} {
		if got := outcome(accesslog.Analysis{}, log); got != want {
			t.Errorf("%.200q: got %q, want %q", log, got, want)
		}
	}
}

func TestALogWithNoHeadersGetsAWarning(t *testing.T) {
	a := &accesslog.Analysis{}
	analyse(a, robots, with(caddy, `"User-Agent":["Googlebot/2.1"]`, `"Via":[]`))
	if _, warnings := a.Close(); len(warnings) != 1 || warnings[0].Key != "logs.no-headers" {
		t.Error(warnings)
	}
}

func TestSince(t *testing.T) {
	for date, counted := range map[string]bool{
		"2025-03-21": true, "۲۰۲۵/۳/۲۱": true, "2025-03-21 00:31": false, "2025-03-22": false, "2025-03-21T00:00:00Z": false,
	} {
		since, err := accesslog.ParseSince(date)
		if got := outcome(accesslog.Analysis{Since: since}, combined); err != nil || (got == "Googlebot 1 1") != counted {
			t.Errorf("%s: %q, %v", date, got, err)
		}
	}
	for _, date := range []string{"1404-01-01", "01/02/2025", "2025-02-30", "yesterday"} {
		if _, err := accesslog.ParseSince(date); err == nil {
			t.Errorf("%s was taken", date)
		}
	}
}

func TestTheBusiestPathOutlastsAFloodOfRareOnes(t *testing.T) {
	var log strings.Builder
	for i := range 6000 {
		log.WriteString(combined + "\n" + with(combined, "/ HTTP", fmt.Sprintf("/%0500d HTTP", i)) + "\n")
	}
	crawlers, _ := analyse(&accesslog.Analysis{}, robots, log.String())
	s := crawlers[0].Summary()
	if s.Blocked != 12_000 || s.Rules[0].Count != 12_000 || s.Paths[0] != (accesslog.Path{Path: "/%DA%A9%DB%8C%D9%81/", Count: 6000}) || !s.Approximate {
		t.Errorf("%.200v", s)
	}
}

// The count to match is made with regular expressions, and none of Darban's code.
func TestTheSampleLogAgainstAnIndependentCount(t *testing.T) {
	packed := listtest.Gzip(string(corpus.Read(t, "samples/access.log.gz")))
	crawlers, problems := analyse(&accesslog.Analysis{}, "User-agent: *\nDisallow: /blog/\nAllow: /blog/tags/\nDisallow: /*?\n", packed)
	got := map[string][2]int{}
	for _, c := range crawlers {
		got[c.Agent.Name] = [2]int{c.Requests, c.Blocked}
	}
	for _, name := range []string{"Googlebot", "bingbot"} {
		var want [2]int
		claims := regexp.MustCompile(`\b` + name + `($|[^-\w])`)
		for _, line := range corpus.Lines(t, "samples/access.log.gz") {
			if fields := strings.Split(line, `"`); claims.MatchString(fields[5]) {
				want[0]++
				path := strings.Fields(fields[1])[1]
				if !strings.HasPrefix(path, "/blog/tags/") && (strings.HasPrefix(path, "/blog/") || strings.Contains(path, "?")) {
					want[1]++
				}
			}
		}
		if t.Log(name, want); got[name] != want || want[1] == 0 || problems != nil {
			t.Errorf("%s: got %v, want %v, with the problems %q", name, got[name], want, problems)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, log := range formats {
		f.Add(log, "2025-03-21")
	}
	f.Fuzz(func(t *testing.T, log, date string) {
		since, _ := accesslog.ParseSince(date)
		a := accesslog.Analysis{Since: since, KeepClients: true}
		crawlers, problems := analyse(&a, robots, log)
		if a.Requests+len(problems) == 0 && since == (accesslog.Since{}) {
			t.Error("neither a request nor a problem")
		}
		for _, c := range crawlers {
			if s := c.Summary(); s.Blocked > s.Requests || s.Requests > a.Requests || (s.Blocked > 0) != (len(s.Paths) > 0) {
				t.Errorf("%+v of %d requests", s, a.Requests)
			}
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for name, line := range map[string]string{"combined": combined, "Caddy": caddy} {
		b.Run(name, func(b *testing.B) {
			log := strings.Repeat(line+"\n", 20_000)
			b.SetBytes(int64(len(log)))
			for b.Loop() {
				analyse(&accesslog.Analysis{}, robots, log)
			}
		})
	}
}
