import { make } from "./dom.js";

/**
 * A run of a line, as lint.Piece describes it.
 * @typedef {{text: string, role: string, name: string}} Piece
 * @typedef {{pieces?: Piece[], readable?: Piece[]}} Row
 *
 * The parser, lent by app/editor.go. Each function takes a line's number and
 * bytes from that line on, and returns JSON.
 * @typedef {Record<"rows" | "bytes", (line: number, bytes: Uint8Array) => string>} Parser
 */

/**
 * Draws pieces in their true order, with names in place of hidden characters.
 * @param {Piece[]} pieces
 */
export function drawn(pieces) {
  const spans = pieces.map(({ text, role, name }) => {
    const span = make("span", name ? "named" : "", name || text);
    span.dataset.role = role;
    return span;
  });
  return make("span", "drawn", ...spans);
}

/**
 * Colours a line and leaves each character where the textarea has it.
 * @param {string} line
 * @param {Piece[]} pieces
 */
export function aligned(line, pieces) {
  let at = 0;
  const spans = pieces.map(({ text, role }) => {
    const span = make("span", "", line.slice(at, (at += text.length)));
    span.dataset.role = role;
    return span;
  });
  return make("span", "aligned", ...spans, line.slice(at));
}

/**
 * Draws the readable form of a row's path, if it has one.
 * @param {Row} row
 */
export const readable = (row) => (row.readable ? [make("span", "readable", drawn(row.readable))] : []);
