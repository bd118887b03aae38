package verify

import (
	"bytes"
	"encoding/json"
	"io"
	"net/netip"
	"time"

	"github.com/gaissmai/bart"
	"golang.org/x/net/html"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"darban/robotswasm/msg"
)

// maxListBytes is many times the largest list that an operator publishes.
const maxListBytes = 10 << 20

// list is an operator's addresses as they were on a date, which may be unknown.
type list struct {
	Date     time.Time      `json:"date"`
	Prefixes []netip.Prefix `json:"prefixes"`
	table    *bart.Lite
}

func newList(date time.Time, prefixes []netip.Prefix) *list {
	l := &list{date, prefixes, new(bart.Lite)}
	for _, prefix := range prefixes {
		l.table.Insert(prefix)
	}
	return l
}

func (l *list) date() msg.Arg {
	if l.Date.IsZero() {
		return msg.List("date", msg.New("cli.verify.undated"))
	}
	return msg.List("date", msg.New("cli.verify.dated", msg.Code("date", l.Date.Format(time.DateOnly))))
}

// published is Google's format, which most operators copy, and Ahrefs'. The
// key of an entry differs between them, so any is taken.
type published struct {
	CreationTime string
	Prefixes     []map[string]any
	IPs          []map[string]any
}

// readList reads a published list. One that cannot be read in full is refused,
// since the part that is lost would make true crawlers fake.
func readList(r io.Reader) (*list, error) {
	data, err := io.ReadAll(transform.NewReader(io.LimitReader(r, maxListBytes), unicode.BOMOverride(transform.Nop)))
	if err != nil {
		return nil, err
	}
	if bytes.HasPrefix(bytes.TrimSpace(data), []byte("<")) {
		data = embeddedJSON(data)
	}
	var doc published
	err = json.NewDecoder(bytes.NewReader(data)).Decode(&doc)
	entries := append(doc.Prefixes, doc.IPs...)
	if err != nil || len(entries) == 0 {
		return nil, msg.New("cli.verify.list-unreadable")
	}
	var prefixes []netip.Prefix
	for _, entry := range entries {
		found := prefixesIn(entry)
		if len(found) == 0 {
			return nil, msg.New("cli.verify.list-unreadable")
		}
		prefixes = append(prefixes, found...)
	}
	date, _ := time.Parse(time.DateOnly, doc.CreationTime[:min(len(doc.CreationTime), len(time.DateOnly))]) // else undated
	return newList(date, prefixes), nil
}

func prefixesIn(entry map[string]any) []netip.Prefix {
	var prefixes []netip.Prefix
	for _, value := range entry {
		text, _ := value.(string)
		if prefix, err := netip.ParsePrefix(text); err == nil {
			prefixes = append(prefixes, prefix)
		} else if addr, err := netip.ParseAddr(text); err == nil {
			prefixes = append(prefixes, netip.PrefixFrom(addr, addr.BitLen()))
		}
	}
	return prefixes
}

// embeddedJSON returns a page's text from where its list starts. Amazon
// publishes its lists only so.
func embeddedJSON(page []byte) []byte {
	var text []byte
	tokens := html.NewTokenizer(bytes.NewReader(page))
	for kind := tokens.Next(); kind != html.ErrorToken; kind = tokens.Next() {
		if kind == html.TextToken {
			text = append(text, tokens.Text()...)
		}
	}
	before, _, _ := bytes.Cut(text, []byte(`"prefixes"`))
	return text[max(0, bytes.LastIndexByte(before, '{')):]
}
