package robotswasm

import (
	"slices"
	"strings"

	"darban/robotswasm/ascii"
	"darban/robotswasm/msg"
)

// Why a URL could not be read.
var (
	ErrURLEmpty   error = msg.New("error.url-empty")
	ErrURLTooLong error = msg.New("error.url-too-long")
	ErrURLScheme  error = msg.New("error.url-scheme")
	ErrURLHost    error = msg.New("error.url-host")
)

// URL is an address as a crawler would request it.
type URL struct {
	// Scheme and Host are as written, and empty where they were left out.
	// Host includes the port.
	Scheme, Host string
	// Path is the path and query that rules are matched against: non-ASCII
	// bytes, spaces and controls encoded, escapes upper-cased, no fragment.
	Path string
	// Written is Path before it was encoded.
	Written string
}

// ReadURL reads an absolute URL, a bare path, or a URL without its scheme.
func ReadURL(raw string) (URL, error) {
	u, err := new(URLReader).Read(raw)
	return *u, err
}

// URLReader reads many URLs without allocating. The zero value is ready.
type URLReader struct {
	url              URL
	rooted, escaping []byte
}

// Read is ReadURL, but its result is valid only until the next call.
func (r *URLReader) Read(raw string) (*URL, error) {
	u := &r.url
	if len(raw) > MaxURLBytes {
		return u, ErrURLTooLong
	}
	if raw == "" || byteClass[raw[0]]&byteClass[raw[len(raw)-1]]&inPath == 0 {
		if raw = TrimURL(raw); raw == "" {
			return u, ErrURLEmpty
		}
	}
	path, err := u.cutOrigin(raw)
	if err != nil {
		return u, err
	}
	clean := cleanPrefix(path)
	if clean < len(path) {
		path = path[:indexFrom(path, clean, '#')]
	}
	if path == "" || path[0] != '/' {
		r.rooted = append(append(r.rooted[:0], '/'), path...)
		path = view(r.rooted)
		clean++
	}
	u.Written, u.Path = path, path
	if clean < len(path) {
		r.escaping = appendEscaped(append(r.escaping[:0], path[:clean]...), path[clean:], true)
		u.Path = view(r.escaping)
	}
	return u, nil
}

// TrimURL drops the spaces and direction marks that copying leaves round a URL.
func TrimURL(raw string) string {
	return strings.TrimFunc(raw, func(r rune) bool {
		switch r {
		case '\u00A0', '\u061C', '\u200B', '\u200E', '\u200F', '\u205F', '\u2060', '\u3000', '\uFEFF':
			return true
		}
		return r < 0x80 && isSpace(byte(r)) || '\u2000' <= r && r <= '\u200A' ||
			'\u2028' <= r && r <= '\u202F' || '\u2066' <= r && r <= '\u2069'
	})
}

// The classes of byteClass.
const (
	inPath        = 1 << iota // stays as it is in a path
	inHost                    // may stand in a host name
	upperHexDigit             // 0-9 and A-F
)

var byteClass = func() (class [256]uint8) {
	for i := range class {
		c := byte(i)
		if c > ' ' && c < 0x7F && c != '%' && c != '#' {
			class[c] |= inPath
		}
		if ascii.IsWord(c) || c == '.' || c == '%' || c >= 0x80 {
			class[c] |= inHost
		}
		if ascii.IsDigit(c) || 'A' <= c && c <= 'F' {
			class[c] |= upperHexDigit
		}
	}
	return class
}()

// cutOrigin stores the scheme and host of raw, and returns what follows them.
func (u *URL) cutOrigin(raw string) (string, error) {
	if len(raw) >= 8 && raw[:8] == "https://" {
		u.Scheme = "https"
		return u.cutHost(raw[8:])
	}
	u.Scheme, u.Host = "", ""
	rest, slashes := strings.CutPrefix(raw, "//")
	first := rest[:segmentEnd(rest)]
	switch {
	case !slashes && strings.HasSuffix(first, ":") && strings.HasPrefix(rest[len(first):], "//"):
		u.Scheme = first[:len(first)-1]
		if !equalFold(u.Scheme, "http") && !equalFold(u.Scheme, "https") && !equalFold(u.Scheme, "ftp") {
			return "", ErrURLScheme
		}
		return u.cutHost(rest[len(first)+2:])
	case !slashes && hasForeignScheme(first):
		return "", ErrURLScheme
	case looksLikeHost(first):
		return u.cutHost(rest)
	case !slashes && strings.ContainsAny(first, " \t"):
		return "", ErrURLHost
	}
	return raw, nil
}

// segmentEnd returns where a host at the start of s would end. Google's
// library also ends it at a semicolon.
func segmentEnd(s string) int {
	for i := range len(s) {
		if endsHost(s[i]) {
			return i
		}
	}
	return len(s)
}

func endsHost(c byte) bool { return c == '/' || c == '?' || c == '#' || c == ';' }

// hasForeignScheme tells "mailto:x" from "example.com:8080" and "[::1]".
func hasForeignScheme(first string) bool {
	name, port, found := strings.Cut(first, ":")
	return found && !strings.HasPrefix(name, "[") && (equalFold(name, "tel") || !isPort(port) || port == "")
}

func isPort(s string) bool { return len(s) <= 5 && ascii.OnlyDigits(s) }

// fileEndings tell "index.php?p=1" from "example.com?p=1". None is a top-level domain.
var fileEndings = []string{
	"php", "html", "htm", "asp", "aspx", "jsp", "xml", "txt", "json", "pdf",
	"js", "css", "jpg", "jpeg", "png", "gif", "webp", "svg", "ico",
}

// looksLikeHost decides whether text typed without a scheme starts with a host
// or is a path that lacks its first slash.
func looksLikeHost(first string) bool {
	if equalFold(first, "localhost") || strings.Contains(first, ":") {
		return true
	}
	dot := strings.LastIndexByte(first, '.')
	return dot > 0 && !slices.ContainsFunc(fileEndings, func(e string) bool { return equalFold(e, first[dot+1:]) })
}

func (u *URL) cutHost(s string) (string, error) {
	end := hostNameEnd(s)
	if end > 0 && (end == len(s) || s[end] == '/') {
		u.Host = s[:end]
		return s[end:], nil
	}
	end = segmentEnd(s)
	if strings.HasSuffix(s[:end], ":") && strings.HasPrefix(s[end:], "//") && !strings.Contains(s[:end], ".") {
		return "", ErrURLScheme // a second scheme, as in https://https://example.com/
	}
	u.Host = s[strings.LastIndexByte(s[:end], '@')+1 : end]
	name := hostNameEnd(u.Host)
	if strings.HasPrefix(u.Host, "[") {
		name = strings.IndexByte(u.Host, ']') + 1
	}
	if port := u.Host[name:]; name == 0 || port != "" && (port[0] != ':' || !isPort(port[1:])) {
		return "", ErrURLHost
	}
	return s[end:], nil
}

func hostNameEnd(s string) int {
	i := 0
	for i < len(s) && byteClass[s[i]]&inHost != 0 {
		i++
	}
	return i
}
