package accesslog

import (
	"cmp"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"darban/robotswasm/catalog"
	"darban/robotswasm/tally"
)

// Crawler is what the logs hold of the requests that gave one name.
type Crawler struct {
	*tally.Tally
	// Requests includes those that asked for no path, which the Tally does not.
	Requests int
	// Clients counts requests by address, if Analysis.KeepClients is set. The zero
	// address stands for every client that the log does not give as an address.
	Clients map[netip.Addr]int

	forgetful bool
	paths     map[string]*int
	pathBytes int
}

// Path is a forbidden path, and how often it was requested.
type Path struct {
	Path  string `json:"path"`
	Count int    `json:"count"`
}

const (
	// maxPathBytes bounds one crawler's forbidden paths, each of which also costs entryOverhead.
	maxPathBytes  = 2 << 20
	entryOverhead = 64
)

func (c *Crawler) countForbidden(path string) {
	if count := c.paths[path]; count != nil {
		*count++
		return
	}
	for c.pathBytes > maxPathBytes {
		c.forgetRarePaths()
	}
	c.paths[strings.Clone(path)] = new(1)
	c.pathBytes += len(path) + entryOverhead
}

// forgetRarePaths drops half of the paths or more, the least requested.
func (c *Crawler) forgetRarePaths() {
	counts := make([]int, 0, len(c.paths))
	for _, count := range c.paths {
		counts = append(counts, *count)
	}
	slices.Sort(counts)
	maps.DeleteFunc(c.paths, func(path string, count *int) bool {
		rare := *count <= counts[len(counts)/2]
		if rare {
			c.pathBytes -= len(path) + entryOverhead
		}
		return rare
	})
	c.forgetful = true
}

// topPaths returns the n forbidden paths that were requested most.
func (c *Crawler) topPaths(n int) []Path {
	paths := make([]Path, 0, len(c.paths))
	for path, count := range c.paths {
		paths = append(paths, Path{path, *count})
	}
	slices.SortFunc(paths, func(a, b Path) int { return cmp.Or(cmp.Compare(b.Count, a.Count), cmp.Compare(a.Path, b.Path)) })
	return paths[:min(n, len(paths))]
}

func (c *Crawler) countClient(client string) {
	addr, err := netip.ParseAddr(strings.Trim(client, "[]"))
	if err != nil {
		withPort, _ := netip.ParseAddrPort(client)
		addr = withPort.Addr()
	}
	c.Clients[addr.WithZone("").Unmap()]++
}

const (
	// maxHeaderBytes bounds the User-Agent headers whose crawler is remembered.
	maxHeaderBytes = 4 << 20
	// maxUnlisted bounds the crawlers outside the catalogue that the file does not name.
	maxUnlisted = 100
	maxNameSize = 64
)

// crawlerOf returns the crawler that a header claims to be, or nil.
func (a *Analysis) crawlerOf(header string) *Crawler {
	c, known := a.byHeader[header]
	if !known {
		if a.headerBytes += len(header) + entryOverhead; a.headerBytes > maxHeaderBytes {
			clear(a.byHeader)
			a.headerBytes = 0
		}
		header = strings.Clone(header)
		c = a.identify(header)
		a.byHeader[header] = c
	}
	return c
}

func (a *Analysis) identify(header string) *Crawler {
	agent, err := catalog.Resolve(header)
	if err != nil || len(agent.Name) > maxNameSize {
		return nil
	}
	key := strings.ToLower(agent.Name)
	if c := a.byName[key]; c != nil {
		return c
	}
	if agent.Crawler == nil && !a.named[key] {
		if a.unlisted == maxUnlisted || !callsItselfCrawler(key) {
			return nil
		}
		a.unlisted++
	}
	counts, err := a.matchers.Tally(agent)
	if err != nil {
		a.refusal = err
		return nil
	}
	a.byName[key] = &Crawler{Tally: counts, paths: map[string]*int{}, Clients: map[netip.Addr]int{}}
	return a.byName[key]
}

func callsItselfCrawler(name string) bool {
	return strings.Contains(name, "bot") || strings.Contains(name, "spider") || strings.Contains(name, "crawl")
}

// namedCrawlers returns the names in a file, in lower case. Block lists are full
// of whole headers, whose first word is that of every browser.
func namedCrawlers(r tally.Robots) map[string]bool {
	named := map[string]bool{}
	for _, name := range tally.Named(r.File) {
		named[strings.ToLower(name)] = true
	}
	for _, word := range [...]string{"mozilla", "msie", "opera", "-", "*"} {
		delete(named, word)
	}
	return named
}
