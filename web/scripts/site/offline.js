// Starts the service worker, says what works offline, and offers updates.

import { element, onClick, show } from "../lib/dom.js";
import { base } from "./address.js";
import { recall, remember } from "./memory.js";

const ANNOUNCE_MS = 6000;

/**
 * Shows one of the footer's sentences, and returns it.
 * @param {"saving" | "guide" | "tester" | "failed" | "insecure" | "unsupported"} state
 */
function say(state) {
  const status = element("offline", HTMLElement);
  status.dataset.state = state;
  if (state === "unsupported") show("installing", false);
  for (const sentence of status.querySelectorAll("span")) sentence.hidden = sentence.dataset.when !== state;
  return status.innerText;
}

/** @param {"guide" | "tester"} state */
function sayReady(state) {
  const sentence = say(state);
  if (recall().announced === state) return;
  remember({ announced: state });
  // Firefox asks the visitor about this, so it is not asked on every page.
  void navigator.storage?.persist?.();
  element("announcement", HTMLElement).textContent = sentence;
  show("announcement", true);
  setTimeout(show, ANNOUNCE_MS, "announcement", false);
}

/**
 * Asks a worker to store what it lacks, and returns the sets that it holds whole.
 * @param {ServiceWorker} worker
 * @param {boolean} tester
 * @returns {Promise<string[]>}
 */
function fill(worker, tester) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage({ tester }, [port2]);
  return new Promise((resolve) => (port1.onmessage = (event) => resolve(event.data)));
}

/**
 * Resolves once a worker has been installed or has failed to be.
 * @param {ServiceWorker | null} worker
 */
async function installed(worker) {
  while (worker?.state === "installing") await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {boolean} tester
 */
async function offerUpdate(registration, tester) {
  const replaces = Boolean(registration.active);
  await installed(registration.installing);
  if (!replaces || !registration.waiting) return;
  const whole = await fill(registration.waiting, tester);
  if (whole.includes(tester ? "tester" : "guide")) show("update", true);
}

/**
 * Stores all that the visitor should have offline, and looks for a new release.
 * @param {boolean} tester whether that includes the tester
 */
export async function saveForOffline(tester) {
  if (!isSecureContext) return void say("insecure");
  try {
    const workers = navigator.serviceWorker;
    // Registering again would queue behind an update check, which a dead link never ends.
    const known = await workers.getRegistration(base);
    const registration = known?.scope === location.origin + base ? known : await workers.register(`${base}sw.js`);
    registration.onupdatefound = () => offerUpdate(registration, tester);
    if (registration.active) {
      void offerUpdate(registration, tester);
      registration.update().catch(() => {});
    }
    if (recall().announced !== (tester ? "tester" : "guide")) say("saving");
    if (!registration.active) await installed(registration.installing);
    const worker = registration.active ?? registration.waiting;
    const whole = worker ? await fill(worker, tester) : [];
    if (whole.includes("guide")) sayReady(whole.includes("tester") ? "tester" : "guide");
    else say("failed");
  } catch (error) {
    say(error instanceof TypeError && navigator.serviceWorker ? "failed" : "unsupported");
  }
}

async function applyUpdate() {
  // The tester saves its draft on this event, and shows the notice if no storage takes it.
  dispatchEvent(new Event("pagehide"));
  const draftAtRisk = Boolean(document.querySelector('[data-notice="unsaved"]:not([hidden])'));
  show("update-unsafe", draftAtRisk);
  if (draftAtRisk) return;
  // Another tab may have taken the update already.
  const waiting = (await navigator.serviceWorker.getRegistration(base))?.waiting;
  if (!waiting) return location.reload();
  waiting.addEventListener("statechange", () => waiting.state === "activated" && location.reload());
  waiting.postMessage({ activate: true });
}

/** Connects the buttons of the offer. */
export function startUpdates() {
  onClick("update-now", applyUpdate);
  onClick("update-later", () => show("update", false));
}
