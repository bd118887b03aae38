package guidebuild

import (
	"fmt"
	"strconv"
	"strings"

	"darban/robotswasm/msg"
)

// figures holds the drawings by name. Each returns its height.
var figures = map[string]func(*canvas) int{
	"stages": drawStages, "group": drawGroup, "longest": drawLongest, "outage": drawOutage, "dns": drawDNS,
}

func (n nodes) figure(source string) (string, error) {
	name := strings.TrimSpace(source)
	draw := figures[name]
	if draw == nil {
		return "", fmt.Errorf("there is no figure named %q", name)
	}
	c := &canvas{Printer: n.Printer, prefix: "figure." + name + "."}
	height := draw(c)
	return fmt.Sprintf(`<figure class="figure"><svg viewBox="-2 -2 %d %d" role="img" aria-label="%s">%s</svg><figcaption>%s</figcaption></figure>`,
		canvasWidth+4, height+4, n.text(c.prefix+"alt"), c.out.String(), n.text(c.prefix+"caption")), nil
}

func drawStages(c *canvas) int {
	const width, gap = 92, 22
	for i, stage := range []string{"crawl", "index", "serve"} {
		x := i * (width + gap)
		c.box(x, 84, width, 80, "accent", stage)
		if stage != "serve" {
			c.box(x, 0, width, 56, "warn", stage+"-control")
			c.down(x+width/2, 56, 28)
			c.onward(x+width, 124, gap)
		}
	}
	return 164
}

func drawGroup(c *canvas) int {
	const width, height, step = 148, 56, 90
	for i, name := range []string{"own", "second", "star"} {
		y := i * step
		c.box(0, y, width, height, "plain", name)
		c.onward(width, y+height/2, 44)
		c.label(width+22, y+height/2-14, "detail", "yes")
		c.box(width+44, y, canvasWidth-width-44, height, "accent", "read")
		c.down(width/2, y+height, step-height)
		c.label(width/2+20, y+(height+step)/2, "detail", "no")
	}
	c.box(0, 3*step, width, 44, "good", "none")
	return 3*step + 44
}

func drawLongest(c *canvas) int {
	const cell, step, url = 21, 76, "/shop/sale/bag"
	left := (canvasWidth - len(url)*cell) / 2
	for i, row := range []struct{ key, path, tone string }{
		{"url", url, "plain"}, {"loser", "/shop/", "bad"}, {"winner", "/shop/sale/", "good"},
	} {
		y, width := i*step, len(row.path)*cell
		c.label(canvasWidth/2, y+12, "heading", row.key, msg.Count("length", len(row.path)))
		c.rect(mirror(left+width)-4, y+28, width+8, 34, row.tone)
		c.characters(left, y+45, cell, row.path)
	}
	return 2*step + 62
}

func drawOutage(c *canvas) int {
	const height, step, when = 76, 100, 88
	for i, tone := range []string{"bad", "warn", "plain"} {
		y, n := i*step, strconv.Itoa(i+1)
		c.box(0, y, when, height, "accent", "when-"+n)
		c.box(when+8, y, canvasWidth-when-8, height, tone, "then-"+n)
		if i < 2 {
			c.down(when/2, y+height, step-height)
		}
	}
	return 2*step + height
}

func drawDNS(c *canvas) int {
	const height, step, half = 56, 104, 152
	// The address and name are those of Google's own instructions for verifying its crawlers.
	address, host := msg.Code("address", "66.249.66.1"), msg.Code("host", "crawl-66-249-66-1.googlebot.com")
	for i, name := range []string{"claim", "name", "address"} {
		c.box(0, i*step, canvasWidth, height, "plain", name, address, host)
	}
	for i, name := range []string{"reverse", "forward"} {
		c.down(24, i*step+height, step-height)
		c.label(canvasWidth/2+12, i*step+(height+step)/2, "step", name)
	}
	y := 2*step + height
	for i, outcome := range []struct{ key, tone string }{{"real", "good"}, {"fake", "bad"}} {
		x := i * (canvasWidth - half)
		c.down(x+half/2, y, 26)
		c.box(x, y+26, half, height, outcome.tone, outcome.key)
	}
	return y + 26 + height
}
