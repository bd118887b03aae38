// What a script adds to the guide: search, copy buttons and the reader's own calendar.

import { wordDates } from "./lib/dates.js";
import { startSearch } from "./site/search.js";

/** @param {Element} button */
async function copy(button) {
  const listing = button.closest(".card")?.querySelector("pre");
  const status = button.nextElementSibling;
  if (!listing || !(status instanceof HTMLElement)) return;
  let copied = true;
  try {
    await navigator.clipboard.writeText(listing.textContent ?? "");
  } catch {
    // Over plain HTTP there is no clipboard object, but the old command works.
    getSelection()?.selectAllChildren(listing);
    copied = document.execCommand("copy");
  }
  status.textContent = (copied ? status.dataset.done : status.dataset.failed) ?? "";
}

for (const button of document.querySelectorAll("[data-copy]")) button.addEventListener("click", () => copy(button));

wordDates({ dateStyle: "long", timeZone: "UTC" });

if (document.getElementById("search")) startSearch();
