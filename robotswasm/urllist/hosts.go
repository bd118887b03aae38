package urllist

import (
	"slices"
	"strings"
)

// maxNamed is how many hosts, columns or sitemaps one message names.
const maxNamed = 12

// Hosts notices input that mixes sites. The zero value is ready.
type Hosts struct {
	names        []string
	scheme, host string
}

// Add records the scheme and host of a URL, either of which may be empty.
func (h *Hosts) Add(scheme, host string) {
	if host == "" || len(h.names) == maxNamed || host == h.host && scheme == h.scheme {
		return
	}
	h.scheme, h.host = strings.Clone(scheme), strings.Clone(host)
	name := HostName(h.host)
	if strings.EqualFold(scheme, "http") {
		name = "http://" + name
	}
	if !slices.Contains(h.names, name) {
		h.names = append(h.names, name)
	}
}

// HostName returns a host in lower case and without a default port.
func HostName(host string) string {
	return strings.ToLower(strings.TrimSuffix(strings.TrimSuffix(host, ":443"), ":80"))
}

// Names returns the first of the hosts, each once.
func (h *Hosts) Names() []string { return h.names }
