/**
 * What server/site/offline.go tells the service worker. Paths are below its scope.
 * @typedef {"guide" | "tester" | "live"} SetName
 * @typedef {object} Release
 * @property {string} version
 * @property {Record<SetName, {assets: string[], files: Record<string, string>}>} sets
 * @property {string[]} live what changes between releases
 */

export const worker = /** @type {ServiceWorkerGlobalScope & {release: Release}} */ (/** @type {unknown} */ (self));
export const { release } = worker;
export const { scope } = worker.registration;

/** @type {SetName[]} */
export const SET_NAMES = ["guide", "live", "tester"];

export const assets = new Set(SET_NAMES.flatMap((name) => release.sets[name].assets));
export const files = new Set(SET_NAMES.flatMap((name) => Object.keys(release.sets[name].files)));

/**
 * Returns the path below the scope as a static host would read it, or nothing for another place.
 * @param {string} url
 */
export function pathOf(url) {
  return url.startsWith(scope) ? url.slice(scope.length).replace(/[?#].*/s, "").replace(/(^|\/)index\.html$/, "$1") : undefined;
}
