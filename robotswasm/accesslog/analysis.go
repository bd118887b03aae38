// Package accesslog counts each crawler's requests in a server's access logs,
// and those that a robots.txt forbids. It reads Apache's and nginx's combined
// format and Caddy's JSON, as a stream.
package accesslog

import (
	"cmp"
	"errors"
	"maps"
	"slices"
	"strings"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
	"darban/robotswasm/table"
	"darban/robotswasm/tally"
	"darban/robotswasm/urllist"
)

// Analysis reads any number of logs as one.
type Analysis struct {
	Robots tally.Robots
	Since  Since
	// Host, if it is set, leaves out the requests that a log gives to another host.
	Host string
	// KeepClients fills Crawler.Clients, which takes memory for each address.
	KeepClients bool
	Problems    *input.Problems

	// Requests counts all that were not left out, those of people too.
	Requests int

	leftOut   int
	sawHeader bool
	matchers  *tally.Matchers
	// refusal says why some crawlers went uncounted.
	refusal               error
	byHeader, byName      map[string]*Crawler
	named                 map[string]bool
	headerBytes, unlisted int
	hosts                 urllist.Hosts
	reader                robotswasm.URLReader
	scratch               []byte
}

// giveUpAfter is how many unreadable lines at the top show that a file is no log.
const giveUpAfter = 1000

// Read counts the requests of one log.
func (a *Analysis) Read(f input.File) {
	if a.byName == nil {
		a.byHeader, a.byName, a.named = map[string]*Crawler{}, map[string]*Crawler{}, namedCrawlers(a.Robots)
		a.Host, a.matchers = siteName(a.Host), a.Robots.Matchers()
	}
	text, err := input.Open(f)
	if err == nil {
		err = a.readLines(f.Name, text)
	}
	if err != nil {
		a.Problems.File(f.Name, err)
	}
}

type badLine struct {
	number int
	err    error
}

func (a *Analysis) readLines(name string, text *input.Text) error {
	// Until one line has been read, bad ones are held back: a file of another kind
	// needs one message, and not one a line.
	var held []badLine
	readable := false
	for len(held) < giveUpAfter {
		number := text.LineNumber()
		line, err := text.Line()
		if err != nil && !errors.Is(err, input.ErrLongLine) {
			break
		}
		if err == nil && table.Blank(line) {
			continue
		} else if err == nil {
			err = a.take(line)
		}
		if err != nil {
			held = append(held, badLine{number, err})
		}
		if readable = readable || err == nil; readable {
			for _, bad := range held {
				a.Problems.Row(name, bad.number, bad.err)
			}
			held = held[:0]
		}
	}
	if len(held) > 0 {
		return text.Cause(msg.New("logs.no-line", msg.List("cause", i18n.MessageOf(held[0].err))))
	}
	return text.Cause(nil)
}

func (a *Analysis) take(line string) error {
	if len(line) > robotswasm.MaxURLBytes {
		return input.ErrLongLine
	}
	if line[0] <= ' ' || line[0] > '~' {
		// Rotation can leave NULs before a line, and joining files a byte order mark.
		line = robotswasm.TrimURL(strings.TrimLeft(line, "\x00"))
	}
	var r request
	if strings.HasPrefix(line, "{") {
		if isRequest, err := r.parseCaddy(line); !isRequest {
			return err
		}
		return a.count(&r, false)
	}
	if err := r.parseCombined(line); err != nil {
		return err
	}
	return a.count(&r, true)
}

func (a *Analysis) count(r *request, escaped bool) error {
	if wanted, err := a.wants(r); !wanted {
		return err
	}
	if r.cut {
		// The last word may be half of another crawler's name.
		r.header = r.header[:strings.LastIndexAny(r.header, " /")+1]
	}
	c := a.crawlerOf(r.header)
	if c == nil && r.cut {
		return errUnreadable()
	}
	a.sawHeader = a.sawHeader || len(r.header) > len("-")
	if a.Requests++; c == nil {
		return nil
	}
	c.Requests++
	if r.host != "" {
		a.hosts.Add("", r.host)
	}
	if a.KeepClients {
		c.countClient(r.client)
	}
	if escaped {
		r.target = unescape(&a.scratch, r.target)
	}
	if path, ok := a.pathOf(r.target); ok && !c.Decide(path, false).Allowed {
		c.countForbidden(path)
	}
	return nil
}

func (a *Analysis) wants(r *request) (wanted bool, err error) {
	wanted = a.Host == "" || r.host == "" || siteName(r.host) == a.Host
	if wanted && a.Since != (Since{}) {
		wanted, err = a.Since.includes(r.when)
	}
	if !wanted && err == nil {
		a.leftOut++
	}
	return wanted, err
}

// siteName returns the host of a name or an address.
func siteName(host string) string {
	if _, rest, found := strings.Cut(host, "://"); found {
		host = rest
	}
	return urllist.HostName(strings.TrimSuffix(host, "/"))
}

// pathOf returns the path that a request asked for. "OPTIONS *" asks for none.
func (a *Analysis) pathOf(target string) (string, bool) {
	if strings.HasPrefix(target, "//") {
		// In a request this is a path, though in a link it would be a host.
		target = "https://host" + target
	} else if !strings.HasPrefix(target, "/") && !strings.Contains(target, "://") {
		return "", false
	}
	u, err := a.reader.Read(target)
	return u.Path, err == nil
}

// Close returns the crawlers, those with the most forbidden requests first, and
// the warnings that apply. Logs without a single request are a problem.
func (a *Analysis) Close() (crawlers []*Crawler, warnings []msg.Message) {
	switch {
	case a.Requests+a.leftOut == 0 && !a.Problems.Any():
		a.Problems.Add(msg.New("logs.empty"))
	case a.Requests == 0 && a.leftOut > 0:
		warnings = append(warnings, msg.New("logs.all-left-out", msg.Count("count", a.leftOut)))
	case a.Requests > 0 && !a.sawHeader:
		warnings = append(warnings, msg.New("logs.no-headers"))
	}
	if a.refusal != nil {
		a.Problems.Add(a.refusal)
	}
	a.Problems.Close()
	if hosts := a.hosts.Names(); len(hosts) > 1 {
		warnings = append(warnings, msg.New("logs.mixed-hosts", msg.Codes("hosts", hosts...)))
	}
	crawlers = slices.SortedFunc(maps.Values(a.byName), func(x, y *Crawler) int {
		return cmp.Or(cmp.Compare(y.Blocked, x.Blocked), cmp.Compare(y.Requests, x.Requests), cmp.Compare(x.Agent.Name, y.Agent.Name))
	})
	return crawlers, warnings
}

// Headline sums up what Close returned.
func (a *Analysis) Headline(crawlers []*Crawler) msg.Message {
	requests, blocked := 0, 0
	for _, c := range crawlers {
		requests, blocked = requests+c.Requests, blocked+c.Blocked
	}
	return msg.New("logs.headline", msg.Count("all", a.Requests), msg.Count("requests", requests), msg.Count("blocked", blocked))
}
