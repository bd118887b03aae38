package fetch

import (
	"context"
	"errors"
	"io"
	"time"

	"darban/robotswasm/msg"
	"darban/robotswasm/urllist"
)

// slowestRate, in bytes a second, tells a slow link from a body that only drips.
const slowestRate = 4 << 10

// Open fetches a file that may be long, such as a sitemap. Any status but
// success is an error. In place of a time limit, the body must keep arriving.
func (c *Client) Open(ctx context.Context, a Address) (io.ReadCloser, error) {
	ctx, cancel := context.WithCancel(ctx)
	s := &stream{client: c, ctx: ctx, cancel: cancel, patience: c.Timeout, timer: time.AfterFunc(c.Timeout, cancel)}
	reply, body, err := c.open(ctx, a, pageRedirects)
	s.timer.Stop()
	if err == nil {
		if cause, refused := reply.refusal(); refused {
			err = about(reply.Address, cause)
		} else if !reply.Succeeded() {
			err = reply.StatusError()
		}
	}
	if err != nil {
		cancel()
		return nil, err
	}
	s.body = body
	return s, nil
}

// stream spends its patience while it waits for bytes and earns it back as they
// come. Time that the reader takes between calls does not count.
type stream struct {
	client   *Client
	ctx      context.Context
	cancel   context.CancelFunc
	body     io.Reader
	timer    *time.Timer
	patience time.Duration
	size     int
}

func (s *stream) Read(p []byte) (int, error) {
	start := time.Now()
	s.timer.Reset(s.patience)
	n, err := s.body.Read(p)
	s.timer.Stop()
	s.patience = min(s.client.Timeout, s.patience-time.Since(start)+time.Duration(n)*time.Second/slowestRate)
	if s.size += n; s.size > urllist.MaxSitemapBytes {
		return 0, msg.New("cli.fetch.too-large")
	}
	if err != nil && !errors.Is(err, io.EOF) {
		err = s.client.failure(s.ctx, Address{}, err).cause
	}
	return n, err
}

func (s *stream) Close() error {
	s.cancel()
	return nil
}
