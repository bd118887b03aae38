package robotswasm

// UseIndex makes the next question go through the index.
func (m *Matcher) UseIndex() { m.asked = indexAfter }

// SweptLines returns the lines of the rules that the sweeper matches with path.
func (m *Matcher) SweptLines(path string) []int {
	var lines []int
	newSweeper(m.Rules).eachMatch(m.Comparable(path), func(r *Rule) { lines = append(lines, r.Line) })
	return lines
}
