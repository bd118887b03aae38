package accesslog

import (
	"encoding/json"
	"strings"
)

// parseCaddy reads a line of Caddy's JSON, and reports whether it records a
// request. It walks the line itself, as encoding/json would take several times as long.
func (r *request) parseCaddy(line string) (isRequest bool, err error) {
	*r = request{}
	var logger, remote string
	var hasLevel, hasURI bool
	w := walker{rest: line}
	w.members(func(key string) {
		switch key {
		case "level":
			hasLevel = w.text() != ""
		case "logger":
			logger = w.text()
		case "ts":
			r.when = w.text()
		case "request":
			w.members(func(key string) {
				switch key {
				case "client_ip":
					r.client = w.text()
				case "remote_ip", "remote_addr":
					remote = w.text()
				case "host":
					r.host = w.text()
				case "uri":
					r.target, hasURI = w.text(), true
				case "headers":
					r.header = w.userAgent()
				default:
					w.skip()
				}
			})
		default:
			w.skip()
		}
	})
	if r.client == "" {
		r.client = remote
	}
	if w.broken || strings.TrimSpace(w.rest) != "" || !hasURI && !hasLevel {
		return false, errUnreadable()
	}
	// Caddy's other loggers share the file, and repeat a request that failed.
	return hasURI && (logger == "" || strings.HasPrefix(logger, "http.log.access")), nil
}

// walker reads JSON from the front of rest. After an error it is broken, and at the end.
type walker struct {
	rest   string
	broken bool
}

func (w *walker) fail() { w.rest, w.broken = "", true }

// next returns the next byte that is not a space, or 0 at the end.
func (w *walker) next() byte {
	for ; w.rest != ""; w.rest = w.rest[1:] {
		if w.rest[0] > ' ' {
			return w.rest[0]
		}
	}
	return 0
}

func (w *walker) take(c byte) bool {
	if w.next() != c {
		return false
	}
	w.rest = w.rest[1:]
	return true
}

// members calls value for each key of an object, and value must read its value.
// Anything but an object is skipped.
func (w *walker) members(value func(key string)) {
	if !w.take('{') {
		w.skip()
		return
	}
	for first := true; !w.take('}'); first = false {
		if !first && !w.take(',') || w.next() != '"' {
			w.fail()
			return
		}
		key := w.scalar()
		if !w.take(':') {
			w.fail()
			return
		}
		value(key[1 : len(key)-1])
	}
}

func (w *walker) userAgent() (header string) {
	w.members(func(key string) {
		switch {
		case len(key) != len("User-Agent") || !strings.EqualFold(key, "User-Agent"):
			w.skip()
		case w.next() == '[':
			first := walker{rest: w.rest[1:]}
			header = first.text()
			w.skip()
		default:
			header = w.text()
		}
	})
	return header
}

// scalar returns a string with its quotes, a number or a word.
func (w *walker) scalar() (token string) {
	n := 0
	if w.next() == '"' {
		if inside, _, closed := cutQuoted(w.rest[1:]); closed {
			n = len(inside) + 2
		}
	} else {
		for n < len(w.rest) && w.rest[n] > ' ' && w.rest[n] != ',' && w.rest[n] != '}' && w.rest[n] != ']' {
			n++
		}
	}
	if n == 0 {
		w.fail()
	}
	token, w.rest = w.rest[:n], w.rest[n:]
	return token
}

// text returns the content of a string, or a number as it is written.
func (w *walker) text() string {
	token := w.scalar()
	switch {
	case token == "" || token[0] != '"':
		return token
	case strings.IndexByte(token, '\\') < 0:
		return token[1 : len(token)-1]
	}
	var text string
	if json.Unmarshal([]byte(token), &text) != nil {
		w.fail()
	}
	return text
}

// skip passes over one value of any kind.
func (w *walker) skip() {
	if c := w.next(); c != '{' && c != '[' {
		w.scalar()
		return
	}
	for i, depth, s := 0, 0, w.rest; i < len(s); i++ {
		switch s[i] {
		case '"':
			inside, _, _ := cutQuoted(s[i+1:])
			i += len(inside) + 1
		case '{', '[':
			depth++
		case '}', ']':
			if depth--; depth == 0 {
				w.rest = s[i+1:]
				return
			}
		}
	}
	w.fail()
}
