package radar

import (
	"context"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/hashicorp/go-retryablehttp"

	"darban/i18n"
	"darban/robotswasm/msg"
)

// Download reads the snapshot at an address, or that of the Darban whose root
// or page is there. It sends no token, and honours HTTPS_PROXY.
func Download(ctx context.Context, address *url.URL) (Snapshot, error) {
	client := newHTTPClient()
	client.HTTPClient.Timeout = time.Minute
	defer client.HTTPClient.CloseIdleConnections()
	snapshot, answered, err := download(ctx, client, address)
	if err != nil && answered && !strings.HasSuffix(address.Path, ".json") {
		snapshot, _, err = download(ctx, client, siteRoot(address).JoinPath(Path))
	}
	return snapshot, err
}

func download(ctx context.Context, client *retryablehttp.Client, address *url.URL) (_ Snapshot, answered bool, _ error) {
	request, err := retryablehttp.NewRequestWithContext(ctx, http.MethodGet, address.String(), nil)
	if err != nil {
		return nil, false, withoutURL(err)
	}
	resp, err := client.Do(request)
	if err != nil {
		return nil, false, withoutURL(err)
	}
	defer resp.Body.Close()
	if resp.StatusCode != http.StatusOK {
		return nil, true, msg.New("radar.http-status", msg.Number("status", resp.StatusCode))
	}
	snapshot, err := Read(resp.Body)
	return snapshot, true, err
}

// siteRoot cuts the language, and all after it, from the address of a page.
func siteRoot(address *url.URL) *url.URL {
	root := url.URL{Scheme: address.Scheme, User: address.User, Host: address.Host, Path: address.Path}
	parts := strings.Split(address.Path, "/")
	for i, part := range parts {
		if slices.Contains(i18n.Langs, i18n.Lang(part)) {
			root.Path = strings.Join(parts[:i], "/")
		}
	}
	return &root
}
