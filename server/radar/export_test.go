package radar

import (
	"net/http"
	"net/http/httptest"
	"time"
)

// Through hands a client's requests straight to a handler, because a fake
// clock stands still while a real socket is open.
func (c *Client) Through(handler http.Handler) *Client {
	c.http.HTTPClient.Transport = direct{handler}
	return c
}

type direct struct{ http.Handler }

func (d direct) RoundTrip(r *http.Request) (*http.Response, error) {
	w := httptest.NewRecorder()
	d.ServeHTTP(w, r)
	if err := r.Context().Err(); err != nil {
		return nil, err
	}
	return w.Result(), nil
}

// ParseAsEachKind returns the figures that a reply gives to the first call of each endpoint.
func ParseAsEachKind(body []byte) Snapshot {
	figures := Snapshot{}
	if result, fault := openEnvelope(http.StatusOK, body); fault == nil {
		for _, c := range calls()[:5] {
			if figure, err := c.parse(result, time.Now().UTC(), (&Client{}).redact); err == nil {
				figures[c.key] = figure
			}
		}
	}
	return figures
}
