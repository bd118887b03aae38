package fetch

import (
	"context"
	"errors"
	"mime"
	"net/http"
	"strings"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/msg"
	"darban/robotswasm/verdict"
)

// shownBytes is how much of a body's start is reported.
const shownBytes = 60

// Robots is an origin's robots.txt, fetched.
type Robots struct {
	Reply  *Reply
	File   *robotswasm.File
	Status verdict.Status
}

// Robots fetches all of an origin's file. What may be aimed at Darban alone is
// an error, which says what the same would mean for crawlers.
func (c *Client) Robots(ctx context.Context, origin Origin) (*Robots, error) {
	r, err := c.robots(ctx, origin, robotswasm.MaxFileBytes+1)
	if err == nil && len(r.Reply.Body) > robotswasm.MaxFileBytes {
		return nil, about(r.Reply.Address, robotswasm.ErrFileTooLarge)
	}
	return r, err
}

// Rules is Robots, but stops reading where no more bytes could change a verdict.
func (c *Client) Rules(ctx context.Context, origin Origin) (*Robots, error) {
	return c.robots(ctx, origin, robotswasm.DecidingBytes+1)
}

func (c *Client) robots(ctx context.Context, origin Origin, limit int) (*Robots, error) {
	reply, err := c.get(ctx, origin.Robots(), robotsRedirects, func(*Reply) int { return limit })
	if f, ok := errors.AsType[*failure](err); ok && !f.ours {
		return nil, noVerdict(about(f.at, f.cause), msg.New("fetch.if.outage"))
	}
	if err != nil {
		return nil, err
	}
	if cause, refused := reply.refusal(); refused {
		return nil, noVerdict(about(reply.Address, cause), reply.meaning())
	}
	status := verdict.HTTPStatus(reply.Status)
	if status == verdict.Unreachable {
		// Some firewalls refuse with a status of their own, such as 999.
		return nil, noVerdict(reply.StatusError(), msg.New("fetch.if.outage"))
	}
	return &Robots{Reply: reply, File: robotswasm.Parse(reply.Body), Status: status}, nil
}

func noVerdict(cause, meaning msg.Message) msg.Message {
	return msg.New("fetch.no-verdict", msg.List("cause", cause), msg.List("meaning", meaning)).See("fetching#status")
}

// meaning says what a refusal would do to crawlers that got it too.
func (r *Reply) meaning() msg.Message {
	switch {
	case r.Succeeded():
		return msg.New("fetch.if.page")
	case r.Status == http.StatusTooManyRequests:
		return msg.New("fetch.if.429")
	case r.Status >= http.StatusInternalServerError, r.Status == http.StatusProxyAuthRequired:
		return msg.New("fetch.if.outage")
	}
	return msg.New("fetch.if.absent")
}

// StatusError says that the answer's status is not the one that was needed.
func (r *Reply) StatusError() msg.Message {
	if r.exhausted {
		return about(r.Hops[0].Address, msg.New("fetch.too-many-redirects", msg.Number("limit", len(r.Hops)-1)))
	}
	return about(r.Address, msg.New("fetch.status", msg.Number("status", r.Status)))
}

// Route returns one sentence for each request.
func (r *Reply) Route() []msg.Message {
	route := make([]msg.Message, len(r.Hops))
	for i, hop := range r.Hops {
		route[i] = msg.New("fetch.hop", msg.Code("url", hop.String()), msg.Number("status", hop.Status))
	}
	return route
}

// Report says what was asked, what came back, and whose copy this is.
func (r *Robots) Report() []msg.Message {
	reply := r.Reply
	report := reply.Route()
	contentType := msg.New("value", msg.Code("value", i18n.Shorten(reply.Header.Get("Content-Type"), 100)))
	if reply.Header.Get("Content-Type") == "" {
		contentType = msg.New("fetch.no-type")
	}
	// An error's page is read no further than its head.
	size, key := len(reply.Body), "fetch.body"
	if !reply.Succeeded() {
		if size = len(reply.head); size == headBytes {
			key = "fetch.body-at-least"
		}
	}
	report = append(report, msg.New(key, msg.List("type", contentType), msg.Count("size", size)))
	if size > 0 {
		start := strings.NewReplacer("\r", `\r`, "\n", `\n`).Replace(i18n.Shorten(reply.head, shownBytes))
		// Drawn here, since bytes that are not UTF-8 would not survive JSON.
		report = append(report, msg.New("fetch.start", msg.Code("bytes", i18n.Visible(start))))
	}
	return append(report, msg.New("fetch.own-copy").See("fetching#cache"))
}

// Warnings says what is wrong with the way the file is served.
func (r *Robots) Warnings() []msg.Message {
	reply := r.Reply
	switch {
	case reply.exhausted:
		return []msg.Message{reply.StatusError().See("fetching#status")}
	case reply.Status/100 == 3:
		return []msg.Message{msg.New("fetch.dead-redirect").See("fetching#status")}
	case !reply.Succeeded():
		return []msg.Message{msg.New("fetch.no-file", msg.Number("status", reply.Status)).See("fetching#status")}
	case reply.Body != "" && reply.mediaType() != "text/plain":
		return []msg.Message{msg.New("fetch.wrong-type").See("encoding#html")}
	}
	return nil
}

func (r *Reply) mediaType() string {
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")) // a bad parameter leaves the type
	return mediaType
}
