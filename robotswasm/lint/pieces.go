package lint

import (
	"strings"
	"unicode/utf8"

	"darban/robotswasm"
)

// Piece is a run of a line that an editor draws in one way.
type Piece struct {
	Text string `json:"text"`
	// Role is "agent", "allow", "disallow", "field" or "unread" for a key, and
	// else "wildcard", "comment", "hidden", "word" or empty. A word runs right
	// to left, and keeps its place in the line only if it is isolated.
	Role string `json:"role"`
	// Name is what to draw for a hidden character or a byte that is not UTF-8.
	Name string `json:"name"`
}

// Pieces splits line n of a file as Google's parser reads it. It also returns
// the line's value in its own letters, if that is percent-encoded.
func Pieces(n int, text string) (pieces, readable []Piece) {
	// The parser skips a byte order mark only at the start of the file.
	src := text + "\n"
	if n > 1 {
		src = "\n" + src
	}
	var line robotswasm.Line
	for _, each := range robotswasm.Lines(src, robotswasm.Google) {
		line = each
	}
	src = src[:len(src)-1]
	start, comment := len(src)-len(text), int(line.Comment)
	value := comment
	if line.Kind >= robotswasm.Other {
		value = int(line.Value.Start)
	}
	role := [...]string{robotswasm.Junk: "unread", "unread", "field", "agent", "allow", "disallow"}[line.Kind]
	if line.Kind == robotswasm.Other && exactKey(line.Key.In(src)) {
		role = "field"
	}
	pieces = appendPieces(nil, src[start:value], role)
	if n == 1 && strings.HasPrefix(text, robotswasm.BOM) {
		pieces[0].Role = "comment" // named, but no fault
	}
	pieces = appendPieces(pieces, src[value:comment], "")
	pieces = appendPieces(pieces, src[comment:], "comment")
	if written := line.Value.In(src); Readable(written) != written {
		readable = appendPieces(nil, Readable(written), "")
	}
	return pieces, readable
}

// appendPieces cuts text at its hidden characters and, outside a comment, at
// the signs that give a path its shape.
func appendPieces(pieces []Piece, text, role string) []Piece {
	done, cutsAtSigns := 0, role != "comment" && !isASCII(text)
	flush := func(end int) {
		if end > done {
			piece := Piece{Text: text[done:end], Role: role}
			if role == "" && strings.ContainsFunc(piece.Text, isRightToLeft) {
				piece.Role = "word"
			}
			pieces, done = append(pieces, piece), end
		}
	}
	for i := 0; i < len(text); {
		r, size := utf8.DecodeRuneInString(text[i:])
		end, name := i+size, hiddenName(text[i:i+size])
		switch {
		case name != "" && !spelling(text[:i], r, text[end:]):
			flush(i)
			pieces, done = append(pieces, Piece{text[i:end], "hidden", name}), end
		case role == "" && (r == '*' || r == '$'):
			flush(i)
			pieces, done = append(pieces, Piece{Text: text[i:end], Role: "wildcard"}), end
		case r == '#' && i == 0:
			end = len(text) - len(strings.TrimLeft(text, "# "))
			flush(end)
		case cutsAtSigns && strings.ContainsRune("/?&=:.؟", r):
			flush(i)
			flush(end)
		}
		i = end
	}
	flush(len(text))
	return pieces
}

func isRightToLeft(r rune) bool {
	return '\u0590' <= r && r <= '\u08FF' || '\uFB1D' <= r && r <= '\uFEFC'
}

// Characters splits text into a Piece for each character, and names every hidden one.
func Characters(text string) []Piece {
	var pieces []Piece
	for text != "" {
		_, size := utf8.DecodeRuneInString(text)
		pieces, text = append(pieces, Piece{Text: text[:size], Name: hiddenName(text[:size])}), text[size:]
	}
	return pieces
}

// hiddenName names one character if it cannot be seen, or one stray byte.
func hiddenName(character string) string {
	switch r := firstRune(character); {
	case r == utf8.RuneError && len(character) == 1:
		return robotswasm.EscapePattern(character)[1:]
	case hidden(r):
		return characterName(r)
	}
	return ""
}
