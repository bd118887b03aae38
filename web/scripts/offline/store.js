// Each release has a cache of its own. A page enters it only after every asset
// that it needs, so a page found in any cache works.

import { checked, hashOf } from "./check.js";
import { SET_NAMES, assets, pathOf, release, scope, worker } from "./release.js";

const PREFIX = `darban.1 ${scope} `;
const NAME = PREFIX + release.version;
const PARALLEL_DOWNLOADS = 4;

/**
 * Looks in this release's cache, and then in the others.
 * @param {string} path
 */
export async function find(path) {
  try {
    return (await caches.match(scope + path, { cacheName: NAME })) ?? (await caches.match(scope + path));
  } catch {
    return undefined;
  }
}

/**
 * @param {string} path
 * @param {Response} response one that has been checked
 */
export async function keep(path, response) {
  await (await caches.open(NAME)).put(scope + path, response);
}

/** Returns the paths of the site's open pages. */
export async function openPaths() {
  return (await worker.clients.matchAll({ includeUncontrolled: true })).map((client) => pathOf(client.url));
}

/**
 * Gets one file, from the network only if the browser does not have it already.
 * @param {string} path
 * @param {string | undefined} hash of a file that is no asset; empty if it changes between releases
 */
async function obtain(path, hash) {
  const old = await find(path);
  if (old && (assets.has(path) || hash === (await hashOf(old.clone())))) return keep(path, old);
  // With a language, the root would answer with a redirect.
  const get = async (/** @type {RequestCache} */ cache) =>
    keep(path, await checked(path, await fetch(scope + path, { cache, headers: { "Accept-Language": "*" } })));
  const justLoaded = !old && (await openPaths()).includes(path);
  if (!assets.has(path) && !justLoaded) return get("no-cache");
  try {
    await get("force-cache");
  } catch (error) {
    // A second try helps only when the browser's own copy is bad, and not when the link or the disk failed.
    if (error instanceof TypeError || error instanceof DOMException) throw error;
    await get("reload");
  }
}

/** Returns the paths in this release's cache. */
async function ownPaths() {
  return new Set((await (await caches.open(NAME)).keys()).map((request) => pathOf(request.url)));
}

/**
 * Stores what a set still lacks. What arrives before a failure is kept for the next try.
 * @param {import("./release.js").SetName} name
 */
export async function fill(name) {
  const { assets, files } = release.sets[name];
  const present = await ownPaths();
  for (const paths of [assets, Object.keys(files)]) {
    const queue = paths.filter((path) => !present.has(path));
    const drain = async () => {
      while (queue.length > 0) {
        const [path] = queue.splice(0, 1);
        await obtain(path, files[path]);
      }
    };
    const outcomes = await Promise.allSettled(Array.from({ length: PARALLEL_DOWNLOADS }, drain));
    for (const outcome of outcomes) if (outcome.status === "rejected") throw outcome.reason;
  }
}

/**
 * Reports whether any release has put a page of this set within the visitor's reach.
 * @param {import("./release.js").SetName} name
 */
export async function isHeld(name) {
  return (await Promise.all(Object.keys(release.sets[name].files).map(find))).some(Boolean);
}

/** Returns the sets that this release holds whole. */
export async function wholeSets() {
  const present = await ownPaths();
  return SET_NAMES.filter((name) => Object.keys(release.sets[name].files).every((path) => present.has(path)));
}

/** Deletes earlier releases, once this one holds all that they do. A later one may be half downloaded, and stays. */
export async function prune() {
  const whole = await wholeSets();
  for (const name of SET_NAMES) if (!whole.includes(name) && (await isHeld(name))) return;
  const names = (await caches.keys()).filter((name) => name.startsWith(PREFIX));
  for (const name of names.slice(0, Math.max(0, names.indexOf(NAME)))) await caches.delete(name);
}
