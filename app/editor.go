//go:build js

package app

import (
	"encoding/json"
	"fmt"
	"strings"
	"syscall/js"

	ui "github.com/maxence-charriere/go-app/v10/pkg/app"

	"darban/app/page"
	"darban/i18n"
	"darban/robotswasm/lint"
	"darban/robotswasm/msg"
)

// lendParser gives web/scripts/lib/editor.js what it needs to colour lines. Its
// functions take only the lines in view, so they cost the same on any file.
func lendParser() {
	lend := func(f func(n int, text string) any) js.Func {
		return js.FuncOf(func(_ js.Value, args []js.Value) any {
			data, _ := json.Marshal(f(args[0].Int(), page.FromBytes(args[1]))) // strings and slices cannot fail
			return string(data)
		})
	}
	page.Bridge("editor").Call("useParser", map[string]any{"rows": lend(describeRows), "bytes": lend(describeBytes)})
}

func describeRows(first int, text string) any {
	type row struct {
		Pieces   []lint.Piece `json:"pieces,omitempty"`
		Readable []lint.Piece `json:"readable,omitempty"`
	}
	var rows []row
	for i, line := range strings.Split(text, "\n") {
		pieces, readable := lint.Pieces(first+i, line)
		rows = append(rows, row{pieces, readable})
	}
	return rows
}

func describeBytes(n int, line string) any {
	const mostBytes = 600
	cells := [][3]string{}
	for _, c := range lint.Characters(i18n.Shorten(line, mostBytes)) {
		cells = append(cells, [3]string{c.Text, c.Name, fmt.Sprintf("% X", c.Text)})
	}
	if len(line) > mostBytes {
		cells[len(cells)-1][2] = "" // the ellipsis is not the file's
	}
	return map[string]any{"title": printer.T("findings.bytes", msg.Number("line", n), msg.Count("count", len(line))), "cells": cells}
}

// drawnLine shows line n of a file as the editor does.
func drawnLine(n int, text string) ui.HTMLCode {
	const mostBytes = 240
	pieces, _ := lint.Pieces(n, i18n.Shorten(text, mostBytes))
	spans := make([]ui.UI, len(pieces))
	for i, piece := range pieces {
		span := ui.Span().DataSet("role", piece.Role).Text(piece.Text)
		if piece.Name != "" {
			span = span.Class("named").Text(piece.Name)
		}
		spans[i] = span
	}
	return ui.Code().Class("drawn").Body(spans...)
}
