package catalog

import "darban/robotswasm/ascii"

// Suggest returns the crawler whose token name is most likely a slip for, or
// nil. Letter case, spaces, hyphens and underscores cost nothing, so
// "Google bot" suggests Googlebot, and a token suggests itself.
//
// Real crawlers outside the catalogue can lie close to one inside it, so a
// result is a question to put to the user, never a correction to apply.
func Suggest(name string) *Crawler {
	if i := Closest(name, len(Crawlers), func(i int) string { return Crawlers[i].Token }); i >= 0 {
		return &Crawlers[i]
	}
	return nil
}

// maxNameBytes bounds the work for text that is no name at all.
const maxNameBytes = 64

// Closest returns the index of the first of n words that name is nearest to, or
// -1 when none is near: one edit away, or two for words of nine letters or more.
func Closest(name string, n int, word func(i int) string) int {
	if len(name) > maxNameBytes {
		return -1
	}
	best, fewest := -1, maxNameBytes
	typed := skeleton(name)
	for i := range n {
		wanted, limit := skeleton(word(i)), 1
		if len(wanted) >= 9 {
			limit = 2
		}
		if len(typed) > len(wanted)+limit || len(wanted) > len(typed)+limit {
			continue
		}
		if d := Distance(typed, wanted); d <= limit && d < fewest {
			best, fewest = i, d
		}
	}
	return best
}

// skeleton lower-cases ASCII letters and drops what separates words.
func skeleton(name string) string {
	out := make([]byte, 0, len(name))
	for i := range len(name) {
		if c := name[i]; c != ' ' && c != '-' && c != '_' {
			out = append(out, ascii.Lower(c))
		}
	}
	return string(out)
}

// Distance counts the bytes that must be added, dropped, changed or swapped with
// a neighbour to turn a into b. Its cost is the product of their lengths.
func Distance(a, b string) int {
	width := len(b) + 1
	cells := make([]int, 3*width)
	older, above, row := cells[:width], cells[width:2*width], cells[2*width:]
	for j := range row {
		row[j] = j
	}
	for i := 1; i <= len(a); i++ {
		older, above, row = above, row, older
		row[0] = i
		for j := 1; j <= len(b); j++ {
			change := above[j-1]
			if a[i-1] != b[j-1] {
				change++
			}
			row[j] = min(change, above[j]+1, row[j-1]+1)
			if i > 1 && j > 1 && a[i-1] == b[j-2] && a[i-2] == b[j-1] {
				row[j] = min(row[j], older[j-2]+1)
			}
		}
	}
	return row[len(b)]
}
