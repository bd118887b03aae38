package job

import (
	"darban/robotswasm/input"
	"darban/robotswasm/msg"
)

const (
	// MaxRows is how many rows a job keeps.
	MaxRows = 2_000_000
	// maxURLMiB bounds the text of their URLs.
	maxURLMiB = 512
	// chunkBytes is the size of the pieces that URLs are kept in, so that growing copies none.
	chunkBytes = 1 << 20
)

// span is the place of a URL in a store.
type span struct{ at, size uint32 }

// row is a verdict, or a change of one. It holds no pointer, so millions of them
// cost the garbage collector nothing.
type row struct {
	url           span
	line, wasLine int32
	agent         uint16
	allowed       bool
}

// store keeps rows in the order in which they are shown.
type store struct {
	rows   []row
	chunks [][]byte
	full   bool
	// matches holds the rows that passed the last filter.
	matches []int32
	filter  *Filter
}

// keep copies a URL, and reports whether there is room for it and for n rows.
func (s *store) keep(url string, n int) (span, bool) {
	last := len(s.chunks) - 1
	needsChunk := last < 0 || len(s.chunks[last])+len(url) >= chunkBytes
	if len(s.rows)+n > MaxRows || needsChunk && len(s.chunks) == maxURLMiB {
		s.full = true
		return span{}, false
	}
	if needsChunk {
		s.chunks, last = append(s.chunks, make([]byte, 0, chunkBytes)), last+1
	}
	at := last*chunkBytes + len(s.chunks[last])
	s.chunks[last] = append(s.chunks[last], url...)
	return span{uint32(at), uint32(len(url))}, true
}

func (s *store) url(u span) string {
	return input.View(s.chunks[u.at/chunkBytes][u.at%chunkBytes:][:u.size])
}

// err names the limit, if it was reached.
func (s *store) err() error {
	if !s.full {
		return nil
	}
	return msg.New("job.too-many-rows", msg.Count("rows", MaxRows), msg.Count("size", maxURLMiB))
}

// putBlockedFirst keeps the order within the blocked rows and within the others.
func (s *store) putBlockedFirst() {
	var allowed []row
	blocked := s.rows[:0]
	for _, r := range s.rows {
		if r.allowed {
			allowed = append(allowed, r)
		} else {
			blocked = append(blocked, r)
		}
	}
	s.rows = append(blocked, allowed...)
}
