package guidebuild

import (
	"bytes"
	"errors"
	"fmt"
	"html"
	"html/template"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	east "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	"github.com/yuin/goldmark/renderer"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"

	"darban/i18n"
	"darban/web"
)

// render fills an article's HTML and Sections.
func render(a *web.Article, source []byte, p *i18n.Printer) error {
	markdown := goldmark.New(
		// The default alignment is a style attribute, which the pages' policy forbids.
		goldmark.WithExtensions(extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignNone))),
		goldmark.WithParserOptions(parser.WithHeadingAttribute()),
		goldmark.WithRendererOptions(renderer.WithNodeRenderers(util.Prioritized(nodes{p}, 0))),
	)
	doc := markdown.Parser().Parse(text.NewReader(source))
	var out bytes.Buffer
	err := markdown.Renderer().Render(&out, source, doc)
	a.HTML, a.Sections = template.HTML(out.String()), sections(doc, source)
	return err
}

// nodes renders the kinds of node that need more than goldmark's own HTML.
type nodes struct{ *i18n.Printer }

func (n nodes) RegisterFuncs(r renderer.NodeRendererFuncRegisterer) {
	r.Register(ast.KindHeading, heading)
	r.Register(ast.KindCodeSpan, codeSpan)
	r.Register(ast.KindFencedCodeBlock, n.fence)
	r.Register(ast.KindCodeBlock, refuseIndented)
	r.Register(east.KindTable, table)
	r.Register(ast.KindRawHTML, refuseHTML)
	r.Register(ast.KindHTMLBlock, refuseHTML)
}

// fault names the line of the block that holds n.
func fault(n ast.Node, source []byte, err error) (ast.WalkStatus, error) {
	for n.Type() == ast.TypeInline {
		n = n.Parent()
	}
	if n.Lines().Len() > 0 {
		err = fmt.Errorf("line %d: %w", 1+bytes.Count(source[:n.Lines().At(0).Start], []byte("\n")), err)
	}
	return ast.WalkStop, err
}

// refuseHTML stops the build where goldmark would drop the text in silence.
func refuseHTML(_ util.BufWriter, source []byte, n ast.Node, _ bool) (ast.WalkStatus, error) {
	return fault(n, source, errors.New("HTML is shown only inside backticks or a fence"))
}

// refuseIndented keeps an example from reaching the page unchecked.
func refuseIndented(_ util.BufWriter, source []byte, n ast.Node, _ bool) (ast.WalkStatus, error) {
	return fault(n, source, errors.New("code goes in a fence, and is not indented"))
}

func isAnchorTaken(n ast.Node) bool {
	for earlier := n.PreviousSibling(); earlier != nil; earlier = earlier.PreviousSibling() {
		if headingID(earlier) == headingID(n) {
			return true
		}
	}
	return false
}

func headingID(n ast.Node) string {
	id, _ := n.AttributeString("id")
	name, _ := id.([]byte)
	return string(name)
}

func heading(w util.BufWriter, source []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
	level, id := n.(*ast.Heading).Level, html.EscapeString(headingID(n))
	switch {
	case id == "":
		return fault(n, source, errors.New("a heading needs an anchor, such as {#name}"))
	case isAnchorTaken(n):
		return fault(n, source, fmt.Errorf("the anchor %q is used twice", id))
	case entering:
		fmt.Fprintf(w, `<h%d id="%s"><a href="#%[2]s">`, level, id)
	default:
		fmt.Fprintf(w, "</a></h%d>\n", level)
	}
	return ast.WalkContinue, nil
}

// code isolates text left to right, and keeps a browser's translator away from it.
func code(text string) string {
	return `<code dir="ltr" translate="no">` + html.EscapeString(text) + "</code>"
}

func codeSpan(w util.BufWriter, source []byte, n ast.Node, entering bool) (ast.WalkStatus, error) {
	if entering {
		fmt.Fprint(w, code(plainText(n, source)))
	}
	return ast.WalkSkipChildren, nil
}

func table(w util.BufWriter, _ []byte, _ ast.Node, entering bool) (ast.WalkStatus, error) {
	if entering {
		fmt.Fprint(w, `<div class="scroll" tabindex="0"><table>`)
	} else {
		fmt.Fprint(w, "</table></div>\n")
	}
	return ast.WalkContinue, nil
}

func (n nodes) fence(w util.BufWriter, source []byte, node ast.Node, entering bool) (ast.WalkStatus, error) {
	if !entering {
		return ast.WalkContinue, nil
	}
	block := node.(*ast.FencedCodeBlock)
	draw := map[string]func(string) (string, error){"example": n.example, "figure": n.figure, "text": n.snippet}[string(block.Language(source))]
	if draw == nil {
		return fault(node, source, errors.New("a fence is one of example, figure and text"))
	}
	markup, err := draw(string(block.Lines().Value(source)))
	if err != nil {
		return fault(node, source, err)
	}
	fmt.Fprintln(w, markup)
	return ast.WalkContinue, nil
}

func sections(doc ast.Node, source []byte) []web.Section {
	all := []web.Section{{}}
	for n := doc.FirstChild(); n != nil; n = n.NextSibling() {
		if last := &all[len(all)-1]; n.Kind() == ast.KindHeading {
			all = append(all, web.Section{ID: headingID(n), Heading: strings.TrimSpace(plainText(n, source))})
		} else {
			last.Text = strings.Join(strings.Fields(last.Text+" "+plainText(n, source)), " ")
		}
	}
	return all
}

// plainText returns the words under a node, with a space after each block.
func plainText(n ast.Node, source []byte) string {
	var out strings.Builder
	switch n := n.(type) {
	case *ast.Text:
		out.Write(n.Value(source))
		if n.SoftLineBreak() {
			out.WriteByte(' ')
		}
	case *ast.FencedCodeBlock:
		if string(n.Language(source)) != "figure" {
			file, _, _ := strings.Cut(string(n.Lines().Value(source)), exampleDivider)
			out.WriteString(file)
		}
	}
	for child := n.FirstChild(); child != nil; child = child.NextSibling() {
		out.WriteString(plainText(child, source))
	}
	if n.Type() == ast.TypeBlock {
		out.WriteByte(' ')
	}
	return out.String()
}
