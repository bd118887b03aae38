package inspect

import (
	"context"
	"slices"

	"golang.org/x/sync/errgroup"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/pagescan"
	"darban/server/fetch"
)

const (
	// maxOrigins bounds the requests that one page can cause.
	maxOrigins      = 20
	parallelOrigins = 10
)

// files holds the robots.txt of each origin that a check has met.
type files struct {
	client  *fetch.Client
	agent   catalog.Agent
	fetched map[fetch.Origin]*file
}

type file struct {
	*fetch.Robots
	matcher *robotswasm.Matcher
	err     error
}

// load fetches the files that it lacks, up to maxOrigins in all.
func (fs *files) load(ctx context.Context, origins []fetch.Origin) {
	var group errgroup.Group
	group.SetLimit(parallelOrigins)
	for _, origin := range origins {
		if fs.fetched[origin] != nil || len(fs.fetched) == maxOrigins {
			continue
		}
		f := &file{}
		fs.fetched[origin] = f
		group.Go(func() error {
			if f.Robots, f.err = fs.client.Rules(ctx, origin); f.err == nil {
				f.matcher = f.Status.Matcher(f.File, fs.agent)
			}
			return nil
		})
	}
	_ = group.Wait() // each file keeps its own error
}

// resolve returns the different http(s) addresses of a page's resources.
func resolve(at fetch.Address, page pagescan.Page) (addresses []fetch.Address, origins []fetch.Origin) {
	if base, err := at.Resolve(page.Base); err == nil {
		at = base
	}
	seen := map[fetch.Address]bool{}
	for _, link := range page.Resources {
		// A link that cannot be requested is no matter for robots.txt.
		if a, err := at.Resolve(link); err == nil && !seen[a] {
			seen[a] = true
			addresses, origins = append(addresses, a), append(origins, a.Origin)
		}
	}
	return addresses, origins
}

func (r *Report) judgeResources(ctx context.Context, fs *files, page pagescan.Page) {
	addresses, origins := resolve(r.Reply.Address, page)
	fs.load(ctx, origins)
	var failed []*file
	for _, a := range addresses {
		f := fs.fetched[a.Origin]
		if f == nil || f.err != nil {
			r.Unchecked = append(r.Unchecked, a.String())
			if !slices.Contains(failed, f) {
				failed = append(failed, f)
				r.Gaps = append(r.Gaps, gap(a.Origin, f))
			}
			continue
		}
		r.Resources++
		if d := f.matcher.Decide(a.Path); !d.Allowed {
			blocked := Resource{Address: a, Line: d.Line}
			if d.Line > 0 {
				blocked.Rule = f.matcher.Reading.Text(d.Line)
			}
			r.Blocked = append(r.Blocked, blocked)
		}
	}
	if page.More {
		r.Gaps = append(r.Gaps, msg.New("page.gap.resources", msg.Count("limit", pagescan.MaxResources)))
	}
}

func gap(origin fetch.Origin, f *file) msg.Message {
	if f == nil {
		return msg.New("page.gap.origins", msg.Count("limit", maxOrigins))
	}
	return msg.New("page.gap.origin", msg.Code("origin", origin.String()), msg.List("cause", i18n.MessageOf(f.err)))
}
