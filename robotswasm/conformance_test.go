package robotswasm_test

import (
	"strconv"
	"strings"
	"testing"

	"darban/internal/corpus"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
)

// decide asks both rule by rule and through the index, which must agree.
func decide(t *testing.T, f *robotswasm.File, dialect, name, url string) robotswasm.Decision {
	t.Helper()
	agent, err := catalog.Resolve(name)
	if d, ok := robotswasm.DialectNamed(dialect); ok {
		agent, err = catalog.Bare(name, d)
	}
	if err != nil {
		t.Fatalf("agent %q: %v", name, err)
	}
	u, err := robotswasm.ReadURL(url)
	if err != nil {
		t.Fatalf("URL %q: %v", url, err)
	}
	m := f.Matcher(agent.Agent)
	plain := m.Decide(u.Path)
	m.UseIndex()
	if indexed := m.Decide(u.Path); indexed != plain {
		t.Errorf("%s %s: the index says %+v, the rules %+v", name, url, indexed, plain)
	}
	return plain
}

func blockingLine(d robotswasm.Decision) int {
	if d.Allowed {
		return 0
	}
	return d.Line
}

func TestRecordedCases(t *testing.T) {
	for _, set := range []string{
		"conformance/google-spec.jsonl", "conformance/yandex.jsonl", "cases/reported.jsonl", "cases/mistakes.jsonl",
	} {
		t.Run(set, func(t *testing.T) {
			for _, c := range corpus.Cases(t, set) {
				if got := decide(t, robotswasm.Parse(c.Robots), c.Dialect, c.Agent, c.URL); got.Allowed != c.Allowed {
					t.Errorf("%s: %s %s: got %+v in\n%q", c.Name, c.Agent, c.URL, got, c.Robots)
				}
			}
		})
	}
}

func TestGeneratedFiles(t *testing.T) {
	for _, c := range corpus.Cases(t, "conformance/generated.jsonl.gz") {
		f := robotswasm.Parse(c.Robots)
		for _, q := range c.Cases {
			got := decide(t, f, c.Dialect, q[0].(string), q[1].(string))
			if blockingLine(got) != int(q[2].(float64)) {
				t.Errorf("%s: %v: got %+v in\n%q", c.Name, q, got, c.Robots)
			}
		}
	}
}

func TestRealSites(t *testing.T) {
	files := map[string]*robotswasm.File{}
	for name, src := range corpus.RealSites(t) {
		files[name] = robotswasm.Parse(src)
	}
	for _, row := range corpus.Lines(t, "conformance/real-sites.tsv.gz")[1:] {
		cell := strings.Split(row, "\t")
		line, _ := strconv.Atoi(cell[4]) // empty for an allowed URL
		got := decide(t, files[cell[0]], "google", cell[1], cell[2])
		if got.Allowed != (cell[3] == "allow") || blockingLine(got) != line {
			t.Errorf("%s: got %+v", row, got)
		}
	}
}
