// The service worker. docs/app.md describes what it keeps and when.

import { checked } from "./offline/check.js";
import { SET_NAMES, files, pathOf, release, scope, worker } from "./offline/release.js";
import { fill, find, isHeld, keep, openPaths, prune, wholeSets } from "./offline/store.js";

/** How long a page that changes may take to start, and then to end, before its stored copy is shown. */
const FIRST_BYTE_MS = 600;
const BODY_MS = 3000;

/**
 * Fills the cache. It fails, and so refuses an update, if the guide or anything
 * that the visitor already has offline cannot be had.
 * @param {boolean} testerWanted
 */
async function fillAll(testerWanted) {
  const testerOpen = (await openPaths()).some((path) => path !== undefined && path in release.sets.tester.files);
  for (const name of SET_NAMES) {
    if (name === "guide" || (await isHeld(name))) await fill(name);
    else if (name === "live" || testerWanted || testerOpen) await fill(name).catch(() => {});
  }
}

/** Fills take turns, so that two tabs never download the same file. */
let turn = Promise.resolve();

/**
 * Fills the cache for a page, and returns the sets that are whole.
 * @param {boolean} testerWanted
 */
async function serveFill(testerWanted) {
  const active = !worker.registration.waiting && !worker.registration.installing;
  turn = turn.then(() => fillAll(testerWanted).then(() => (active ? prune() : undefined)).catch(() => {}));
  await turn;
  return wholeSets().catch(() => []);
}

/**
 * Asks the network first, but never keeps the visitor waiting while there is a copy.
 * @param {FetchEvent} event
 * @param {string} path
 */
async function live(event, path) {
  const started = fetch(event.request);
  // A reply counts once its body is whole, and only if it is the site's own.
  const sound = started.then((response) => checked(path, response.clone()));
  event.waitUntil(sound.then((response) => keep(path, response)).catch(() => {}));
  const copy = await find(path);
  if (!copy) return started;
  return (await within(FIRST_BYTE_MS, started)) && (await within(BODY_MS, sound)) ? started : copy;
}

/**
 * Returns a promise's value, or nothing if it fails or is late.
 * @param {number} milliseconds
 * @param {Promise<unknown>} promise
 */
function within(milliseconds, promise) {
  return Promise.race([promise.catch(() => {}), new Promise((resolve) => setTimeout(resolve, milliseconds))]);
}

/**
 * An asset of another release counts too, since a page of that release may be open.
 * @param {string} path
 */
const mayBeStored = (path) => files.has(path) || path.startsWith("assets/");

/**
 * @param {FetchEvent} event
 * @param {string} path
 */
async function answer(event, path) {
  if (release.live.includes(path)) return live(event, path);
  if (files.has(`${path}/`)) return Response.redirect(`${scope}${path}/`);
  return (mayBeStored(path) && (await find(path))) || fetch(event.request);
}

/** @param {string} path */
async function unreachable(path) {
  return (await find(`${path.split("/")[0]}/offline/`)) ?? (await find("fa/offline/")) ?? Response.error();
}

worker.addEventListener("install", (event) => event.waitUntil(fillAll(false)));

worker.addEventListener("activate", (event) => event.waitUntil(Promise.allSettled([prune(), worker.clients.claim()])));

worker.addEventListener("message", (event) => {
  if (event.data.activate) void worker.skipWaiting();
  else event.waitUntil(serveFill(event.data.tester).then((whole) => event.ports[0].postMessage(whole)));
});

worker.addEventListener("fetch", (event) => {
  const path = pathOf(event.request.url);
  if (path === undefined || event.request.method !== "GET") return;
  const isPage = event.request.mode === "navigate" && !path.startsWith("api/");
  if (isPage) event.respondWith(answer(event, path).catch(() => unreachable(path)));
  else if (mayBeStored(path) || release.live.includes(path)) event.respondWith(answer(event, path));
});
