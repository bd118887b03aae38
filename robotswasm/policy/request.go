package policy

import (
	"iter"
	"slices"
	"strings"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
)

// Wish is what an owner wants for one crawler. The empty Wish leaves it alone.
type Wish string

// The wishes.
const (
	// Block closes the whole site.
	Block Wish = "block"
	// Allow lifts a block on the whole site. Rules for particular paths stay,
	// those of the * group among them.
	Allow Wish = "allow"
)

// Request holds a wish for each chosen crawler of catalog.Crawlers.
type Request map[*catalog.Crawler]Wish

// NewRequest reads lists of purposes and crawlers' names. A name is an exception
// to its purpose, but the same name or purpose in both lists is refused.
func NewRequest(block, allow []string) (Request, error) {
	byPurpose, byName := map[catalog.Purpose]Wish{}, Request{}
	for i, word := range slices.Concat(block, allow) {
		var earlier Wish
		wish := Allow
		if i < len(block) {
			wish = Block
		}
		word = robotswasm.TrimURL(word)
		if purpose := catalog.Purpose(strings.ToLower(word)); slices.Contains(catalog.Purposes, purpose) {
			earlier, byPurpose[purpose] = byPurpose[purpose], wish
		} else if c := catalog.Lookup(word); c != nil {
			earlier, byName[c] = byName[c], wish
		} else {
			return nil, unknownChoice(word)
		}
		if earlier != "" && earlier != wish {
			return nil, msg.New("policy.error.contradiction", msg.Code("name", word))
		}
	}
	for i := range catalog.Crawlers {
		if c := &catalog.Crawlers[i]; byName[c] == "" && byPurpose[c.Purpose] != "" {
			byName[c] = byPurpose[c.Purpose]
		}
	}
	return byName, nil
}

// chosenBy yields the crawlers that a purpose or a token, spelt exactly, stands for.
func chosenBy(choice string) iter.Seq[*catalog.Crawler] {
	return func(yield func(*catalog.Crawler) bool) {
		for i := range catalog.Crawlers {
			if c := &catalog.Crawlers[i]; (c.Token == choice || string(c.Purpose) == choice) && !yield(c) {
				return
			}
		}
	}
}

// Holds reports whether every crawler of a purpose, or the one with a token, has the wish.
func (r Request) Holds(choice string, wish Wish) bool {
	for c := range chosenBy(choice) {
		if r[c] != wish {
			return false
		}
	}
	return true
}

// Toggle gives the wish to a purpose or a token, or takes it back if it Holds.
func (r Request) Toggle(choice string, wish Wish) {
	held := r.Holds(choice, wish)
	for c := range chosenBy(choice) {
		if r[c] = wish; held {
			delete(r, c)
		}
	}
}

func unknownChoice(word string) error {
	var words []string
	for _, p := range catalog.Purposes {
		words = append(words, string(p))
	}
	args := []msg.Arg{msg.Code("name", word), msg.Codes("purposes", words...)}
	for i := range catalog.Crawlers {
		words = append(words, catalog.Crawlers[i].Token)
	}
	if i := catalog.Closest(word, len(words), func(i int) string { return words[i] }); i >= 0 {
		return msg.New("policy.error.near", append(args, msg.Code("right", words[i]))...)
	}
	return msg.New("policy.error.unknown", args...)
}
