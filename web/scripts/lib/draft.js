import { fromBase64, toBase64 } from "./bytes.js";

// docs/formats.md describes what is stored. Each tab keeps its own draft in
// sessionStorage, so two tabs never overwrite each other's work. localStorage
// holds the latest of all, for the next visit.

const KEY = "darban.draft";
const VERSION = 1;
const STORES = /** @type {const} */ (["sessionStorage", "localStorage"]);

/**
 * @typedef {object} Draft
 * @property {Uint8Array<ArrayBuffer>} bytes
 * @property {Uint8Array<ArrayBuffer>} original the file as it was first loaded
 * @property {boolean} pasted whether the text came by the clipboard, which hides its encoding
 * @property {string} url
 * @property {string} agent
 * @property {string} status how the request for the file ended; empty for success
 */

/**
 * @param {string} json
 * @returns {Draft}
 */
function parse(json) {
  const { version, robots, original = robots, pasted, url, agent, status = "" } = JSON.parse(json);
  if (version !== VERSION || [robots, original, url, agent, status].some((field) => typeof field !== "string")) {
    throw new Error("not a draft of this version");
  }
  return { bytes: fromBase64(robots), original: fromBase64(original), pasted: Boolean(pasted), url, agent, status };
}

/**
 * Returns the stored draft, if any. One that cannot be read is moved to a key
 * of its own, where later saves leave it alone.
 * @param {() => void} onForeign
 */
export function loadDraft(onForeign) {
  for (const store of STORES) {
    let json = null;
    try {
      json = window[store].getItem(KEY);
      if (json !== null) return parse(json);
    } catch {
      if (json === null) continue;
      onForeign();
      window[store].removeItem(KEY);
      write(store, `${KEY}.${Date.now()}`, json);
    }
  }
  return undefined;
}

/**
 * @param {Draft} draft
 * @returns {boolean} whether a reload would find it
 */
export function saveDraft({ bytes, original, pasted, url, agent, status }) {
  const draft = { version: VERSION, robots: toBase64(bytes), pasted, url, agent, status };
  const json = JSON.stringify(original === bytes ? draft : { ...draft, original: toBase64(original) });
  const [inTab, lasting] = STORES.map((store) => write(store, KEY, json));
  // An older draft in the tab would hide the one that was just saved.
  if (lasting && !inTab) write("sessionStorage", KEY, null);
  return inTab || lasting;
}

/**
 * @param {typeof STORES[number]} store
 * @param {string} key
 * @param {string | null} value null removes the key
 */
function write(store, key, value) {
  try {
    if (value === null) window[store].removeItem(key);
    else window[store].setItem(key, value);
    return true;
  } catch {
    return false;
  }
}
