package policy

import (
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
		wish, earlier := Allow, Wish("")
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
