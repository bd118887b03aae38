package verify

import (
	"bytes"
	"encoding/json"
	"errors"
	"io/fs"
	"net/netip"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"github.com/natefinch/atomic"

	"darban/i18n"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

const (
	// refreshAge is when a cached list is downloaded again, and oldAge when an
	// address that is missing from a list may simply be newer than it.
	refreshAge = 24 * time.Hour
	oldAge     = 7 * 24 * time.Hour

	cacheVersion = 1
)

// lists loads each operator's list once, when it is first needed.
type lists struct {
	Options
	mu      sync.Mutex
	loaders map[string]func() (*list, error)
}

func newLists(options Options) *lists {
	return &lists{Options: options, loaders: map[string]func() (*list, error){}}
}

// fileName is a list's name in the folder of --ranges and in the cache.
func fileName(url string) string { return strings.TrimSuffix(path.Base(url), ".json") + ".json" }

func (l *lists) answer(c *catalog.Crawler, addr netip.Addr) Answer {
	answer := Answer{Fake, msg.New("cli.verify.not-listed", msg.Codes("url", c.IPLists...))}
	for _, url := range c.IPLists {
		source, file := msg.Code("url", url), msg.Code("file", fileName(url))
		switch list, err := l.load(url); {
		case err != nil:
			answer = Answer{Unknown, msg.New("cli.verify.no-list", msg.List("cause", i18n.MessageOf(err)), source, file)}
		case list.table.Contains(addr):
			return Answer{Verified, msg.New("cli.verify.listed", file, list.date())}
		case time.Since(list.Date) > oldAge:
			answer = Answer{Unknown, msg.New("cli.verify.old-list", list.date(), source, file)}
		}
	}
	return answer
}

func (l *lists) load(url string) (*list, error) {
	l.mu.Lock()
	if l.loaders[url] == nil {
		l.loaders[url] = sync.OnceValues(func() (*list, error) {
			if l.Ranges != "" {
				return readSaved(filepath.Join(l.Ranges, fileName(url)))
			}
			return l.current(url)
		})
	}
	loader := l.loaders[url]
	l.mu.Unlock()
	return loader()
}

func readSaved(name string) (*list, error) {
	f, err := os.Open(name)
	if errors.Is(err, fs.ErrNotExist) {
		return nil, msg.New("cli.verify.list-missing")
	}
	if err != nil {
		return nil, err
	}
	defer f.Close()
	return readList(f)
}

// cached is the format of the cache's files.
type cached struct {
	Version int `json:"version"`
	list
}

// current returns the operator's list, or the last copy if that cannot be had.
func (l *lists) current(url string) (*list, error) {
	kept := l.readCache(url)
	if kept != nil && time.Since(kept.Date).Abs() < refreshAge {
		return kept, nil
	}
	fresh, err := l.download(url)
	if err != nil && kept != nil {
		return kept, nil
	}
	if err == nil {
		l.writeCache(url, fresh)
	}
	return fresh, err
}

func (l *lists) download(url string) (*list, error) {
	body, err := l.Download(url)
	if err != nil {
		return nil, err
	}
	defer body.Close()
	fresh, err := readList(body)
	if err == nil {
		// What the operator serves today is current, however long ago it last changed.
		fresh.Date = time.Now().UTC()
	}
	return fresh, err
}

func (l *lists) readCache(url string) *list {
	if l.Cache == "" {
		return nil
	}
	var kept cached
	data, err := os.ReadFile(filepath.Join(l.Cache, fileName(url)))
	if err != nil || json.Unmarshal(data, &kept) != nil || kept.Version != cacheVersion || len(kept.Prefixes) == 0 {
		return nil
	}
	return newList(kept.Date, kept.Prefixes)
}

// writeCache gives up in silence: the only cost is another download.
func (l *lists) writeCache(url string, fresh *list) {
	data, err := json.Marshal(cached{cacheVersion, *fresh})
	if err == nil && l.Cache != "" && os.MkdirAll(l.Cache, 0o755) == nil {
		_ = atomic.WriteFile(filepath.Join(l.Cache, fileName(url)), bytes.NewReader(data))
	}
}
