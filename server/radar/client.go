package radar

import (
	"cmp"
	"context"
	"errors"
	"net/http"
	"net/url"
	"os"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"
	"golang.org/x/net/http/httpguts"

	"darban/i18n"
	"darban/robotswasm/msg"
)

// Token returns the API token from the environment, without the line end that
// a file of settings may leave on it. It is empty when there is none.
func Token() string { return strings.TrimSpace(os.Getenv("CLOUDFLARE_API_TOKEN")) }

const (
	defaultURL = "https://api.cloudflare.com/client/v4"
	// requestTimeout is five times what Radar's slowest endpoint is reported to take.
	requestTimeout = 30 * time.Second
	// longestPause is the longest Retry-After that is waited out within a refresh.
	longestPause = 10 * time.Second
	// limitBlock is how long Cloudflare blocks a client that is over its limit.
	limitBlock = 5 * time.Minute
	// shortestSecret keeps a dummy token such as "t" from garbling every label.
	shortestSecret = 6
	maxDetail      = 300
)

// Client asks the Radar API.
type Client struct {
	base, token string
	http        *retryablehttp.Client
}

// NewClient returns a client for the API at base, or at Cloudflare's address if
// that is empty. It honours HTTPS_PROXY.
func NewClient(base, token string) (*Client, error) {
	base = strings.TrimRight(cmp.Or(base, defaultURL), "/")
	if u, err := url.Parse(base); err != nil || !isWebURL(u) || u.RawQuery != "" || u.Fragment != "" {
		return nil, msg.New("radar.bad-url")
	}
	c := &Client{base: base, token: token, http: newHTTPClient()}
	// Radar never redirects. A filter does, and the token must not follow it.
	c.http.HTTPClient.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
	return c, nil
}

func isWebURL(u *url.URL) bool { return (u.Scheme == "http" || u.Scheme == "https") && u.Host != "" }

func newHTTPClient() *retryablehttp.Client {
	client := retryablehttp.NewClient()
	client.Logger = nil
	client.HTTPClient.Timeout = requestTimeout
	client.RetryMax, client.RetryWaitMin = 1, 200*time.Millisecond
	client.ErrorHandler = retryablehttp.PassthroughErrorHandler
	client.CheckRetry = func(ctx context.Context, resp *http.Response, err error) (bool, error) {
		if errors.Is(err, context.DeadlineExceeded) || resp != nil && pauseAsked(resp) > longestPause {
			return false, nil
		}
		return retryablehttp.DefaultRetryPolicy(ctx, resp, err)
	}
	return client
}

// pauseAsked returns how long a reply tells the client to stay away.
func pauseAsked(resp *http.Response) time.Duration {
	var unstated time.Duration
	if resp.StatusCode == http.StatusTooManyRequests {
		unstated = limitBlock
	}
	return min(retryablehttp.DefaultBackoff(unstated, unstated, 0, resp), day)
}

// fetch returns a call's figure. It returns neither for a country with no data.
func (c *Client) fetch(ctx context.Context, call call, started time.Time) (*Figure, *Fault) {
	result, fault := c.get(ctx, call.path)
	if fault == nil {
		figure, err := call.parse(result, started, c.redact)
		switch {
		case err == nil:
			return figure, nil
		case call.mayBeEmpty && errors.Is(err, errNoData):
			return nil, nil
		}
		fault = &Fault{Cause: BadReply, Detail: err.Error()}
	}
	fault.Figure, fault.Detail = call.key, i18n.Shorten(c.redact(fault.Detail), maxDetail)
	return nil, fault
}

func (c *Client) get(ctx context.Context, path string) ([]byte, *Fault) {
	if !httpguts.ValidHeaderFieldValue(c.token) {
		return nil, &Fault{Cause: Refused, Detail: "the token holds a line break or a control character"}
	}
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, c.base+"/radar/"+path, nil)
	if err != nil {
		return nil, unreachable(err)
	}
	request.Header.Set("Authorization", "Bearer "+c.token)
	request.Header.Set("Accept", "application/json")
	resp, err := c.http.Do(request)
	if err != nil {
		return nil, unreachable(err)
	}
	defer resp.Body.Close()
	body, err := readBounded(resp.Body)
	if _, tooLarge := errors.AsType[msg.Message](err); tooLarge {
		return nil, &Fault{Cause: BadReply, Detail: "the reply is too large"}
	} else if err != nil {
		return nil, unreachable(err)
	}
	result, fault := openEnvelope(resp.StatusCode, body)
	if fault != nil && fault.Cause == Limited {
		fault.NotBefore = time.Now().Add(pauseAsked(resp)).UTC()
	}
	return result, fault
}

func unreachable(err error) *Fault {
	return &Fault{Cause: Unreachable, Detail: withoutURL(err).Error()}
}

// withoutURL drops the address from an error, since it may hold a password.
func withoutURL(err error) error {
	if e, ok := errors.AsType[*url.Error](err); ok {
		return e.Err
	}
	return err
}

// redact hides the token in text from the other end, which may echo the request.
func (c *Client) redact(text string) string {
	if len(c.token) < shortestSecret {
		return text
	}
	return strings.ReplaceAll(text, c.token, "[token]")
}
