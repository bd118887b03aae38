package accesslog

import (
	"strconv"
	"strings"
	"time"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/msg"
)

// Since is the moment from which requests count. The zero value counts all.
type Since struct {
	at time.Time
	// zoned is set when the user gave a time zone. Otherwise at is read off the
	// clock of each log, whatever its zone.
	zoned bool
}

// firstYear tells a Gregorian date from a Solar or Lunar Hijri one.
const firstYear = 1970

// ParseSince reads a date such as 2025-03-21, which a time and a zone may follow.
// The empty text is the zero Since.
func ParseSince(text string) (Since, error) {
	plain := strings.Map(func(r rune) rune {
		switch r {
		case '/':
			return '-'
		case ' ':
			return 'T'
		}
		return i18n.PlainDigit(r)
	}, robotswasm.TrimURL(text))
	if plain == "" {
		return Since{}, nil
	}
	for _, layout := range [...]string{"2006-1-2", "2006-1-2T15:04", "2006-1-2T15:04:05", time.RFC3339} {
		if at, err := time.Parse(layout, plain); err == nil && at.Year() >= firstYear {
			return Since{at, layout == time.RFC3339}, nil
		}
	}
	return Since{}, msg.New("logs.bad-date", msg.Code("date", text))
}

// includes reports whether a request at this time of a log counts.
func (s Since) includes(when string) (bool, error) {
	at, ok := parseTime(when)
	if !ok {
		return false, msg.New("logs.bad-time", msg.Code("time", strings.Clone(when)))
	}
	if _, offset := at.Zone(); !s.zoned {
		at = at.Add(time.Duration(offset) * time.Second)
	}
	return !at.Before(s.at), nil
}

// parseTime reads the time of the combined format, and those that Caddy can be set to write.
func parseTime(when string) (time.Time, bool) {
	if !strings.Contains(when, ":") {
		seconds, err := strconv.ParseFloat(when, 64)
		// Milliseconds or nanoseconds, for no log is from after the year 5000.
		for i := 0; i < 3 && seconds > 1e11; i++ {
			seconds /= 1000
		}
		return time.Unix(int64(seconds), 0).UTC(), err == nil
	}
	for _, layout := range [...]string{"02/Jan/2006:15:04:05 -0700", time.RFC3339, "2006-01-02T15:04:05Z0700", "2006/01/02 15:04:05"} {
		if at, err := time.ParseInLocation(layout, when, time.UTC); err == nil {
			return at, true
		}
	}
	return time.Time{}, false
}
