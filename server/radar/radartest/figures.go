package radartest

import (
	"testing"
	"time"

	"darban/server/radar"
)

// Figures is how many figures, and how many requests, a whole refresh has.
const Figures = 49

// Fetch runs one refresh against a stand-in from Start.
func (a *API) Fetch(t testing.TB) radar.Round {
	t.Helper()
	client, err := radar.NewClient(a.URL, Token)
	if err != nil {
		t.Fatal(err)
	}
	return client.FetchAll(t.Context())
}

// Refresh runs one refresh into a data folder, as "darban radar refresh" does.
func (a *API) Refresh(t testing.TB, data string) {
	t.Helper()
	if err := Open(t, data).Record(a.Fetch(t)); err != nil {
		t.Fatal(err)
	}
}

// Open returns a store that fails the test if it skips a file.
func Open(t testing.TB, data string) *radar.Store {
	return radar.Open(data, func(path string, err error) { t.Errorf("%s was skipped: %#v", path, err) })
}

// Stale returns a data folder with every figure, fetched 7 hours ago.
func Stale(t testing.TB) string {
	t.Helper()
	const age = 7 * time.Hour
	if _, newest := radar.Embedded().Span(); time.Since(newest) < age+time.Hour {
		t.Skip("the embedded snapshot is so new that no figure can be stale")
	}
	data, figures := t.TempDir(), Start(t).Fetch(t).Figures
	for _, figure := range figures {
		figure.Fetched = figure.Fetched.Add(-age)
	}
	if taken, err := Open(t, data).Import(figures); taken != Figures || err != nil {
		t.Fatalf("%d figures were stored: %v", taken, err)
	}
	return data
}
