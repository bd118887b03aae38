// What a script adds to the guide: search, copy buttons and the reader's own calendar.

import { copyText } from "./lib/clipboard.js";
import { wordDates } from "./lib/dates.js";
import { startSearch } from "./site/search.js";

/** @param {Element} button */
async function copy(button) {
  const listing = button.closest(".card")?.querySelector("pre");
  const status = button.nextElementSibling;
  if (!listing || !(status instanceof HTMLElement)) return;
  const copied = await copyText(listing.textContent ?? "", () => getSelection()?.selectAllChildren(listing));
  status.textContent = (copied ? status.dataset.done : status.dataset.failed) ?? "";
}

for (const button of document.querySelectorAll("[data-copy]")) button.addEventListener("click", () => copy(button));

wordDates({ dateStyle: "long", timeZone: "UTC" });

if (document.getElementById("search")) startSearch();
