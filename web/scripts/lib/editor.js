// The layer behind the textarea: line numbers, colours and marks. The textarea
// still takes all input, so selection, undo, input methods and screen readers
// are the browser's own. Only the rows in view exist, so a long file costs no
// more than a short one.
//
// A textarea cannot keep the parts of a Persian path in order or show a hidden
// character. Rows do both, except those under the caret or the selection, which
// must match the textarea letter for letter. The inspector shows those.

import { toBytes, toText } from "./bytes.js";
import { element, make } from "./dom.js";
import { inspect } from "./inspector.js";
import { aligned, drawn, readable } from "./pieces.js";
import { editor, subscribe } from "./sheet.js";

/** While a longer line is in view, the textarea draws its own text. */
const LONGEST_COLOURED = 4000;
const SEVERITIES = ["", "note", "warning", "error"];

const frame = element("editor", HTMLElement);
const backdrop = element("backdrop", HTMLElement);
let deciding = { line: 0, tone: "" };
/** @type {Uint8Array} the worst finding on each line */
let severities = new Uint8Array();
/** @type {import("./pieces.js").Parser | undefined} */
let parser;
let chosen = false;
let pending = 0;

const rowHeight = () => parseFloat(getComputedStyle(editor).lineHeight);

/**
 * Returns where a line starts, or -1 past the last.
 * @param {string} text
 * @param {number} line
 */
function startOf(text, line) {
  let at = 0;
  while (--line > 0 && (at = text.indexOf("\n", at) + 1) > 0);
  return line > 0 ? -1 : at;
}

/**
 * Returns the number of the line that holds an offset.
 * @param {string} text
 * @param {number} offset
 */
function lineAt(text, offset) {
  let line = 1;
  for (let at = text.indexOf("\n"); at >= 0 && at < offset; at = text.indexOf("\n", at + 1)) line++;
  return line;
}

/**
 * @param {string} text
 * @param {number} first
 * @param {number} count
 */
function linesFrom(text, first, count) {
  const start = startOf(text, first);
  return start < 0 ? [] : text.slice(start).split("\n", count);
}

/**
 * @param {number} first
 * @param {string[]} lines
 * @returns {import("./pieces.js").Row[] | undefined}
 */
function describe(first, lines) {
  if (!parser || lines.some((line) => line.length > LONGEST_COLOURED)) return undefined;
  return JSON.parse(parser.rows(first, toBytes(lines.join("\n"))));
}

function draw() {
  pending = 0;
  const text = editor.value;
  const height = rowHeight();
  const first = Math.floor(Math.max(0, editor.scrollTop - 8) / height) + 1;
  const lines = linesFrom(text, first, Math.ceil(editor.clientHeight / height) + 1);
  const described = describe(first, lines);
  const [from, to] = [lineAt(text, editor.selectionStart), lineAt(text, editor.selectionEnd)];
  const editing = document.activeElement === editor;

  const rows = lines.map((content, i) => {
    const line = first + i;
    const row = make("div", "row");
    row.dataset.line = String(line);
    if (line === deciding.line) row.dataset.decides = deciding.tone;
    if (described) {
      const pieces = described[i].pieces ?? [];
      const coloured = editing && from <= line && line <= to ? aligned(content, pieces) : drawn(pieces);
      row.append(make("div", "window", make("div", "text", coloured, ...readable(described[i]))));
    }
    return row;
  });
  backdrop.replaceChildren(...rows);
  flag(severities);
  backdrop.style.translate = `0 ${(first - 1) * height - editor.scrollTop}px`;
  backdrop.style.setProperty("--scrolled", `${-editor.scrollLeft}px`);
  frame.classList.toggle("coloured", described !== undefined);

  if (parser && (chosen ||= editing)) {
    const [content] = linesFrom(text, from, 1);
    inspect(parser, from, content, describe(from, [content])?.[0] ?? {});
  }
}

function drawSoon() {
  pending ||= requestAnimationFrame(draw);
}

/** @param {number} line */
function bringIntoView(line) {
  const top = (line - 1) * rowHeight() - editor.scrollTop;
  if (top < 0 || top > editor.clientHeight - 2 * rowHeight()) editor.scrollTop += top - editor.clientHeight / 2;
}

/**
 * Marks the deciding line, and brings it into view unless the visitor is editing.
 * @param {number} line 0 for none
 * @param {string} tone
 */
export function mark(line, tone) {
  if (line > 0 && line !== deciding.line && document.activeElement !== editor) bringIntoView(line);
  deciding = { line, tone };
  drawSoon();
}

/**
 * Marks the lines that have findings.
 * @param {Uint8Array} worst a lint.Severity for each line
 */
export function flag(worst) {
  severities = worst;
  for (const row of backdrop.children) {
    const severity = SEVERITIES[worst[Number(row.getAttribute("data-line")) - 1]];
    if (severity) row.setAttribute("data-severity", severity);
    else row.removeAttribute("data-severity");
  }
}

/**
 * Selects some bytes of a line, and shows them.
 * @param {number} line
 * @param {Uint8Array} before the line up to them
 * @param {Uint8Array} bytes
 */
export function select(line, before, bytes) {
  const start = startOf(editor.value, line) + toText(before).length;
  editor.focus();
  editor.setSelectionRange(start, start + toText(bytes).length);
  bringIntoView(line);
  frame.scrollIntoView({ block: "nearest" });
  drawSoon();
}

/** @param {import("./pieces.js").Parser} lent */
export function useParser(lent) {
  parser = lent;
  drawSoon();
}

/** Starts following the textarea. */
export function start() {
  for (const type of ["scroll", "focus", "blur"]) editor.addEventListener(type, drawSoon);
  document.addEventListener("selectionchange", drawSoon);
  new ResizeObserver(drawSoon).observe(editor);
  subscribe(drawSoon);
}
