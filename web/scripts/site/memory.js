// The few choices that outlast a visit. Blocked or full storage only forgets them.

const KEY = "darban.visitor";
const VERSION = 1;

/**
 * @typedef {object} Memory
 * @property {string} [lang] of the last page that was read
 * @property {boolean} [tester] whether the tester is wanted offline
 * @property {string} [announced] what the visitor has been told is ready offline
 */

/** @returns {Memory} */
export function recall() {
  try {
    const stored = JSON.parse(localStorage.getItem(KEY) ?? "{}");
    return stored.version === VERSION ? stored : {};
  } catch {
    return {};
  }
}

/** @param {Memory} changes */
export function remember(changes) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...recall(), ...changes, version: VERSION }));
  } catch {
    // The next visit starts afresh.
  }
}
