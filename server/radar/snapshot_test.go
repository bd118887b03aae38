package radar_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"darban/internal/corpus"
	"darban/robotswasm/msg"
	"darban/server/radar"
)

func TestEmbeddedFiguresAreDatedAndCredited(t *testing.T) {
	snapshot, err := radar.Read(strings.NewReader(encode(t, radar.Embedded())))
	must(t, err)
	for key, figure := range snapshot {
		if (figure.Via == "") == figure.Fetched.IsZero() {
			t.Errorf("%s must have been either fetched or published: %+v", key, figure)
		}
	}
}

// A figure that was not fetched must stand in the reference, with its date and its source.
func TestEmbeddedFiguresAreThePublishedOnes(t *testing.T) {
	reference := string(corpus.Read(t, "reference/radar-api.md"))
	_, published, _ := strings.Cut(reference, "## 8. Real figures")
	published = strings.Join(strings.Fields(published), " ")
	for key, figure := range radar.Embedded() {
		if figure.Via == "" {
			continue
		}
		for _, quote := range append(quotesOf(key, figure), regexp.QuoteMeta(figure.Via)) {
			if !regexp.MustCompile(quote).MatchString(published) {
				t.Errorf("%s: the reference lacks %s", key, quote)
			}
		}
	}
}

// quotesOf returns patterns for the reference's wording of a figure.
func quotesOf(key string, f *radar.Figure) (quotes []string) {
	start := f.Start.Format(time.DateOnly)
	week := "week starting " + f.End.Add(-7*day).Format(time.DateOnly) + ".*"
	if country, ok := strings.CutPrefix(key, "bots/"); ok {
		bot, _ := f.Share(radar.Bot)
		human, _ := f.Share(radar.Human)
		return []string{"Bot share, week starting " + start, fmt.Sprintf("%s%s %.2f", week, country, 100-human),
			fmt.Sprintf(`%s %v0*\b`, country, math.Round(float64(bot)*1e6)/1e6)}
	}
	for _, share := range f.Shares {
		quotes = append(quotes, "worldwide, week starting "+start, fmt.Sprintf("%s%s %v", week, share.Label, share.Percent))
	}
	for _, b := range f.Blocks {
		quotes = append(quotes, fmt.Sprintf(`robots.txt on %s.*%s was disallowed by %d \(%d fully, %d partially\)`, start, b.Agent, b.Sites, *b.Fully, *b.Partly))
	}
	var values []string
	for i, point := range f.Points {
		if point.Time.Equal(f.Start.AddDate(0, 0, 7*i)) {
			values = append(values, fmt.Sprintf("%.2f", *point.Bot))
		}
	}
	if n := len(f.Points); n > 0 {
		quotes = append(quotes, fmt.Sprintf(`%d weeks starting %s to %s \S+ %s\.`, n, start, f.End.Add(-7*day).Format(time.DateOnly), strings.Join(values, ", ")))
	}
	return quotes
}

func TestReadTakesASnapshotAsEditorsSaveIt(t *testing.T) {
	want := encode(t, radar.Embedded())
	var indented bytes.Buffer
	must(t, json.Indent(&indented, []byte(want), "", "\t"))
	wide, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String(want)
	must(t, err)
	for name, text := range map[string]string{"BOM": "\ufeff" + want, "UTF-16": wide, "CRLF": strings.ReplaceAll(indented.String(), "\n", "\r\n")} {
		if got, err := radar.Read(strings.NewReader(text)); err != nil || encode(t, got) != want {
			t.Errorf("%s: the figures differ: %v", name, err)
		}
	}
}

func TestReadNamesWhatIsWrong(t *testing.T) {
	purposes := func(end, rest string) string {
		return `{"version":1,"figures":{"purposes":{"start":"` + end + `","end":"` + end + `",` + rest + `}}}`
	}
	const past, whole = "2026-01-01T00:00:00Z", `"shares":[{"label":"Search","percent":100}]`
	for name, c := range map[string]struct{ text, key string }{
		"empty":             {"", "radar.not-snapshot"},
		"a page":            {"<!doctype html><title>Darban</title>", "radar.not-snapshot"},
		"other JSON":        {`{"success":true}`, "radar.not-snapshot"},
		"no figures":        {`{"version":1,"figures":{"crawlers":null}}`, "radar.not-snapshot"},
		"cut":               {purposes(past, whole)[:60], "radar.damaged"},
		"a newer format":    {`{"version":2,"figures":[]}`, "radar.newer-format"},
		"a null share":      {purposes(past, `"shares":[{"label":"Search","percent":null}]`), "radar.damaged"},
		"an impossible day": {purposes(past, whole+`,"notes":[{"text":"a","start":"2026-01-01T00:00:00+24:00"}]`), "radar.damaged"},
		"the future":        {purposes("2999-01-01T00:00:00Z", whole), "radar.from-future"},
		"too large":         {strings.Repeat(" ", 4<<20+1), "radar.too-large"},
	} {
		_, err := radar.Read(strings.NewReader(c.text))
		if m, _ := errors.AsType[msg.Message](err); m.Key != c.key {
			t.Errorf("%s: got %#v, want %s", name, err, c.key)
		}
	}
}
