package accesslog

import (
	"encoding/hex"
	"strings"

	"darban/robotswasm/ascii"
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
)

// request is one line of a log. Its strings are views of the line.
type request struct {
	host, client, when, target, header string
	// cut is set when the line ends inside its User-Agent header.
	cut bool
}

func errUnreadable() error { return msg.New("logs.bad-line") }

// parseCombined reads the format that Apache and nginx call "combined":
//
//	[host] client ident user [time] "request" status bytes "referer" "agent" ...
func (r *request) parseCombined(line string) error {
	open := strings.Index(line, " [")
	// A host may be followed by an IPv6 client in brackets.
	if open >= 0 && (len(line) < open+5 || line[open+4] != '/') {
		if next := strings.Index(line[open+2:], " ["); next >= 0 {
			open += 2 + next
		}
	}
	if open < 0 {
		return errUnreadable()
	}
	rest := line[open+2:]
	end := strings.IndexByte(rest, ']')
	if end < 0 || !strings.HasPrefix(rest[end:], `] "`) {
		return errUnreadable()
	}
	r.when = rest[:end]
	asked, rest, _ := cutQuoted(rest[end+3:])
	if len(rest) < 5 || rest[0] != ' ' || !ascii.IsDigit(rest[1]) {
		return errUnreadable()
	}
	quote := strings.IndexByte(rest, '"')
	if quote < 0 {
		return msg.New("logs.no-header")
	}
	r.target = targetOf(asked)
	r.cutOrigin(line[:open])
	return r.cutHeader(rest[quote+1:])
}

// cutHeader reads the quoted fields that follow the size. The header is the second,
// unless that is plainly something else and a format has put the header beside it.
func (r *request) cutHeader(fields string) error {
	first, rest, _ := cutQuoted(fields)
	if !strings.HasPrefix(rest, ` "`) {
		return errUnreadable()
	}
	header, rest, closed := cutQuoted(rest[2:])
	if strings.Contains(rest, `] "`) && strings.Contains(rest, " HTTP/") {
		return errUnreadable() // a line ending was lost, and another request follows
	}
	r.header, r.cut = header, !closed
	if !closed || header != "-" && !strings.HasPrefix(header, "http") {
		return nil
	}
	third, _, _ := cutQuoted(strings.TrimPrefix(rest, ` "`))
	for _, field := range [...]string{third, first} {
		if namesProduct(field) {
			r.header = field
		}
	}
	return nil
}

// namesProduct reports whether a field starts as "Googlebot/2.1" does.
func namesProduct(field string) bool {
	name, version, _ := strings.Cut(field, "/")
	return name != "" && version != "" && '0' <= version[0] && version[0] <= '9' && !strings.ContainsAny(name, ".:= ")
}

// cutQuoted cuts s at its first quote that is not escaped.
func cutQuoted(s string) (inside, rest string, closed bool) {
	for from := 0; ; {
		n := strings.IndexByte(s[from:], '"')
		if n < 0 {
			return s, "", false
		}
		end := from + n
		backslashes := 0
		for backslashes < n && s[end-1-backslashes] == '\\' {
			backslashes++
		}
		if backslashes%2 == 0 {
			return s[:end], s[end+1:], true
		}
		from = end + 1
	}
}

// targetOf returns the middle of "GET /path HTTP/1.1", or "" for a request that is not HTTP.
func targetOf(asked string) string {
	space := strings.IndexByte(asked, ' ')
	if space < 0 {
		return ""
	}
	target := asked[space+1:]
	if last := strings.LastIndexByte(target, ' '); last >= 0 && strings.HasPrefix(target[last:], " HTTP/") {
		return target[:last]
	}
	return target
}

// cutOrigin reads the fields before the time. The ident is "-" wherever logs are
// kept today, so a host shows as a second field before it.
func (r *request) cutOrigin(fields string) {
	first, rest, _ := strings.Cut(fields, " ")
	if strings.HasPrefix(first, `"`) || strings.HasPrefix(first, `["`) {
		// OpenLiteSpeed quotes the whole line, or writes its host as ["name"].
		first = strings.Trim(first, `["]`)
	}
	r.host, r.client = "", first
	if strings.HasSuffix(first, ",") {
		// A list from X-Forwarded-For, whose first address is the client's.
		r.client = first[:len(first)-1]
	} else if second, after, _ := strings.Cut(rest, " "); second != "-" && strings.Contains(after, " ") {
		r.host, r.client = first, strings.TrimSuffix(second, ",")
	}
}

// unescape undoes what Apache and nginx do to the bytes of a request, such as
// \xD8 and \". The result may lie in buf.
func unescape(buf *[]byte, s string) string {
	if strings.IndexByte(s, '\\') < 0 {
		return s
	}
	out := (*buf)[:0]
	for i := 0; i < len(s); i++ {
		c := s[i]
		if rest := s[i+1:]; c == '\\' && rest != "" {
			var b [1]byte
			if rest[0] == '"' || rest[0] == '\\' {
				c, i = rest[0], i+1
			} else if len(rest) >= 3 && rest[0] == 'x' {
				if _, err := hex.Decode(b[:], []byte(rest[1:3])); err == nil {
					c, i = b[0], i+3
				}
			}
		}
		out = append(out, c)
	}
	*buf = out
	return input.View(out)
}
