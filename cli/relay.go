package cli

import (
	"strings"
	"sync"
	"sync/atomic"

	"darban/robotswasm/input"
	"darban/robotswasm/urllist"
)

const (
	// relayBytes is the size of a parcel: enough that handing it over costs next to
	// nothing, and little enough to stay in the processor's cache.
	relayBytes   = 128 << 10
	relayParcels = 4
)

// relay visits entries in their order on a second core, while the first reads on.
type relay struct {
	filling    *parcel
	full, free chan *parcel
	pending    sync.WaitGroup
	stopped    atomic.Bool
}

// parcel holds entries, and the text that they are views of.
type parcel struct {
	text    []byte
	entries []urllist.Entry
}

// newRelay passes entries to visit until it returns false.
func newRelay(visit func(urllist.Entry) bool) *relay {
	r := &relay{filling: &parcel{}, full: make(chan *parcel, relayParcels), free: make(chan *parcel, relayParcels)}
	for range relayParcels - 1 {
		r.free <- &parcel{}
	}
	go func() {
		more := true
		for p := range r.full {
			for i := 0; more && i < len(p.entries); i++ {
				more = visit(p.entries[i])
			}
			r.stopped.Store(!more)
			p.text, p.entries = p.text[:0], p.entries[:0]
			r.free <- p
			r.pending.Done()
		}
	}()
	return r
}

// add queues a copy of an entry, and reports whether more are wanted.
func (r *relay) add(e urllist.Entry) bool {
	p := r.filling
	if strings.HasSuffix(e.Raw, e.Path) {
		e.Raw = p.keep(e.Raw)
		e.Path = e.Raw[len(e.Raw)-len(e.Path):]
	} else {
		e.Raw, e.Path = p.keep(e.Raw), p.keep(e.Path)
	}
	p.entries = append(p.entries, e)
	return len(p.text) < relayBytes || r.send()
}

func (p *parcel) keep(s string) string {
	p.text = append(p.text, s...)
	return input.View(p.text[len(p.text)-len(s):])
}

func (r *relay) send() bool {
	r.pending.Add(1)
	r.full <- r.filling
	r.filling = <-r.free
	return !r.stopped.Load()
}

// wait returns once all that was added has been visited. Until the next add, the
// caller may use whatever visit does.
func (r *relay) wait() {
	r.send()
	r.pending.Wait()
}

func (r *relay) close() { close(r.full) }
