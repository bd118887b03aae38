/**
 * Shows or hides one of the template's notices under the editor.
 * @param {"too-large" | "unreadable" | "unsaved" | "foreign-draft" | "not-copied" | "copied"} name
 * @param {boolean} [visible]
 */
export function notice(name, visible = true) {
  document.querySelector(`[data-notice="${name}"]`)?.toggleAttribute("hidden", !visible);
}

/** Hides the notices that speak of the last action, and not of a lasting state. */
export function clearNotices() {
  for (const name of /** @type {const} */ (["too-large", "unreadable", "not-copied", "copied"])) notice(name, false);
}
