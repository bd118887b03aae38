package policy

import (
	"strings"

	"darban/robotswasm"
)

// LineRange is a run of lines, counted from 1. Last is included.
type LineRange struct{ First, Last int }

// ManagedBlocks returns the blocks that Cloudflare added on the file's way to
// its reader. One with no end marker runs to the end of the file.
func ManagedBlocks(f *robotswasm.File) []LineRange {
	var blocks []LineRange
	r, inside := f.As(robotswasm.Google), false
	for i := range r.Lines {
		line := &r.Lines[i]
		if line.Kind == robotswasm.Comment && !inside && isMarker(line.In(r.Source), "BEGIN Cloudflare Managed content") {
			blocks, inside = append(blocks, LineRange{First: i + 1}), true
		}
		if inside {
			blocks[len(blocks)-1].Last = i + 1
			inside = line.Kind != robotswasm.Comment || !isMarker(line.In(r.Source), "END Cloudflare Managed content")
		}
	}
	return blocks
}

func isMarker(comment, marker string) bool {
	return strings.EqualFold(strings.Trim(comment, "# \t"), marker)
}
