// The sheet is the one copy of what the visitor has entered. The fields are the
// server's own HTML and are never replaced, so typing works, and is kept, before
// any wasm arrives. Both wasm modules read the sheet and subscribe to it.

import { toBytes } from "./bytes.js";
import { Document } from "./document.js";
import { element, show } from "./dom.js";
import { loadDraft, saveDraft } from "./draft.js";
import { clearNotices, notice } from "./notice.js";

export const editor = element("robots", HTMLTextAreaElement);
const url = element("url", HTMLInputElement);
const agent = element("agent", HTMLInputElement);
const status = element("status", HTMLSelectElement);

/** Saving a file larger than this waits for a pause in typing. */
const SAVE_AT_ONCE_BYTES = 32 * 1024;
const SAVE_PAUSE_MS = 400;
const UNDO_STEPS = 30;

let doc = new Document(toBytes(editor.defaultValue));
let original = doc.bytes;
let pasted = false;
let unsaved = 0;

/** @type {(() => void)[]} */
const subscribers = [];
/** @type {import("./draft.js").Draft[]} */
const steps = [];

/** Returns the sheet as it is now. Byte arrays are never changed in place. */
export function state() {
  const own = doc.text !== editor.defaultValue && doc.text.trim() !== "";
  return { bytes: doc.bytes, original, pasted, own, url: url.value, agent: agent.value, status: status.value };
}

/** @param {() => void} subscriber called after every change */
export function subscribe(subscriber) {
  subscribers.push(subscriber);
}

function save() {
  clearTimeout(unsaved);
  unsaved = 0;
  notice("unsaved", !saveDraft(state()));
}

function changed() {
  clearNotices();
  if (doc.bytes.length + original.length <= SAVE_AT_ONCE_BYTES) {
    save();
  } else {
    clearTimeout(unsaved);
    unsaved = setTimeout(save, SAVE_PAUSE_MS);
  }
  for (const subscriber of subscribers) subscriber();
}

/** @param {Partial<import("./draft.js").Draft>} values */
function fill(values) {
  if (values.bytes) {
    doc = new Document(values.bytes);
    editor.value = doc.text;
  }
  original = values.original ?? original;
  pasted = values.pasted ?? pasted;
  url.value = values.url ?? url.value;
  agent.value = values.agent ?? agent.value;
  chooseStatus(values.status ?? status.value);
}

/**
 * A live site or a share link can bring a status that the menu lacks, which the
 * menu would turn into success.
 * @param {string} value
 */
function chooseStatus(value) {
  if (![...status.options].some((option) => option.value === value)) status.add(new Option(value, value));
  status.value = value;
  if (value) element("suppose", HTMLDetailsElement).open = true;
}

/**
 * Changes the sheet as one step that the Undo button takes back.
 * @param {Partial<import("./draft.js").Draft>} values
 */
export function change(values) {
  if (values.bytes) remember();
  fill(values);
  changed();
}

/**
 * Opens another file, which becomes the one that comparisons start from.
 * @param {Uint8Array<ArrayBuffer>} bytes
 * @param {{url?: string, agent?: string, status?: string}} [question]
 */
export function load(bytes, question) {
  change({ bytes, original: bytes, pasted: false, status: "", ...question });
}

function remember() {
  if (steps.push(state()) > UNDO_STEPS) steps.shift();
  show("undo", true);
}

/** Takes back the last change that did not come from typing. */
export function undo() {
  const { bytes, original, pasted, status } = steps.pop() ?? state();
  fill({ bytes, original, pasted, status });
  show("undo", steps.length > 0);
  changed();
}

/** @param {boolean} replacesAll whether the change put another file in the editor */
function edited(replacesAll) {
  if (replacesAll) {
    doc = new Document(toBytes(editor.value));
    original = doc.bytes;
    pasted = true;
  } else {
    doc.edit(editor.value);
  }
  changed();
}

/** Follows a link such as #agent=GPTBot, which picks a crawler and leaves the file alone. */
function followAgentLink() {
  if (!location.hash.startsWith("#agent=")) return;
  change({ agent: new URLSearchParams(location.hash.slice(1)).get("agent") ?? "" });
  history.replaceState(null, "", location.pathname);
}

/** Restores the draft, and starts following the fields. */
export function start() {
  const draft = loadDraft(() => notice("foreign-draft"));
  // On a slow link the visitor may have typed before this script arrived.
  const typed = {
    text: editor.value === editor.defaultValue ? undefined : editor.value,
    url: url.value === url.defaultValue ? undefined : url.value,
    agent: agent.value === agent.defaultValue ? undefined : agent.value,
  };
  if (draft) fill({ ...draft, url: typed.url ?? draft.url, agent: typed.agent ?? draft.agent });
  if (typed.text !== undefined) {
    if (draft) {
      remember();
      editor.value = typed.text;
    }
    edited(true);
  }

  followAgentLink();
  addEventListener("hashchange", followAgentLink);

  let replacesAll = false;
  editor.addEventListener("beforeinput", (event) => {
    const selected = editor.selectionEnd - editor.selectionStart;
    const bulk = event.inputType.startsWith("insertFrom") || /\n./s.test(event.data ?? "");
    replacesAll = bulk && selected >= doc.text.trimEnd().length;
  });
  editor.addEventListener("input", () => {
    edited(replacesAll);
    replacesAll = false;
  });
  for (const field of [url, agent, status]) field.addEventListener("input", changed);
  status.addEventListener("change", changed);
  // A phone may close a hidden page without any further event.
  for (const type of ["visibilitychange", "pagehide"]) addEventListener(type, () => unsaved && save(), true);
}
