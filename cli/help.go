package cli

import (
	"fmt"
	"strings"

	"github.com/alecthomas/kong"
)

// examples end each command's --help. The manual's test runs them all.
var examples = map[string]string{
	"darban": `
# May Googlebot fetch this page?
darban check robots.txt /cart/
# Find the mistakes in a site's live file, and explain them in Persian.
darban lint https://shop.example --lang fa
# Serve the tester and the guide.
darban serve`,
	"darban check": `
darban check robots.txt /cart/ /product/bag/
darban check robots.txt /cart/ --agent GPTBot --agent bingbot --explain
darban check robots.txt --urls sitemap.xml --format csv > verdicts.csv
# What if the file answered 503?
darban check robots.txt / --status 503`,
	"darban lint": `
darban lint robots.txt
darban lint robots.txt --fix > repaired.txt
darban lint robots.txt --format sarif > darban.sarif`,
	"darban policy": `
darban policy robots.txt
darban policy robots.txt --block ai-training --block CCBot > new.txt`,
	"darban diff": `
darban diff old.txt new.txt
darban diff https://shop.example new.txt --urls sitemap.xml`,
	"darban test": `
# Record today's verdicts, then hold later versions of the file to them.
darban check robots.txt --urls urls.txt --format csv > expected.csv
darban test robots.txt expected.csv`,
	"darban logs": `
darban logs robots.txt access.log access.log.1
darban logs robots.txt access.log --since 2026-12-01 --verify`,
	"darban page": `
darban page https://shop.example/bag`,
	"darban verify": `
darban verify 66.249.66.1 --agent Googlebot`,
	"darban serve": `
darban serve
darban serve --base-url https://shop.example/darban/`,
	"darban radar refresh": `
darban radar refresh --data data`,
	"darban radar import": `
darban radar import radar.json --data data`,
	"darban export": `
darban export site --base-url https://shop.example/darban/`,
	"darban completion": `
darban completion bash >> ~/.bashrc`,
}

func printHelp(options kong.HelpOptions, ctx *kong.Context) error {
	if err := kong.DefaultHelpPrinter(options, ctx); err != nil {
		return err
	}
	name := "darban"
	if command := ctx.Selected(); command != nil {
		name = command.FullPath()
	}
	if examples[name] == "" {
		return nil
	}
	_, err := fmt.Fprintf(ctx.Stdout, "\nExamples:%s\n", strings.ReplaceAll(examples[name], "\n", "\n  "))
	return err
}
