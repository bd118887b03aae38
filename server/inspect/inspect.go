// Package inspect checks one live page: whether a crawler may fetch it, whether
// it asks not to be indexed, and which of its resources are blocked.
package inspect

import (
	"context"
	"net/http"
	"unicode/utf8"

	"golang.org/x/net/html/charset"

	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/pagescan"
	"darban/robotswasm/verdict"
	"darban/server/fetch"
)

// Report is the result of a check.
type Report struct {
	Reply *fetch.Reply
	// Verdict is on the first blocked address on the way to the page, or else
	// on the page itself. Robots is the file that gave it.
	Verdict *verdict.Verdict
	Robots  *fetch.Robots
	// Noindex is the tag or header that keeps the page out of the index, or empty.
	Noindex string
	// Resources counts those that were judged, and Blocked lists the blocked ones.
	Resources int
	Blocked   []Resource
	// Unchecked lists the resources whose origin's file could not be had, and
	// Gaps says why, and what else the check could not do.
	Unchecked []string
	Gaps      []msg.Message

	// blockedOnTheWay is set when Verdict is on an address that redirects.
	blockedOnTheWay bool
}

// Resource is a blocked style, script or image.
type Resource struct {
	fetch.Address
	// Line is the deciding line of its origin's file, or 0 when a status decided.
	Line int
	Rule string
}

// Page checks the page at an address. It fetches the page even where robots.txt
// forbids that, since a noindex hidden there is the fault it looks for. It
// fetches none of the resources, only their origins' files.
func Page(ctx context.Context, client *fetch.Client, address fetch.Address, agent catalog.Agent) (*Report, error) {
	files := &files{client: client, agent: agent, fetched: map[fetch.Origin]*file{}}
	files.load(ctx, []fetch.Origin{address.Origin})
	if err := files.fetched[address.Origin].err; err != nil {
		return nil, err
	}
	reply, err := client.Page(ctx, address)
	if err != nil {
		return nil, err
	}
	// A 4xx is the page's own answer. The rest hides what the page would have said.
	if !reply.Succeeded() && reply.Status/100 != 4 {
		return nil, reply.StatusError()
	}
	r := &Report{Reply: reply}
	if err := r.judgeRoute(ctx, files); err != nil {
		return nil, err
	}
	page := pagescan.Scan(decode(reply.Body, reply.Header), agent)
	if value, found := pagescan.NoindexHeader(reply.Header.Values("X-Robots-Tag"), agent); found {
		r.Noindex = "X-Robots-Tag: " + value
	} else if page.Noindex != nil {
		r.Noindex = `<meta name="` + page.Noindex.Name + `" content="` + page.Noindex.Content + `">`
	}
	r.judgeResources(ctx, files, page)
	return r, nil
}

// decode returns a page as UTF-8. One that declares nothing and is valid UTF-8
// stays as it is, where a browser's first guess would be Windows-1252.
func decode(body string, header http.Header) string {
	encoding, _, certain := charset.DetermineEncoding([]byte(body[:min(len(body), 1024)]), header.Get("Content-Type"))
	if !certain && utf8.ValidString(body) {
		return body
	}
	text, _ := encoding.NewDecoder().String(body) // decoders replace what they cannot read
	return text
}

func (r *Report) judgeRoute(ctx context.Context, files *files) error {
	var origins []fetch.Origin
	for _, hop := range r.Reply.Hops {
		origins = append(origins, hop.Origin)
	}
	files.load(ctx, origins)
	for i, hop := range r.Reply.Hops {
		f := files.fetched[hop.Origin]
		if f.err != nil {
			return f.err
		}
		r.Robots = f.Robots
		r.Verdict = verdict.Ask(verdict.Question{File: f.File, Agent: files.agent, URL: hop.URL(), Status: f.Status})
		if !r.Verdict.Allowed {
			r.blockedOnTheWay = i < len(r.Reply.Hops)-1
			break
		}
	}
	return nil
}
