package lint_test

import (
	"strings"
	"testing"

	"darban/robotswasm/lint"
)

func drawn(pieces []lint.Piece) string {
	var parts []string
	for _, p := range pieces {
		if p.Name != "" {
			p.Text = p.Name
		}
		parts = append(parts, strings.TrimPrefix(p.Role+"="+p.Text, "="))
	}
	return strings.Join(parts, "|")
}

func TestPieces(t *testing.T) {
	for _, c := range []struct {
		n                    int
		text, want, readable string
	}{
		{1, "\uFEFFUser-agent: *", "comment=BOM|agent=User-agent|agent=:|agent= |wildcard=*", ""},
		{2, "\uFEFFAllow:/", "hidden=BOM|unread=Allow|unread=:|/", ""},
		{2, "Allow: /کتاب\u200Cها/نو\u200F # x", "allow=Allow: |/|word=کتاب\u200Cها|/|word=نو|hidden=RLM| |comment=# |comment=x", ""},
		{2, "Disallow: /\xC8$", "disallow=Disallow: |/|hidden=C8|wildcard=$", ""},
		{2, "Disallow: /%d9%86%d9%88", "disallow=Disallow: |/%d9%86%d9%88", "/|word=نو"},
		{2, "Allow:/*؟s=", "allow=Allow:|/|wildcard=*|word=؟|s|=", ""},
		{2, "", "", ""},
	} {
		if pieces, readable := lint.Pieces(c.n, c.text); drawn(pieces) != c.want || drawn(readable) != c.readable {
			t.Errorf("%q is drawn as %q and %q", c.text, drawn(pieces), drawn(readable))
		}
	}
}

func FuzzPiecesKeepEveryByte(f *testing.F) {
	f.Add(1, "\xEF\xBBAllow: /\x00#ک")
	f.Add(2, "Disallow : # *")
	f.Fuzz(func(t *testing.T, n int, text string) {
		if strings.ContainsAny(text, "\r\n") {
			t.Skip()
		}
		pieces, _ := lint.Pieces(n, text)
		var joined strings.Builder
		for _, p := range pieces {
			joined.WriteString(p.Text)
		}
		if joined.String() != text {
			t.Errorf("%q became %q", text, joined.String())
		}
	})
}
