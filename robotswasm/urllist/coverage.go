package urllist

import (
	"net/url"
	"path"
	"strings"
	"unicode"

	"darban/robotswasm/msg"
)

// maxChildren bounds the sitemaps that all indexes together may name. It is
// twice the protocol's limit for one.
const maxChildren = 100_000

// coverage holds the sitemaps that indexes name against the files that were read.
type coverage struct {
	children []child
	named    map[string]bool
	files    map[string]bool
}

type child struct{ address, index string }

// addChild records a sitemap, and reports whether it is a new one.
func (c *coverage) addChild(address, index string) bool {
	if c.named[address] {
		return false
	}
	c.named[address] = true
	c.children = append(c.children, child{address, index})
	return true
}

// missing returns the children for which no file was read. A saved file is known
// by its name alone, and stands for one child at most.
func (c *coverage) missing() []string {
	saved := map[string][]string{}
	for name := range c.files {
		if !strings.Contains(name, "://") {
			key := nameKey(path.Base(strings.ReplaceAll(name, `\`, "/")))
			saved[key] = append(saved[key], name)
		}
	}
	take := func(name, index string) bool {
		key := nameKey(name)
		for i, file := range saved[key] {
			if file != index {
				saved[key][i] = saved[key][0]
				saved[key] = saved[key][1:]
				return true
			}
		}
		return false
	}
	var missing []string
	for _, ch := range c.children {
		address, query, _ := strings.Cut(ch.address, "?")
		name := path.Base(address)
		if !c.files[ch.address] && !take(name+"?"+query, ch.index) && !take(name, ch.index) {
			missing = append(missing, ch.address)
		}
	}
	return missing
}

// nameKey drops what saving a sitemap may change in its name.
func nameKey(name string) string {
	if decoded, err := url.PathUnescape(name); err == nil {
		name = decoded
	}
	name = strings.TrimSuffix(strings.TrimSuffix(strings.ToLower(name), ".gz"), ".xml")
	return strings.Join(strings.FieldsFunc(name, func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) }), "-")
}

// message says how many of the children were supplied, and whether all were.
func (c *coverage) message() (m msg.Message, complete bool) {
	missing, total := c.missing(), msg.Count("total", len(c.children))
	supplied := msg.Count("supplied", len(c.children)-len(missing))
	if len(missing) == 0 {
		return msg.New("lists.index-complete", supplied, total), true
	}
	return msg.New("lists.index-partial", supplied, total, msg.Codes("missing", missing[:min(len(missing), maxNamed)]...)), false
}

// Ignored reports whether a file that was found in a folder is plainly no list
// and no log: a hidden file, a system's own, or the robots.txt itself.
func Ignored(name string) bool {
	name = strings.ToLower(name)
	return strings.HasPrefix(name, ".") || name == "thumbs.db" || name == "desktop.ini" || name == "robots.txt"
}
