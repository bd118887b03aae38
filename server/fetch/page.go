package fetch

import (
	"context"

	"darban/robotswasm/msg"
)

// MaxPageBytes is the largest page that is read, after decompression.
const MaxPageBytes = 15 << 20

// Page fetches a page, whatever its status. It reads the body only of HTML.
// What may be aimed at Darban alone is an error.
func (c *Client) Page(ctx context.Context, a Address) (*Reply, error) {
	reply, err := c.get(ctx, a, pageRedirects, func(r *Reply) int {
		if r.isHTML() {
			return MaxPageBytes + 1
		}
		return 0
	})
	if err != nil {
		return nil, err
	}
	if cause, refused := reply.refusal(); refused {
		return nil, noVerdict(about(reply.Address, cause), msg.New("fetch.if.page-refused"))
	}
	if len(reply.Body) > MaxPageBytes {
		return nil, about(reply.Address, msg.New("fetch.page-too-large"))
	}
	return reply, nil
}

func (r *Reply) isHTML() bool {
	mediaType := r.mediaType()
	return mediaType == "text/html" || mediaType == "application/xhtml+xml" || mediaType == "" && r.opensWithTag()
}
