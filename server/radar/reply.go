package radar

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"darban/i18n"
)

// result is the part of a successful reply that holds a figure.
type result struct {
	Summary map[string]Percent `json:"summary_0"`
	Series  *struct {
		Timestamps []time.Time
		Bot, Human []*Percent
	} `json:"serie_0"`
	Top []struct {
		Name                    string
		Value, Fully, Partially *int
	} `json:"top_0"`
	Meta struct {
		DateRange      []struct{ StartTime, EndTime time.Time }
		Normalization  string
		ConfidenceInfo struct {
			Level       int
			Annotations []struct{ Description, StartDate string }
		}
	}
}

var errWrongShape = errors.New("the reply lacks the data that was asked for")

// parse turns the result of a reply into a sound figure. Free text passes through redact.
func (c call) parse(raw []byte, fetched time.Time, redact func(string) string) (*Figure, error) {
	var r result
	if err := json.Unmarshal(raw, &r); err != nil {
		return nil, err
	}
	f := &Figure{Fetched: fetched, Confidence: r.Meta.ConfidenceInfo.Level}
	if len(r.Meta.DateRange) > 0 {
		f.Start, f.End = r.Meta.DateRange[0].StartTime.UTC(), r.Meta.DateRange[0].EndTime.UTC()
	}
	for _, a := range r.Meta.ConfidenceInfo.Annotations {
		if text := strings.TrimSpace(redact(a.Description)); text != "" && len(f.Notes) < maxNotes {
			start, _ := time.Parse(time.RFC3339, a.StartDate) // a warning is worth showing without its date
			f.Notes = append(f.Notes, Note{i18n.Shorten(text, maxNote-len("…")), start.UTC()})
		}
	}
	if err := c.read(&r, f); err != nil {
		return nil, err
	}
	for i := range f.Shares {
		f.Shares[i].Label = redact(f.Shares[i].Label)
	}
	for i := range f.Blocks {
		f.Blocks[i].Agent = redact(f.Blocks[i].Agent)
	}
	return f, f.check(c.kind)
}

func (r *result) inPercent() error {
	if scale := r.Meta.Normalization; scale != "" && scale != "PERCENTAGE" {
		return fmt.Errorf("the values are %s, not percentages", scale)
	}
	return nil
}

func readShares(r *result, f *Figure) error {
	if r.Summary == nil {
		return errWrongShape
	}
	for label, percent := range r.Summary {
		f.Shares = append(f.Shares, Share{label, percent})
	}
	slices.SortFunc(f.Shares, func(a, b Share) int { return cmp.Or(cmp.Compare(b.Percent, a.Percent), cmp.Compare(a.Label, b.Label)) })
	return r.inPercent()
}

func readPoints(r *result, f *Figure) error {
	s := r.Series
	switch {
	case s == nil:
		return errWrongShape
	case len(s.Timestamps) == 0 || len(s.Bot)+len(s.Human) == 0:
		return errNoData
	case len(s.Bot) != len(s.Timestamps) || len(s.Human) != len(s.Timestamps):
		return errors.New("the series has more or fewer values than times")
	}
	// The last period is unfinished, so the trend ends where that one starts.
	last := len(s.Timestamps) - 1
	f.Start, f.End = s.Timestamps[0].UTC(), s.Timestamps[last].UTC()
	for i, at := range s.Timestamps[:last] {
		bot, human := s.Bot[i], s.Human[i]
		if bot == nil || human == nil || *bot+*human == 0 {
			bot = nil
		} else if !whole(*bot, *human) {
			return errNotWhole
		}
		f.Points = append(f.Points, Point{at.UTC(), bot})
	}
	return r.inPercent()
}

func readBlocks(r *result, f *Figure) error {
	if r.Top == nil {
		return errWrongShape
	}
	for _, row := range r.Top {
		if row.Value == nil {
			return errors.New("a count of sites is missing")
		}
		f.Blocks = append(f.Blocks, Block{row.Name, *row.Value, row.Fully, row.Partially})
	}
	return nil
}
