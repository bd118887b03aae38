// Getting the file in and out of the editor: open, drop, copy, download, clear.

import { copyText } from "./clipboard.js";
import { element, onClick } from "./dom.js";
import { clearNotices, notice } from "./notice.js";
import * as sheet from "./sheet.js";

/** The same limit as robotswasm.MaxFileBytes, checked before the file is read. */
const MAX_FILE_BYTES = 10 * 1024 * 1024;

/** @param {File | undefined} file */
async function open(file) {
  if (!file) return;
  clearNotices();
  if (file.size > MAX_FILE_BYTES) return notice("too-large");
  try {
    sheet.load(new Uint8Array(await file.arrayBuffer()));
  } catch {
    notice("unreadable");
  }
}

/**
 * @param {string} name
 * @param {BlobPart} content
 * @param {string} type
 */
export function download(name, content, type) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** Saves the editor's exact bytes as robots.txt. */
export function downloadFile() {
  download("robots.txt", sheet.state().bytes, "text/plain");
  notice("copied");
}

/** Copies the editor's text. */
export async function copyFile() {
  clearNotices();
  notice((await copyText(sheet.editor.value, () => sheet.editor.select())) ? "copied" : "not-copied");
}

/** Connects the editor's buttons, and takes a file dropped anywhere outside the tools. */
export function start() {
  const picker = element("picker", HTMLInputElement);
  picker.addEventListener("change", async () => {
    await open(picker.files?.[0]);
    picker.value = "";
  });
  onClick("open", () => picker.click());
  onClick("copy", copyFile);
  onClick("download", downloadFile);
  onClick("undo", sheet.undo);
  onClick("clear", () => {
    sheet.load(new Uint8Array());
    sheet.editor.focus();
  });

  const card = element("file", HTMLElement);
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    document.addEventListener(type, (event) => {
      const inTools = event.target instanceof Element && event.target.closest(".panel");
      if (inTools || !event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      card.classList.toggle("dropping", type === "dragover");
      if (type === "drop") void open(event.dataTransfer.files[0]);
    });
  }
}
