// The layer behind the textarea: line numbers and the deciding line. Only the
// rows in view exist, so a long file costs no more than a short one.

import { element } from "./dom.js";
import { editor, subscribe } from "./sheet.js";

const backdrop = element("backdrop", HTMLElement);
let deciding = { line: 0, tone: "" };

const rowHeight = () => parseFloat(getComputedStyle(editor).lineHeight);

/** @param {number} limit */
function countLines(limit) {
  const text = editor.value;
  let count = 1;
  for (let at = text.indexOf("\n"); at >= 0 && count < limit; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

function draw() {
  const height = rowHeight();
  const first = Math.floor(editor.scrollTop / height) + 1;
  const last = countLines(first + Math.ceil(editor.clientHeight / height));
  const rows = [];
  for (let line = first; line <= last; line++) {
    const row = document.createElement("div");
    row.className = "row";
    row.dataset.line = String(line);
    if (line === deciding.line) row.dataset.decides = deciding.tone;
    rows.push(row);
  }
  backdrop.replaceChildren(...rows);
  backdrop.style.translate = `0 ${(first - 1) * height - editor.scrollTop}px`;
}

/**
 * Marks the deciding line, and brings it into view unless the visitor is editing.
 * @param {number} line 0 for none
 * @param {string} tone
 */
export function mark(line, tone) {
  const top = (line - 1) * rowHeight() - editor.scrollTop;
  const hidden = top < 0 || top > editor.clientHeight - 2 * rowHeight();
  if (line > 0 && line !== deciding.line && hidden && document.activeElement !== editor) {
    editor.scrollTop += top - editor.clientHeight / 2;
  }
  deciding = { line, tone };
  draw();
}

/** Starts following the textarea. */
export function start() {
  editor.addEventListener("scroll", draw);
  new ResizeObserver(draw).observe(editor);
  subscribe(draw);
}
