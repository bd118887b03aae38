package cli

import (
	"strings"
	"sync"
	"sync/atomic"

	"darban/robotswasm/input"
	"darban/robotswasm/urllist"
)

const (
	// handoverBytes is the size of a parcel: enough that handing it over costs next to
	// nothing, and little enough to stay in the processor's cache.
	handoverBytes   = 128 << 10
	handoverParcels = 4
)

// handover visits entries in their order on a second core, while the first reads on.
type handover struct {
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

// newHandover passes entries to visit until it returns false.
func newHandover(visit func(urllist.Entry) bool) *handover {
	h := &handover{filling: &parcel{}, full: make(chan *parcel, handoverParcels), free: make(chan *parcel, handoverParcels)}
	for range handoverParcels - 1 {
		h.free <- &parcel{}
	}
	go func() {
		more := true
		for p := range h.full {
			for i := 0; more && i < len(p.entries); i++ {
				more = visit(p.entries[i])
			}
			h.stopped.Store(!more)
			p.text, p.entries = p.text[:0], p.entries[:0]
			h.free <- p
			h.pending.Done()
		}
	}()
	return h
}

// add queues a copy of an entry, and reports whether more are wanted.
func (h *handover) add(e urllist.Entry) bool {
	p := h.filling
	if strings.HasSuffix(e.Raw, e.Path) {
		e.Raw = p.keep(e.Raw)
		e.Path = e.Raw[len(e.Raw)-len(e.Path):]
	} else {
		e.Raw, e.Path = p.keep(e.Raw), p.keep(e.Path)
	}
	p.entries = append(p.entries, e)
	return len(p.text) < handoverBytes || h.send()
}

func (p *parcel) keep(s string) string {
	p.text = append(p.text, s...)
	return input.View(p.text[len(p.text)-len(s):])
}

func (h *handover) send() bool {
	h.pending.Add(1)
	h.full <- h.filling
	h.filling = <-h.free
	return !h.stopped.Load()
}

// wait returns once all that was added has been visited. Until the next add, the
// caller may use whatever visit does.
func (h *handover) wait() {
	h.send()
	h.pending.Wait()
}

func (h *handover) close() { close(h.full) }
