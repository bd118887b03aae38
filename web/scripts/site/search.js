import { element, make } from "../lib/dom.js";
import { entriesOf, fold, search } from "./match.js";

const WORDS_BEFORE = 6;
const WORDS_SHOWN = 24;
/** A path, a directive or a name. Unless a run of these is isolated, its slashes and colons are drawn at the wrong ends. */
const LEFT_TO_RIGHT = /[/*$]|^[a-z][\w-]*:?$/i;

/**
 * Marks whole words, because a mark inside one would part its joined letters.
 * @param {string} text
 * @param {string[]} terms
 */
function excerpt(text, terms) {
  const words = text.split(" ");
  const hits = words.map((word) => terms.some((term) => fold(word).includes(term)));
  const start = Math.max(0, hits.indexOf(true) - WORDS_BEFORE);
  const paragraph = make("p", "", start > 0 ? "… " : "");
  /** @type {HTMLElement | undefined} */
  let run;
  for (const [i, word] of words.slice(start, start + WORDS_SHOWN).entries()) {
    const shown = hits[start + i] ? make("mark", "", word) : word;
    if (run && LEFT_TO_RIGHT.test(word)) {
      run.append(" ", shown);
    } else {
      run = LEFT_TO_RIGHT.test(word) ? Object.assign(make("bdi", "", shown), { dir: "ltr" }) : undefined;
      paragraph.append(run ?? shown, " ");
    }
  }
  paragraph.append(start + WORDS_SHOWN < words.length ? "…" : "");
  return paragraph;
}

/** Connects the search field. The index loads when the field is first used. */
export function startSearch() {
  const field = element("search", HTMLInputElement);
  const status = element("search-status", HTMLElement);
  const results = element("search-results", HTMLElement);
  const { guide } = field.dataset;
  /** @type {Promise<import("./match.js").Entry[] | undefined> | undefined} */
  let index;
  const load = () =>
    (index ??= fetch(`${guide}search.json`)
      .then((response) => response.json())
      .then(entriesOf)
      .catch(() => (index = undefined)));

  async function answer() {
    const entries = await load();
    const { terms, exact, found } = search(entries ?? [], field.value);
    const { dataset } = status;
    let words = found.length > 0 ? dataset.partial : dataset.none;
    if (exact) words = `${dataset.found} ${found.length.toLocaleString(document.documentElement.lang)}`;
    if (!entries) words = dataset.failed;
    status.textContent = terms.length > 0 ? (words ?? "") : "";
    results.replaceChildren(
      ...found.map(({ path, chapter, heading, text }) => {
        const link = Object.assign(make("a", "", heading), { href: guide + path });
        return make("li", "", link, " ", make("small", "muted", chapter), excerpt(text, terms));
      }),
    );
  }

  field.addEventListener("focus", load);
  field.addEventListener("input", answer);
  if (field.value) void answer();
}
