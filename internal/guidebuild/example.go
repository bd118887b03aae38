package guidebuild

import (
	"errors"
	"fmt"
	"html"
	"regexp"
	"strconv"
	"strings"

	"darban/i18n"
	"darban/robotswasm"
	"darban/robotswasm/catalog"
	"darban/robotswasm/msg"
	"darban/robotswasm/share"
	"darban/robotswasm/verdict"
)

// exampleDivider parts an example's file from its questions.
const exampleDivider = "\n---\n"

// notation is how the text writes a character that cannot be seen.
var notation = regexp.MustCompile(`<U\+([0-9A-F]{4})>`)

// actual replaces the notation with the characters that it names.
func actual(text string) string {
	return notation.ReplaceAllStringFunc(text, func(found string) string {
		point, _ := strconv.ParseInt(notation.FindStringSubmatch(found)[1], 16, 32) // the pattern allows only hex
		return string(rune(point))
	})
}

// question is one line below the divider.
type question struct {
	agent, url string
	*verdict.Verdict
}

// ask puts one "CRAWLER URL allowed|blocked" line to the engine.
func ask(file *robotswasm.File, line string) (question, error) {
	fields := strings.Fields(line)
	if len(fields) != 3 || fields[2] != "allowed" && fields[2] != "blocked" {
		return question{}, fmt.Errorf("%q is not CRAWLER URL allowed|blocked", line)
	}
	agent, agentErr := catalog.Resolve(fields[0])
	url, urlErr := robotswasm.ReadURL(actual(fields[1]))
	if err := errors.Join(agentErr, urlErr); err != nil {
		return question{}, fmt.Errorf("%q: %w", line, err)
	}
	q := question{fields[0], fields[1], verdict.Ask(verdict.Question{File: file, Agent: agent, URL: url})}
	if got := string(q.Tone()); got != fields[2] {
		return question{}, fmt.Errorf("the example expects %q, but the engine says %s", line, got)
	}
	return q, nil
}

func (n nodes) example(source string) (string, error) {
	text, lines, _ := strings.Cut(source, exampleDivider)
	if strings.TrimSpace(lines) == "" {
		return "", errors.New("an example is a file, a line of ---, and one question or more")
	}
	file := robotswasm.Parse(actual(text) + "\n")
	var rows, fragment string
	for line := range strings.SplitSeq(strings.TrimSpace(lines), "\n") {
		q, err := ask(file, line)
		if err == nil && fragment == "" {
			fragment, err = share.Encode(share.Link{File: file.Source(), URL: actual(q.url), Agent: q.agent})
		}
		if err != nil {
			return "", err
		}
		rows += n.verdictRow(q)
	}
	open := `<a href="../../` + fragment + `">` + n.text("site.example.open") + "</a>"
	return `<div class="example card">` + listing(text) + `<ul class="verdicts">` + rows + "</ul>" + n.actions(open) + "</div>", nil
}

func (n nodes) verdictRow(q question) string {
	tone, cause := "bad", n.text("site.example.no-rule")
	if q.Allowed {
		tone = "good"
	}
	if q.Line > 0 {
		cause = n.text("site.example.line", msg.Number("line", q.Line))
	}
	return fmt.Sprintf(`<li data-allowed="%t"><span class="badge %s">%s</span> <span>%s %s</span> <small>%s</small></li>`,
		q.Allowed, tone, n.text("site.example."+string(q.Tone())), code(q.agent), code(i18n.Visible(q.url)), cause)
}

func (n nodes) snippet(source string) (string, error) {
	return `<div class="snippet card">` + listing(strings.TrimSuffix(source, "\n")) + n.actions("") + "</div>", nil
}

func (n nodes) actions(more string) string {
	return `<div class="actions">` + more + `<button type="button" class="quiet scripted" data-copy>` + n.text("site.example.copy") +
		`</button><span role="status" data-done="` + n.text("site.example.copied") + `" data-failed="` + n.text("site.example.not-copied") + `"></span></div>`
}

// listing draws a file. No invisible character reaches the page, so none can be copied from it.
func listing(text string) string {
	var out strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		shown := html.EscapeString(i18n.Visible(line))
		out.WriteString("<span>" + escapedNotation.ReplaceAllString(shown, "<mark>$0</mark>") + "\n</span>")
	}
	return `<pre dir="ltr" translate="no"><code>` + out.String() + "</code></pre>"
}

var escapedNotation = regexp.MustCompile(html.EscapeString(notation.String()))

// text words a message for HTML.
func (n nodes) text(key string, args ...msg.Arg) string { return html.EscapeString(n.T(key, args...)) }
