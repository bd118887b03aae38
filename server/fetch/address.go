package fetch

import (
	"net"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"unicode/utf8"

	"golang.org/x/net/idna"

	"darban/robotswasm"
	"darban/robotswasm/ascii"
	"darban/robotswasm/msg"
)

// Origin is what one robots.txt governs. Two spellings of an origin are equal.
type Origin struct {
	// Scheme is "http" or "https". Host is in lower case and punycode, and
	// holds a port only when that is not the scheme's own.
	Scheme, Host string
}

func (o Origin) String() string { return o.Scheme + "://" + o.Host }

// Robots returns the address of the origin's robots.txt.
func (o Origin) Robots() Address { return Address{o, robotswasm.RobotsPath} }

// Address is an absolute URL as a crawler would request it.
type Address struct {
	Origin
	// Path is as in robotswasm.URL.
	Path string
}

func (a Address) String() string { return a.Origin.String() + a.Path }

// URL returns the address as the engine takes it.
func (a Address) URL() robotswasm.URL {
	return robotswasm.URL{Scheme: a.Scheme, Host: a.Host, Path: a.Path, Written: a.Path}
}

// Parse reads an address that a person typed. One without a scheme is https.
// A user name and password are dropped, since no crawler has them.
func Parse(raw string) (Address, error) {
	u, err := robotswasm.ReadURL(raw)
	if err != nil {
		return Address{}, err
	}
	origin, err := originOf(&u, "https")
	return Address{origin, u.Path}, err
}

func originOf(u *robotswasm.URL, scheme string) (Origin, error) {
	if u.Scheme != "" {
		scheme = strings.ToLower(u.Scheme)
	}
	ownPort := 443
	switch {
	case u.Host == "":
		return Origin{}, msg.New("fetch.no-host")
	case scheme == "http":
		ownPort = 80
	case scheme != "https":
		return Origin{}, msg.New("fetch.scheme")
	}
	name, digits, err := net.SplitHostPort(u.Host)
	if err != nil {
		name, digits = strings.Trim(u.Host, "[]"), ""
	}
	host, ok := canonicalName(name)
	port, err := strconv.ParseUint(digits, 10, 16)
	if !ok || digits != "" && (err != nil || port == 0) {
		return Origin{}, robotswasm.ErrURLHost
	}
	if digits != "" && int(port) != ownPort {
		host += ":" + strconv.Itoa(int(port))
	}
	return Origin{scheme, host}, nil
}

func canonicalName(name string) (string, bool) {
	if ip, err := netip.ParseAddr(name); err == nil && ip.Is6() {
		return "[" + ip.String() + "]", ip.Zone() == ""
	}
	name, err := url.PathUnescape(name)
	if err != nil || !utf8.ValidString(name) {
		return "", false
	}
	// As browsers do, this admits underscores and hyphens that idna.Lookup refuses.
	name, err = idna.New(idna.MapForLookup(), idna.BidiRule(), idna.StrictDomainName(false), idna.CheckHyphens(false)).ToASCII(name)
	return name, err == nil && name != "" && !strings.ContainsFunc(name, func(r rune) bool { return !ascii.IsWord(r) && r != '.' })
}

// Resolve reads a link or a Location header that was found at a.
func (a Address) Resolve(link string) (Address, error) {
	link, _, _ = strings.Cut(withoutBreaks(strings.TrimSpace(link)), "#")
	if strings.HasPrefix(link, "//") {
		link = a.Scheme + ":" + link
	}
	if end := strings.IndexAny(link, ":/?"); end > 0 && link[end] == ':' {
		if !strings.HasPrefix(link[end:], "://") {
			return Address{}, msg.New("fetch.scheme")
		}
		absolute, err := Parse(link)
		if err != nil {
			return Address{}, err
		}
		a, link = absolute, absolute.Path
	}
	if link == "" {
		return a, nil
	}
	// The paths go in as if they were decoded, so that each escape comes out as written.
	base, _, _ := strings.Cut(a.Path, "?")
	path, _, _ := strings.Cut(link, "?")
	resolved := (&url.URL{Path: base}).ResolveReference(&url.URL{Path: path})
	u, err := robotswasm.ReadURL(a.Origin.String() + resolved.Path + link[len(path):])
	return Address{a.Origin, u.Path}, err
}

func withoutBreaks(link string) string {
	return strings.Join(strings.FieldsFunc(link, func(r rune) bool { return r == '\t' || r == '\r' || r == '\n' }), "")
}

// requestURL returns the address as net/http takes it.
func (a Address) requestURL() *url.URL {
	path, query, hasQuery := strings.Cut(a.Path, "?")
	decoded, err := url.PathUnescape(path)
	if err != nil {
		decoded = path // a stray % is sent as %25
	}
	return &url.URL{Scheme: a.Scheme, Host: a.Host, Path: decoded, RawPath: path, RawQuery: query, ForceQuery: hasQuery}
}

// Scope tells the URLs that an origin's file governs from all others. It is
// safe for concurrent use.
type Scope struct {
	Origin
	// readable is Host with its punycode decoded, as lists often spell it.
	readable string
}

// Scope returns the scope of the origin's file.
func (o Origin) Scope() *Scope {
	readable, err := idna.ToUnicode(o.Host)
	if err != nil {
		readable = o.Host
	}
	return &Scope{o, readable}
}

// Check returns an error when u names another scheme, host or port. What u
// leaves out is taken to be the origin's.
func (s *Scope) Check(u *robotswasm.URL) error {
	if u.Host == "" || (u.Host == s.Host || u.Host == s.readable) && (u.Scheme == s.Scheme || u.Scheme == "") {
		return nil
	}
	other, err := originOf(u, s.Scheme)
	if err != nil || other == s.Origin {
		return err
	}
	return msg.New("cli.fetch.other-origin", msg.Code("origin", s.String()), msg.Code("file", other.Robots().String())).See("file#location")
}
