/** The path of the site's root, with a slash at each end. */
export const base = document.documentElement.dataset.base ?? "/";

/** Search engines want whole addresses, and a site with no base URL knows only its paths. */
export function completeHeadLinks() {
  for (const link of document.querySelectorAll("link")) {
    if (link.rel === "canonical" || link.hreflang) link.setAttribute("href", link.href);
  }
}
