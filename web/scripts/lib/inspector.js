// Below the editor: the chosen line in its true order, and byte by byte.

import { toBytes } from "./bytes.js";
import { element, make } from "./dom.js";
import { drawn, readable } from "./pieces.js";

const preview = make("p", "preview");
const title = make("summary", "");
const cells = make("ol", "cells");
const details = document.createElement("details");
const inspector = make("div", "inspector", preview, details);
details.append(title, cells);
inspector.id = "inspector";
preview.dir = cells.dir = "ltr";

let shown = "";

/**
 * @param {import("./pieces.js").Parser} parser
 * @param {number} line
 * @param {string} text
 * @param {import("./pieces.js").Row} row
 */
export function inspect(parser, line, text, row) {
  if (shown === `${line} ${text}`) return;
  shown = `${line} ${text}`;
  if (!inspector.isConnected) element("editor", HTMLElement).after(inspector);

  const pieces = row.pieces ?? [];
  preview.hidden = !row.readable && !pieces.some(({ role }) => role === "word" || role === "hidden");
  preview.replaceChildren(drawn(pieces), ...readable(row));

  /** @type {{title: string, cells: [string, string, string][]}} */
  const bytes = JSON.parse(parser.bytes(line, toBytes(text)));
  title.textContent = bytes.title;
  const fill = () =>
    cells.replaceChildren(
      ...bytes.cells.map(([character, name, hex]) => make("li", "", make("b", name ? "named" : "", name || character), hex)),
    );
  details.ontoggle = fill;
  if (details.open) fill();
}
