// The root page and a static host's 404 page speak every language. This picks the visitor's.

import { base, completeHeadLinks } from "./site/address.js";
import { recall } from "./site/memory.js";

const parts = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("main > [lang]"))];
const wishes = [location.pathname.slice(base.length).split("/")[0], recall().lang, ...navigator.languages];
const chosen = wishes.map((wish) => parts.find((part) => part.lang === wish?.split("-")[0])).find(Boolean);

/** @param {HTMLElement} own */
function showOnly(own) {
  for (const part of parts) part.hidden = part !== own;
  Object.assign(document.documentElement, { lang: own.lang, dir: own.dir });
  document.title = own.querySelector("h1")?.textContent ?? "";
}

completeHeadLinks();
if (chosen && document.querySelector("[data-leads-on]")) {
  location.replace(`${base}${chosen.lang}/${location.hash}`);
} else {
  // Installing stores the guides. The next page reports how that went.
  addEventListener("load", () => navigator.serviceWorker?.register(`${base}sw.js`).catch(() => {}));
  if (chosen) showOnly(chosen);
}
