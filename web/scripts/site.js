// Runs on every page that has the layout.

import { show } from "./lib/dom.js";
import { completeHeadLinks } from "./site/address.js";
import { isInstalled, startInstall } from "./site/install.js";
import { recall, remember } from "./site/memory.js";
import { saveForOffline, startUpdates } from "./site/offline.js";

const root = document.documentElement;
const isTester = Boolean(document.getElementById("tester"));
let wantsTester = isTester || isInstalled() || Boolean(recall().tester);

/** Resolves once the page in hand has all that it needs from the network. */
async function usable() {
  const event = (/** @type {string} */ type) => new Promise((resolve) => addEventListener(type, resolve, { once: true }));
  if (document.readyState !== "complete") await event("load");
  if (isTester && !("settled" in root.dataset)) await event("darban:settled");
  await document.fonts.ready;
}

remember({ lang: root.lang, tester: wantsTester });
completeHeadLinks();
startInstall();
startUpdates();
// app/share.go opens the link and hides this, but arrives after the first verdict.
if (isTester && location.hash.startsWith("#share.")) show("share-wait", true);

addEventListener("appinstalled", () => {
  wantsTester = true;
  remember({ tester: true });
  void navigator.storage?.persist?.();
});
void usable().then(() => {
  const save = () => saveForOffline(wantsTester);
  for (const type of ["online", "appinstalled"]) addEventListener(type, save);
  return save();
});
