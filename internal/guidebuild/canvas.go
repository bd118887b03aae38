package guidebuild

import (
	"fmt"
	"html"
	"strings"

	"darban/i18n"
	"darban/robotswasm/msg"
)

// A figure is as wide as the narrowest phone, so that its text never shrinks much.
const (
	canvasWidth = 320
	lineHeight  = 20
)

// canvas draws SVG from right to left: x grows leftwards from the right edge.
// Colours come from the classes of web/styles/guide, and so follow the theme.
type canvas struct {
	*i18n.Printer
	// prefix starts the keys of the figure's messages.
	prefix string
	out    strings.Builder
}

func mirror(x int) int { return canvasWidth - x }

// box draws a frame round the message with this key. A "|" breaks its lines.
func (c *canvas) box(x, y, width, height int, tone, key string, args ...msg.Arg) {
	c.rect(x, y, width, height, tone)
	c.label(x+width/2, y+height/2, "heading", key, args...)
}

func (c *canvas) rect(x, y, width, height int, tone string) {
	fmt.Fprintf(&c.out, `<rect class="%s" x="%d" y="%d" width="%d" height="%d" rx="8"/>`, tone, mirror(x+width), y, width, height)
}

// label centres a message on a point. Its first line takes the class.
func (c *canvas) label(x, y int, class, key string, args ...msg.Arg) {
	markup := ""
	for _, span := range c.Spans(msg.New(c.prefix+key, args...)) {
		if span.Code {
			markup += `<tspan class="code">` + html.EscapeString(span.Text) + "</tspan>"
		} else {
			markup += html.EscapeString(span.Text)
		}
	}
	lines := strings.Split(markup, "|")
	y += 5 - (len(lines)-1)*lineHeight/2
	for i, line := range lines {
		fmt.Fprintf(&c.out, `<text class="%s" x="%d" y="%d">%s</text>`, class, mirror(x), y+i*lineHeight, line)
		class = "detail"
	}
}

// down draws an arrow down from a point, and onward one in the reading direction.
func (c *canvas) down(x, y, length int) {
	fmt.Fprintf(&c.out, `<path d="M%d %dv%dm-5-6 5 6 5-6"/>`, mirror(x), y+3, length-6)
}

func (c *canvas) onward(x, y, length int) {
	fmt.Fprintf(&c.out, `<path d="M%d %dh-%dm6-5-6 5 6 5"/>`, mirror(x+3), y, length-6)
}

// characters writes a path left to right, one character to a cell, so that lengths compare by eye.
func (c *canvas) characters(left, y, cell int, text string) {
	for i, r := range text {
		fmt.Fprintf(&c.out, `<text class="code heading" x="%d" y="%d">%c</text>`, left+i*cell+cell/2, y+5, r)
	}
}
