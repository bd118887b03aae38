package policy_test

import (
	"errors"
	"flag"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"darban/i18n"
	"darban/internal/corpus"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/policy"
	"darban/web/messages"
)

var seeds = flag.Int("seeds", 1500, "how many generated files the builder is tried on")

const (
	managedStart = "# BEGIN Cloudflare Managed content\n"
	managedEnd   = "# END Cloudflare Managed Content\n"
	managed      = managedStart + "User-agent: *\nAllow: /\n\nUser-agent: GPTBot\nDisallow: /\n" + managedEnd
	general      = "User-agent: *\nDisallow: /admin/\n"
)

func mustRequest(t testing.TB, block, allow string) policy.Request {
	t.Helper()
	request, err := policy.NewRequest(strings.Fields(block), strings.Fields(allow))
	if err != nil {
		t.Fatal(err)
	}
	return request
}

func TestTraps(t *testing.T) {
	for _, c := range []struct{ name, src, block, allow, want string }{
		{"an empty file", "", "GPTBot CCBot", "", "User-agent: GPTBot\nUser-agent: CCBot\nDisallow: /\n"},
		{"a rule-less group above", "User-agent: *\r\nCrawl-delay: 5", "GPTBot", "",
			"User-agent: *\r\nCrawl-delay: 5\r\nAllow: # ends the group above\r\n\r\nUser-agent: GPTBot\r\nDisallow: /\r\n"},
		{"a shared group", "User-agent: GPTBot # OpenAI\nUser-agent: bingbot\nAllow: /a\n", "GPTBot", "",
			"# OpenAI\nUser-agent: bingbot\nAllow: /a\n\nUser-agent: GPTBot\nDisallow: /\n"},
		{"a group shared at Google only", "User-agent: *\nCrawl-delay: 5\nUser-agent: GPTBot\nAllow: /a\n", "GPTBot", "",
			"User-agent: *\nCrawl-delay: 5\nUser-agent: former-GPTBot\nAllow: /a\n\nUser-agent: GPTBot\nDisallow: /\n"},
		{"an Allow that ties", "User-agent: GPTBot\nAllow: / # welcome\n\n" + general, "GPTBot", "",
			"User-agent: GPTBot\nDisallow: /\n# Allow: / # welcome\n\n" + general},
		{"a crawler that falls back", general, "GoogleOther", "",
			general + "\nUser-agent: GoogleOther\nDisallow: /\n\nUser-agent: GoogleOther-Image\nUser-agent: GoogleOther-Video\nDisallow: /admin/\n"},
		{"allowing keeps the general rules", general + "Disallow: /\nCrawl-delay: 5\n", "", "bingbot",
			general + "Disallow: /\nCrawl-delay: 5\n\nUser-agent: bingbot\nDisallow: /admin/\nCrawl-delay: 5\n"},
		{"allowing undoes a block", general + "\nUser-agent: GPTBot\nDisallow: /\n", "", "GPTBot", general},
		{"allowing keeps its own rules", "User-agent: GPTBot\nDisallow: /\nDisallow: /b\n" + general, "", "GPTBot",
			"User-agent: GPTBot\nDisallow: /admin/\n# Disallow: /\nDisallow: /b\n" + general},
		{"allowing against Cloudflare", managed + general, "", "GPTBot", managed + general + "\nUser-agent: GPTBot\nAllow: /\nDisallow: /admin/\n"},
		{"rules that join Cloudflare's last group", managed + "Allow: /a\n", "GPTBot", "",
			managed + "Allow: /a\n\nUser-agent: GPTBot\nDisallow: /**\n"},
		{"comments behind a NUL", general + "\x00# a\nUser-agent: GPTBot\x00 # b\nDisallow: /\n", "", "GPTBot", general + "# a\n# b\n"},
		{"stray text that would be left alone", "User-agent: GPTBot\nDisallow: /\n<html>\n", "", "GPTBot",
			"User-agent: GPTBot\nAllow: /\n# Disallow: /\n<html>\n"},
		{"already so", "User-agent: *\nDisallow: /", "ai-training", "", "User-agent: *\nDisallow: /"},
	} {
		edit, err := policy.Build(robotswasm.Parse(c.src), mustRequest(t, c.block, c.allow))
		if err != nil {
			t.Errorf("%s: %v", c.name, err)
		} else if got := edit.File.Source(); got != c.want {
			t.Errorf("%s: got\n%s\nwant\n%s", c.name, got, c.want)
		}
	}
}

func TestNotes(t *testing.T) {
	english := messages.Printer(i18n.English)
	for _, c := range []struct{ src, block, allow, want string }{
		{general, "ai-training", "", "ccbot training no-promise grounding"},
		{general, "GPTBot CCBot", "", "training"},
		{general, "user-action", "Claude-User", "reads-none no-promise may-ignore still-partial"},
		{general, "Googlebot", "", "search amazon pinned"},
		{managed + general, "", "GPTBot", "managed still-partial copied"},
		{managedStart + "User-agent: YandexBot\nAllow: /\n" + managedEnd, "YandexBot AhrefsBot", "", "managed held"},
	} {
		edit, err := policy.Build(robotswasm.Parse(c.src), mustRequest(t, c.block, c.allow))
		if err != nil {
			t.Fatal(err)
		}
		var got []string
		for _, note := range edit.Notes {
			got = append(got, strings.TrimPrefix(note.Message.Key, "policy.note."))
			if text := english.Text(note.Message); text == note.Message.Key || strings.Contains(text, "{") {
				t.Errorf("%s is worded %q", note.Message.Key, text)
			}
		}
		if strings.Join(got, " ") != c.want || len(edit.Changes) == 0 {
			t.Errorf("block %s, allow %s: got %q and %d changes, want %q", c.block, c.allow, got, len(edit.Changes), c.want)
		}
	}
}

func TestRefusals(t *testing.T) {
	const added = "\nUser-agent: GPTBot\nDisallow: /\n"
	full := general + strings.Repeat("#", robotswasm.DecidingBytes-len(general)-len(added)-1) + "\n"
	for src, want := range map[string]string{
		"<!doctype html><p>": "policy.error.unusable", `{"error": 1}`: "policy.error.unusable", "\xFF\xFEU\x00": "policy.error.unusable",
		full: "", full + "#": "policy.error.no-room", full + full: "policy.error.no-room", "https://a.example/robots.txt": "", "\x00\x01junk": "",
	} {
		got := ""
		if _, err := policy.Build(robotswasm.Parse(src), mustRequest(t, "GPTBot", "")); err != nil {
			got = err.Error()
		}
		if got != want {
			t.Errorf("%.30q of %d bytes: got %q, want %q", src, len(src), got, want)
		}
	}
}

// verdictsOn returns a function that gives a crawler's answer for each path.
// Crawlers that go by the same token in the same dialect are asked once.
func verdictsOn(f *robotswasm.File, paths []string) func(*catalog.Crawler) []bool {
	known := map[string][]bool{}
	return func(c *catalog.Crawler) []bool {
		agent := c.Agent().Agent
		key := agent.Dialect.String() + " " + f.As(agent.Dialect).Select(agent.Chain).Token
		if known[key] == nil {
			m := f.Matcher(agent)
			for _, path := range paths {
				known[key] = append(known[key], m.Decide(path).Allowed)
			}
		}
		return known[key]
	}
}

// checkEdit holds an edit to the builder's promises, by the matcher alone.
func checkEdit(before *robotswasm.File, request policy.Request, paths []string) error {
	edit, err := policy.Build(before, request)
	if err != nil {
		return err
	}
	held := slices.ContainsFunc(edit.Notes, func(n policy.Note) bool { return n.Message.Key == "policy.note.held" })
	old, now := verdictsOn(before, paths), verdictsOn(edit.File, paths)
	for i := range catalog.Crawlers {
		c := &catalog.Crawlers[i]
		was, is := old(c), now(c)
		for j, path := range paths {
			switch allowed := is[j]; {
			case request[c] == "" && allowed != was[j],
				request[c] == policy.Block && allowed && len(c.Chain) > 0 && !held,
				request[c] == policy.Allow && !allowed && path == "/z" && !held:
				err = fmt.Errorf("%s (wish %q): allowed is %v on %s", c.Token, request[c], allowed, path)
			}
		}
	}
	if again, againErr := policy.Build(edit.File, request); againErr != nil || again.File.Source() != edit.File.Source() {
		err = errors.Join(errors.New("a second run differs"), againErr)
	}
	if err = errors.Join(err, keepsText(before.Source(), edit.File.Source())); err != nil {
		return fmt.Errorf("%w in %q", err, edit.File.Source())
	}
	return nil
}

var keptText = regexp.MustCompile(`(?s:` + managedStart + `.*` + managedEnd + `)|#[^\r\n]*`)

func keepsText(before, after string) error {
	for _, text := range keptText.FindAllString(before, -1) {
		var found bool
		if _, after, found = strings.Cut(after, text); !found {
			return fmt.Errorf("%q is lost or out of order", text)
		}
	}
	return nil
}

func TestAnyChoiceOnGeneratedFiles(t *testing.T) {
	paths := allPaths(3)
	for seed := range *seeds {
		g := newGenerator(seed)
		f, request := robotswasm.Parse(g.file()), g.request()
		if err := checkEdit(f, request, paths); err != nil {
			for c, wish := range request {
				t.Log(wish, c.Token)
			}
			t.Fatalf("seed %d: %v\nfrom %q", seed, err, f.Source())
		}
	}
}

// pathsOf returns a few paths, and one under each of the file's rules.
func pathsOf(f *robotswasm.File) []string {
	paths, r := []string{"/", "/z", "/index.html"}, f.As(robotswasm.Google)
	rules := r.Rules(r.Groups)
	for i := range rules {
		if u, err := robotswasm.ReadURL("/" + strings.TrimPrefix(strings.ReplaceAll(rules[i].Pattern, "*", "x"), "/")); err == nil && u.Path != robotswasm.RobotsPath {
			paths = append(paths, u.Path)
		}
	}
	return paths
}

func TestRealSites(t *testing.T) {
	files, training, refused := corpus.RealSites(t), mustRequest(t, "ai-training", ""), map[string]int{}
	for name, src := range files {
		f := robotswasm.Parse(src)
		for i, request := range []policy.Request{training, newGenerator(len(src)).request()} {
			switch err, defect := checkEdit(f, request, pathsOf(f)), f.Defect(); {
			case err == nil:
			case i == 0 && defect != "" && err.Error() == "policy.error.unusable":
				refused[string(defect)]++
			case i == 0 && f.Oversize() && err.Error() == policy.ErrNoRoom.Error():
				refused["no room"]++
			case i == 0, defect == "" && !f.Oversize():
				t.Errorf("%s: %.300v", name, err)
			}
		}
	}
	t.Logf("of %d files, refused: %v", len(files), refused)
}

func FuzzBuild(f *testing.F) {
	for seed := range 20 {
		f.Add(newGenerator(seed).file(), seed)
	}
	f.Add("{t: *\nDisallow: x\nUser-agent: Applebot\nDisallow: /", 193)
	f.Fuzz(func(t *testing.T, src string, seed int) {
		file := robotswasm.Parse(src)
		if file.Defect() != "" {
			t.Skip()
		}
		if err := checkEdit(file, newGenerator(seed).request(), pathsOf(file)); err != nil {
			t.Fatal(err)
		}
	})
}

func BenchmarkBuild(b *testing.B) {
	src, request := string(corpus.Read(b, "bench/rules-4997.txt")), mustRequest(b, "ai-training", "")
	for b.Loop() {
		if _, err := policy.Build(robotswasm.Parse(src), request); err != nil {
			b.Fatal(err)
		}
	}
}
