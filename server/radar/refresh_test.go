package radar_test

import (
	"context"
	"net/http"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"darban/server/radar"
	"darban/server/radar/radartest"
)

const day = 24 * time.Hour

// rig is a stand-in and a data folder on a fake clock.
type rig struct {
	*testing.T
	api    *radartest.API
	client *radar.Client
	data   string
}

// onFakeClock starts the clock a week ahead, so that replies are newer than the embedded snapshot.
func onFakeClock(t *testing.T, test func(rig)) {
	begin := time.Now().Add(7 * day).Truncate(day)
	synctest.Test(t, func(t *testing.T) {
		time.Sleep(time.Until(begin))
		api := &radartest.API{}
		client, err := radar.NewClient("http://127.0.0.1", radartest.Token)
		if err != nil {
			t.Fatal(err)
		}
		test(rig{t, api, client.Through(api), t.TempDir()})
	})
}

// run starts a store as a server does, and stops it after a while.
func (r rig) run(span time.Duration) *radar.State {
	ctx, stop := context.WithTimeout(r.Context(), span)
	defer stop()
	store := radar.Open(r.data, func(string, error) {})
	store.KeepFresh(ctx, r.client, func(_ radar.Round, err error) {
		if err != nil {
			r.Error(err)
		}
	})
	return store.State()
}

// expect runs a store, and requires a number of requests in that time.
func (r rig) expect(span time.Duration, want int, when string) *radar.State {
	r.Helper()
	state := r.run(span)
	if got := r.api.Requests(); got != want {
		r.Fatalf("%s: %d requests, want %d", when, got, want)
	}
	return state
}

func (r rig) refresh() {
	r.Helper()
	if err := radartest.Open(r, r.data).Record(r.client.FetchAll(r.Context())); err != nil {
		r.Fatal(err)
	}
}

func snapshotsIn(data string) []string {
	names, _ := filepath.Glob(filepath.Join(data, "radar", "snapshot-*")) // the pattern is sound
	return names
}

func TestRefreshesEverySixHours(t *testing.T) {
	onFakeClock(t, func(r rig) {
		r.api.Answer("", func(w http.ResponseWriter, request *http.Request) {
			time.Sleep(6 * time.Second)
			radartest.Sound(w, request)
		})
		r.expect(24*time.Hour-time.Second, 4*radartest.Figures, "in a day")
		if got := len(snapshotsIn(r.data)); got != 4 {
			r.Errorf("%d snapshots, want 4", got)
		}
	})
}

func TestRestartFetchesOnlyWhatIsStale(t *testing.T) {
	onFakeClock(t, func(r rig) {
		r.api.Answer("summary/BOT_CLASS?location=KM", radartest.Result(`"summary_0":{}`, ""))
		r.expect(time.Hour, radartest.Figures, "at the first start")
		r.expect(5*time.Hour-time.Second, 0, "after a restart")
		r.expect(2*time.Second, radartest.Figures, "at 6 hours")
	})
}

func TestFiguresLostWithADamagedFileAreFetchedAgain(t *testing.T) {
	onFakeClock(t, func(r rig) {
		r.expect(time.Minute, radartest.Figures, "at the first start")
		must(r, os.Truncate(snapshotsIn(r.data)[0], 1000))
		r.expect(time.Minute, radartest.Figures, "after the damage")
	})
}

func TestAnOlderReplyIsNotKeptAndNotAskedForAgain(t *testing.T) {
	onFakeClock(t, func(r rig) {
		old := radartest.Reply(http.StatusOK, radartest.Body(`"summary_0":{"Training":"100"}`, ""))
		time.Sleep(day)
		r.expect(time.Hour, radartest.Figures, "at the first start")
		r.api.Answer("CRAWL_PURPOSE", old)
		state := r.expect(10*time.Hour, radartest.Figures, "in 10 hours")
		if got, _ := state.Snapshot[radar.Purposes].Share("Training"); got != 45.5 {
			r.Errorf("the older reply won: %v", got)
		}
	})
}

func TestOnlyTheFailedFigureIsTriedAgain(t *testing.T) {
	onFakeClock(t, func(r rig) {
		r.api.Answer("robots_txt", radartest.Reply(http.StatusNotFound, `{"error":"not found"}`))
		state := r.expect(31*time.Minute, radartest.Figures+1, "in 31 minutes")
		if state.Fault().Figure != radar.Blocked || !state.Snapshot[radar.Blocked].End.Equal(radar.Embedded()[radar.Blocked].End) {
			r.Errorf("got %+v and %+v", state.Fault(), state.Snapshot[radar.Blocked])
		}
		r.api.Answer("", nil)
		if fault := r.expect(time.Minute, 1, "once it is mended").Fault(); fault != nil {
			r.Errorf("the fault stays: %+v", fault)
		}
	})
}

func TestRetryAfterIsObeyed(t *testing.T) {
	onFakeClock(t, func(r rig) {
		r.api.Answer("", radartest.Limit("7200"))
		r.expect(time.Hour, 1, "at the limit")
		r.expect(time.Hour-time.Second, 0, "after a restart")

		limited := time.Now().Add(time.Second)
		r.api.Answer("", func(w http.ResponseWriter, request *http.Request) {
			if time.Since(limited) < 3*time.Second {
				radartest.Limit("3")(w, request)
			} else {
				radartest.Sound(w, request)
			}
		})
		r.expect(time.Minute, 1+radartest.Figures, "with a short pause")
	})
}

func TestAHangIsAnOutageAndKeepsTheData(t *testing.T) {
	onFakeClock(t, func(r rig) {
		good := r.expect(6*time.Hour-time.Second, radartest.Figures, "at the first start")
		r.api.Answer("", radartest.Hang)
		if fault := r.expect(10*time.Second, 1, "stopped in the hang").Fault(); fault != nil {
			r.Errorf("being stopped counts as %+v", fault)
		}
		state := r.expect(61*time.Second, 2, "in a minute")
		if fault := state.Fault(); fault == nil || fault.Cause != radar.Unreachable || encode(r, state.Snapshot) != encode(r, good.Snapshot) {
			r.Errorf("the figures changed, or the fault is %+v", fault)
		}
	})
}

func TestKeepsThirtyDays(t *testing.T) {
	onFakeClock(t, func(r rig) {
		r.refresh()
		first := snapshotsIn(r.data)[0]
		leftover, owners := first+"12345", filepath.Join(r.data, "radar", "notes.json")
		must(r, os.WriteFile(leftover, []byte("{"), 0o600))
		must(r, os.WriteFile(owners, nil, 0o600))
		time.Sleep(30 * day)
		r.refresh()
		if got := snapshotsIn(r.data); len(got) != 3 {
			r.Fatalf("at 30 days: %q", got)
		}
		time.Sleep(time.Second)
		r.refresh()
		if got := snapshotsIn(r.data); len(got) != 2 || got[0] == first || got[0] == leftover {
			r.Errorf("after 30 days: %q", got)
		}
		must(r, os.Remove(owners))
	})
}

func TestTheNewestGoodDataIsNeverPruned(t *testing.T) {
	onFakeClock(t, func(r rig) {
		r.refresh()
		good := radartest.Open(r, r.data).State().Snapshot
		for _, broken := range []string{"", "robots_txt"} {
			time.Sleep(400 * day)
			r.api.Answer(broken, radartest.Reply(http.StatusForbidden, "blocked"))
			r.refresh()
			got := radartest.Open(r, r.data).State().Snapshot[radar.Blocked]
			if files := snapshotsIn(r.data); len(files) != 1 || !got.Fetched.Equal(good[radar.Blocked].Fetched) {
				r.Errorf("with %q broken: %q and %+v", broken, files, got)
			}
		}
	})
}
