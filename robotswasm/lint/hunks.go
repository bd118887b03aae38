package lint

import (
	"slices"

	"darban/robotswasm"
)

// Hunk is one place where a repair changes the file.
type Hunk struct {
	// Line is the place in the file as it was.
	Line           int
	Removed, Added []string
}

func linesOf(f *robotswasm.File) []string {
	var lines []string
	for _, line := range robotswasm.Lines(f.Source(), robotswasm.RFC9309) {
		lines = append(lines, line.In(f.Source()))
	}
	return lines
}

// Hunks lists the changed lines. A repair rewrites a line, splits it or adds
// one, and never removes one, so the two files can be walked side by side. A
// UTF-16 file has no lines that are worth showing as removed.
func (r *Repair) Hunks() []Hunk {
	before, after := linesOf(r.Before), linesOf(r.After)
	var hunks []Hunk
	if r.Before.Defect() == robotswasm.UTF16 && r.Changed() {
		for i := range after {
			hunks = append(hunks, Hunk{Line: i + 1, Added: after[i : i+1]})
		}
		return hunks
	}
	const farthest = 64
	for i := 0; i < len(before) && len(after) > 0; i++ {
		spare := max(0, len(after)-(len(before)-i))
		near := after[:min(spare, farthest)+1]
		if at := slices.Index(near, before[i]); at >= 0 && (at == 0 || at == 1 && before[i] != "" || near[0] != "" && before[i] == "") {
			if at > 0 {
				hunks = append(hunks, Hunk{Line: i + 1, Added: after[:at]})
			}
			after = after[at+1:]
			continue
		}
		taken := len(after)
		if i+1 < len(before) {
			taken = 1 + max(0, slices.Index(after[1:min(len(after), len(near)+1)], before[i+1]))
		}
		hunks, after = append(hunks, Hunk{Line: i + 1, Removed: before[i : i+1], Added: after[:taken]}), after[taken:]
	}
	if len(after) > 0 {
		hunks = append(hunks, Hunk{Line: len(before) + 1, Added: after})
	}
	return hunks
}
