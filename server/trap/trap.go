// Package trap logs who fetches a path that the site's robots.txt forbids. It
// never looks at a visitor's IP address.
package trap

import (
	"context"
	"errors"
	"io"
	"log/slog"
	"net/http"
	"path/filepath"
	"strconv"
	"strings"
	"sync"
	"time"

	"darban/robotswasm/catalog"
	"darban/server/fetch"
)

// Path is the trap's address, below the site's root.
const Path = "api/trap/"

const (
	// saveEvery is the most that a crash can lose.
	saveEvery = time.Second
	// lastSaveTries waits about two seconds for another server's lock.
	lastSaveTries, lastSavePause = 40, 50 * time.Millisecond
	// shownStrangers is how many names from outside the catalogue are published.
	shownStrangers = 50
)

// Log is the trap's handler and its record. It is safe for concurrent use.
type Log struct {
	store  store
	logger *slog.Logger

	// syncing is held for all of a sync, during which visits are in neither table.
	syncing sync.Mutex
	saved   table
	stamp   string
	failure error

	mu      sync.Mutex
	unsaved table
	visits  int
}

// Open returns the log in a data folder, which it creates only to save a visit.
// With no folder, or one that cannot be written, the log lives in memory.
func Open(data string, logger *slog.Logger) *Log {
	l := &Log{logger: logger, unsaved: table{}}
	if data != "" {
		l.store = store(filepath.Join(data, "trap", "log.json"))
	}
	l.sync()
	return l
}

// ServeHTTP records a visit, unless it is a browser's guess or Darban's own page check.
func (l *Log) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := r.Header
	guess := strings.Contains(h.Get("Sec-Purpose")+h.Get("Purpose")+h.Get("X-Moz"), "prefetch")
	if !guess && r.UserAgent() != fetch.UserAgent {
		l.record(r.UserAgent(), time.Now())
	}
	w.Header().Set("Content-Type", "text/plain; charset=utf-8")
	w.Header().Set("Cache-Control", "no-store")
	w.Header().Set("X-Robots-Tag", "noindex, nofollow")
	_, _ = io.WriteString(w, "This site's robots.txt disallows this address. Visits to it are counted by User-Agent.\n")
}

func (l *Log) record(header string, now time.Time) {
	now = now.UTC().Truncate(time.Second)
	name, visit := nameOf(header), entry{Count: 1, First: now, Last: now, Headers: []string{keptHeader(header)}}
	l.mu.Lock()
	defer l.mu.Unlock()
	l.visits++
	// Trimming in batches keeps a flood's cost for each visit constant.
	if l.unsaved.add(name, visit); len(l.unsaved) > 2*maxStrangers+len(catalog.Crawlers) {
		l.unsaved.trim(maxStrangers)
	}
}

// Run saves new visits and reads other servers' until ctx ends, and once more then.
func (l *Log) Run(ctx context.Context) {
	ticker := time.NewTicker(saveEvery)
	defer ticker.Stop()
	for {
		select {
		case <-ticker.C:
			l.sync()
		case <-ctx.Done():
			for try := 1; l.sync() && try < lastSaveTries; try++ {
				time.Sleep(lastSavePause)
			}
			return
		}
	}
}

// sync brings the file and the log into step. It reports whether another
// server's lock put that off.
func (l *Log) sync() (locked bool) {
	if l.store == "" {
		return false
	}
	l.syncing.Lock()
	defer l.syncing.Unlock()
	if stamp := l.store.stamp(); stamp != l.stamp {
		saved, err := l.store.read()
		l.saved, l.stamp = saved, stamp
		l.report(err)
	}
	now := time.Now()
	l.mu.Lock()
	visits := l.unsaved
	l.unsaved = table{}
	l.mu.Unlock()
	if len(visits) == 0 && !l.saved.holdsExpired(now) {
		return false
	}
	saved, err := l.store.add(visits, now)
	if err == nil {
		l.saved = saved
	} else {
		l.mu.Lock()
		l.unsaved = join(now, visits, l.unsaved)
		l.mu.Unlock()
	}
	if errors.Is(err, errLocked) {
		return true
	}
	l.report(err)
	return false
}

// report logs the first failure of a run of them.
func (l *Log) report(err error) {
	if err != nil && l.failure == nil {
		l.logger.Warn("the trap's file cannot be used; new visits are kept in memory until it can", "file", l.store, "error", err)
	}
	l.failure = err
}

// Health is the trap's part of /healthz.
func (l *Log) Health() any {
	l.syncing.Lock()
	defer l.syncing.Unlock()
	return map[string]bool{"saving": l.store != "" && l.failure == nil}
}

// Stamp changes whenever Rows may have.
func (l *Log) Stamp() string {
	l.syncing.Lock()
	defer l.syncing.Unlock()
	l.mu.Lock()
	defer l.mu.Unlock()
	return l.stamp + " " + strconv.Itoa(l.visits) + " " + time.Now().Format(time.DateOnly)
}

// Row is what may be published about one name.
type Row struct {
	// Name is empty in the last row, which gathers all other visits.
	Name string
	// Crawler is nil for a name outside the catalogue.
	Crawler     *catalog.Crawler
	Count       int
	First, Last time.Time
}

// Rows returns the most frequent visitors first.
func (l *Log) Rows() []Row {
	l.syncing.Lock()
	l.mu.Lock()
	all := join(time.Now(), l.saved, l.unsaved)
	l.mu.Unlock()
	l.syncing.Unlock()

	all.trim(shownStrangers)
	var rows, rest []Row
	for _, name := range all.ranked() {
		e := all[name]
		if row := (Row{name, catalog.Lookup(name), e.Count, e.First, e.Last}); name == "" {
			rest = append(rest, row)
		} else {
			rows = append(rows, row)
		}
	}
	return append(rows, rest...)
}
