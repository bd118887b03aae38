package cli

import (
	"slices"
	"strconv"
	"strings"

	"github.com/alecthomas/kong"

	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/lint"
)

type completionCmd struct {
	Shell string `arg:"" enum:"bash,zsh,fish" help:"bash, zsh or fish."`
}

// Run prints a line that has the shell call darban with the text so far in
// COMP_LINE. Where darban offers nothing, the shell offers file names.
func (c *completionCmd) Run(s *session) error {
	const bash = "complete -o default -C darban darban"
	s.println(map[string]string{
		"bash": bash,
		"zsh":  "autoload -U +X bashcompinit && bashcompinit && " + bash,
		"fish": "complete -c darban -a '(COMP_LINE=(commandline -cp) darban)'",
	}[c.Shell])
	return nil
}

// completions returns, one a line, the words that may finish what is typed up
// to the cursor.
func completions(node *kong.Node, typed, cursor string) string {
	if at, err := strconv.Atoi(cursor); err == nil && at >= 0 && at < len([]rune(typed)) {
		typed = string([]rune(typed)[:at])
	}
	words := strings.Split(strings.ReplaceAll(typed, "=", " "), " ")
	if len(words) < 2 {
		return ""
	}
	flags := slices.Clone(node.Flags)
	for _, word := range words[:len(words)-1] {
		if i := slices.IndexFunc(node.Children, func(c *kong.Node) bool { return c.Name == word }); i >= 0 {
			node = node.Children[i]
			flags = append(flags, node.Flags...)
		}
	}
	previous, partial := words[len(words)-2], strings.ToLower(words[len(words)-1])

	var offers []string
	switch i := slices.IndexFunc(flags, func(f *kong.Flag) bool { return "--"+f.Name == previous && !f.IsBool() }); {
	case i >= 0:
		offers = valuesOf(flags[i].Value)
	case strings.HasPrefix(partial, "-"):
		for _, flag := range flags {
			offers = append(offers, "--"+flag.Name)
		}
	case len(node.Positional) > 0:
		offers = valuesOf(node.Positional[0])
	default:
		for _, child := range node.Children {
			offers = append(offers, child.Name)
		}
	}
	var out strings.Builder
	for _, offer := range offers {
		if offer != "" && strings.HasPrefix(strings.ToLower(offer), partial) {
			out.WriteString(offer + "\n")
		}
	}
	return out.String()
}

func valuesOf(value *kong.Value) []string {
	var values []string
	switch value.Name {
	case "dialect":
		for d := robotswasm.Google; d <= robotswasm.Yandex; d++ {
			values = append(values, d.String())
		}
	case "ignore":
		return lint.Names()
	case "block", "allow":
		for _, purpose := range catalog.Purposes {
			values = append(values, string(purpose))
		}
		fallthrough
	case "agent":
		for _, crawler := range catalog.Crawlers {
			values = append(values, crawler.Token)
		}
	default:
		return value.EnumSlice()
	}
	return values
}
