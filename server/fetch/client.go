// Package fetch requests robots.txt files, pages and sitemaps as a crawler
// would, under its own name, and says what came back.
package fetch

import (
	"bufio"
	"context"
	"errors"
	"io"
	"net/http"
	"strings"
	"time"

	"darban/robotswasm/msg"
)

// UserAgent is the header of every request. It claims to be no other crawler.
const UserAgent = "Darban/1.0 (robots.txt tester; fetches only when a person asks)"

const (
	// Timeout bounds one fetch, with its redirects and its body.
	Timeout = 20 * time.Second
	// robotsRedirects is what RFC 9309 §2.3.1.2 asks for, and pageRedirects
	// what Googlebot allows any other URL.
	robotsRedirects, pageRedirects = 5, 10
	// headBytes is how much of a body is searched for a firewall's challenge.
	headBytes      = 64 << 10
	maxHeaderBytes = 256 << 10
)

// Client fetches. It keeps no cookies, as crawlers keep none.
type Client struct {
	// Timeout starts as the constant of that name.
	Timeout   time.Duration
	transport *http.Transport
	// guarded is set when strangers choose the addresses and read the errors.
	guarded bool
}

// New returns a client for the user's own machine: it reaches any address, and
// honours the proxy variables.
func New() *Client {
	return &Client{Timeout: Timeout, transport: &http.Transport{
		Proxy:                  http.ProxyFromEnvironment,
		ForceAttemptHTTP2:      true,
		MaxResponseHeaderBytes: maxHeaderBytes,
		DisableKeepAlives:      true,
		TLSHandshakeTimeout:    Timeout,
	}}
}

// Hop is one request and the status of its answer.
type Hop struct {
	Address
	Status int
}

// Reply is the last answer to a request, and the way to it.
type Reply struct {
	// Hop is the last of Hops.
	Hop
	Hops   []Hop
	Header http.Header
	// Body is empty unless the status is a success.
	Body string

	head    string
	proxied bool
	// exhausted is set when the last answer is one redirect too many.
	exhausted bool
}

// Succeeded reports whether the last status is 2xx.
func (r *Reply) Succeeded() bool { return r.Status/100 == 2 }

// open follows redirects and returns the last answer with its body, which is
// readable until ctx ends. The caller must end ctx.
func (c *Client) open(ctx context.Context, a Address, redirects int) (*Reply, io.Reader, error) {
	reply := &Reply{}
	for {
		request := (&http.Request{
			Method: http.MethodGet, URL: a.requestURL(), Header: http.Header{"User-Agent": {UserAgent}, "Accept": {"*/*"}},
		}).WithContext(ctx)
		response, err := c.transport.RoundTrip(request)
		if err != nil {
			return nil, nil, c.failure(ctx, a, err)
		}
		reply.Hop, reply.Header = Hop{a, response.StatusCode}, response.Header
		reply.Hops = append(reply.Hops, reply.Hop)
		next, moved := reply.redirect()
		if reply.exhausted = moved && len(reply.Hops) > redirects; moved && !reply.exhausted {
			response.Body.Close()
			a = next
			continue
		}
		context.AfterFunc(ctx, func() { response.Body.Close() })
		reply.proxied = c.isProxied(request)
		body, err := reply.readHead(response.Body)
		if err != nil {
			return nil, nil, c.failure(ctx, a, err)
		}
		return reply, body, nil
	}
}

// isProxied reports whether a proxy could have written the answer. Inside a
// TLS tunnel it cannot.
func (c *Client) isProxied(request *http.Request) bool {
	if c.guarded || request.URL.Scheme != "http" {
		return false
	}
	proxy, _ := c.transport.Proxy(request) // the request has already succeeded
	return proxy != nil
}

func (r *Reply) redirect() (Address, bool) {
	location := r.Header.Get("Location")
	if r.Status/100 != 3 || r.Status == http.StatusNotModified || location == "" {
		return Address{}, false
	}
	next, err := r.Resolve(location)
	return next, err == nil
}

// readHead keeps the start of a body, and returns a reader of all of it.
func (r *Reply) readHead(body io.Reader) (io.Reader, error) {
	buffered := bufio.NewReaderSize(body, headBytes)
	head, err := buffered.Peek(headBytes)
	r.head = string(head)
	if !r.Succeeded() {
		return nil, nil // the status decides, whatever became of the body
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, err
	}
	// The transport has undone gzip, the only coding that was asked for.
	switch coding := strings.ToLower(r.Header.Get("Content-Encoding")); coding {
	case "br", "zstd", "deflate", "compress", "x-gzip":
		return nil, msg.New("fetch.coding", msg.Code("coding", coding))
	}
	return buffered, nil
}

// get fetches a within the time limit. It keeps as many bytes of the body as
// limit allows for the answer.
func (c *Client) get(ctx context.Context, a Address, redirects int, limit func(*Reply) int) (*Reply, error) {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()
	reply, body, err := c.open(ctx, a, redirects)
	if err != nil || !reply.Succeeded() {
		return reply, err
	}
	var text strings.Builder
	if _, err := io.Copy(&text, io.LimitReader(body, int64(limit(reply)))); err != nil {
		return nil, c.failure(ctx, reply.Address, err)
	}
	reply.Body = text.String()
	return reply, nil
}
