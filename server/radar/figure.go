package radar

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"
	"time"
)

// The bounds of one figure. Real ones stay far below them.
const (
	maxRows   = 100
	maxPoints = 1000
	maxNotes  = 5
	maxLabel  = 200 // bytes
	maxNote   = 600 // bytes
	// maxSites is well above the 10,000 domains whose files Radar reads.
	maxSites = 1_000_000
	// clockSlack is how far two machines may disagree about the time.
	clockSlack = day
	day        = 24 * time.Hour
)

// The labels that have a meaning of their own.
const (
	Bot   = "bot"
	Human = "human"
	// Other is the sum of the rows that Radar does not name.
	Other = "other"
)

// errNoData marks a sound reply that holds no measurement, as small countries give.
var errNoData = errors.New("the reply holds no figures")

// Figure is one answer of Radar, with its own dates. It has Shares, Points or
// Blocks, according to its key, and does not change once it is in a Snapshot.
type Figure struct {
	Start time.Time `json:"start"`
	End   time.Time `json:"end"`
	// Fetched is zero for a figure that was taken from a publication.
	Fetched time.Time `json:"fetched,omitzero"`
	// Via credits that publication.
	Via string `json:"via,omitempty"`
	// Confidence is Radar's level: 1 to 3 are warnings, 5 is sound, 0 is not given.
	Confidence int    `json:"confidence,omitempty"`
	Notes      []Note `json:"notes,omitempty"`

	Shares []Share `json:"shares,omitempty"`
	Points []Point `json:"points,omitempty"`
	Blocks []Block `json:"blocks,omitempty"`
}

// Note is one of Radar's annotations, such as an outage. Radar writes them in English.
type Note struct {
	Text  string    `json:"text"`
	Start time.Time `json:"start,omitzero"`
}

// Share is one label's part of all requests.
type Share struct {
	Label   string  `json:"label"`
	Percent Percent `json:"percent"`
}

// Point is the bots' share in the period that starts at Time. Bot is nil where
// nothing was measured.
type Point struct {
	Time time.Time `json:"time"`
	Bot  *Percent  `json:"bot"`
}

// Block counts the sites that disallow a crawler. Radar may leave out the two parts.
type Block struct {
	Agent  string `json:"agent"`
	Sites  int    `json:"sites"`
	Fully  *int   `json:"fully,omitempty"`
	Partly *int   `json:"partly,omitempty"`
}

// Percent is a number from 0 to 100.
type Percent float64

// UnmarshalJSON takes a number, or a number in a string as Radar sends it. It
// refuses null, which would otherwise pass for zero.
func (p *Percent) UnmarshalJSON(data []byte) error {
	value, err := strconv.ParseFloat(strings.Trim(string(data), `"`), 64)
	if err != nil || math.IsNaN(value) || value < 0 || value > 100 {
		return errors.New("a share is not a number from 0 to 100")
	}
	*p = Percent(math.Abs(value)) // "-0" is printed with its sign
	return nil
}

// Share returns the share under a label, and whether there is one.
func (f *Figure) Share(label string) (Percent, bool) {
	i := slices.IndexFunc(f.Shares, func(s Share) bool { return strings.EqualFold(s.Label, label) })
	if i < 0 {
		return 0, false
	}
	return f.Shares[i].Percent, true
}

// asOf returns the last moment that the figure can know of. A window may end
// after it was fetched, and must not shut out the replies that follow.
func (f *Figure) asOf() time.Time {
	if !f.Fetched.IsZero() && f.Fetched.Before(f.End) {
		return f.Fetched
	}
	return f.End
}

// newerThan reports whether f should replace old, which may be nil.
func (f *Figure) newerThan(old *Figure) bool {
	if old == nil {
		return true
	}
	if order := f.asOf().Compare(old.asOf()); order != 0 {
		return order > 0
	}
	return f.Fetched.After(old.Fetched)
}

// check is the one gate for replies, stored files and imports.
func (f *Figure) check(k kind) error {
	switch {
	case f.Start.Year() < 2000 || f.End.Before(f.Start) || f.End.Sub(f.Start) > 400*day:
		return errors.New("the window of dates is missing or impossible")
	case !f.Fetched.IsZero() && (f.Start.Sub(f.Fetched) > clockSlack || f.End.Sub(f.Fetched) > 7*day+clockSlack):
		return errors.New("the window of dates lies in the future: check this machine's clock")
	case len(f.Shares)+len(f.Blocks) > maxRows || len(f.Points) > maxPoints || len(f.Notes) > maxNotes || len(f.Via) > maxLabel,
		slices.ContainsFunc(f.Notes, func(n Note) bool { return len(n.Text) > maxNote }):
		return errors.New("the figure is larger than any of Radar's")
	}
	// Go reads some times that it refuses to write, and one would spoil every snapshot.
	for _, at := range f.times() {
		if _, offset := at.Zone(); offset != 0 || at.Year() < 1 || at.Year() > 9999 {
			return errors.New("a time is impossible, or not in UTC")
		}
	}
	return k.check(f)
}

func (f *Figure) times() []time.Time {
	times := []time.Time{f.Start, f.End, f.Fetched}
	for _, note := range f.Notes {
		times = append(times, note.Start)
	}
	for _, point := range f.Points {
		times = append(times, point.Time)
	}
	return times
}

func checkLabel(label string, seen map[string]bool) error {
	if strings.TrimSpace(label) == "" || len(label) > maxLabel || seen[label] {
		return errors.New("a label is empty, too long or repeated")
	}
	seen[label] = true
	return nil
}

func checkShares(f *Figure) error {
	sum, seen := Percent(0), map[string]bool{}
	for _, share := range f.Shares {
		if err := checkLabel(share.Label, seen); err != nil {
			return err
		}
		sum += share.Percent
	}
	if unnamed, _ := f.Share(Other); sum == unnamed {
		return errNoData
	}
	// A list may lack its tail, but one that sums to little is on another scale.
	if sum < 50 || sum > 101 {
		return fmt.Errorf("the shares add up to %.1f, not 100", sum)
	}
	return nil
}

func checkBots(f *Figure) error {
	if err := checkShares(f); err != nil {
		return err
	}
	bot, hasBot := f.Share(Bot)
	human, hasHuman := f.Share(Human)
	if !hasBot || !hasHuman || !whole(bot, human) {
		return errNotWhole
	}
	return nil
}

var errNotWhole = errors.New(`"bot" and "human" do not add up to 100`)

func whole(bot, human Percent) bool { return math.Abs(float64(bot+human)-100) <= 1 }

func checkPoints(f *Figure) error {
	measured := 0
	for i, point := range f.Points {
		if point.Time.Before(f.Start) || point.Time.After(f.End) || i > 0 && !point.Time.After(f.Points[i-1].Time) {
			return errors.New("the times are out of order or outside the window")
		}
		if point.Bot != nil {
			measured++
		}
	}
	if measured < 2 {
		return errNoData
	}
	return nil
}

func checkBlocks(f *Figure) error {
	most, seen := 0, map[string]bool{}
	for _, block := range f.Blocks {
		if err := checkLabel(block.Agent, seen); err != nil {
			return err
		}
		for _, count := range []*int{&block.Sites, block.Fully, block.Partly} {
			if count != nil && (*count < 0 || *count > min(block.Sites, maxSites)) {
				return errors.New("a count of sites is impossible")
			}
		}
		most = max(most, block.Sites)
	}
	if most == 0 {
		return errNoData
	}
	return nil
}
