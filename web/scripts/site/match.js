// Finds sections of the guide, however the words were typed.

/**
 * @typedef {{slug: string, title: string, sections: {id: string, heading: string, text: string}[]}} Chapter
 * @typedef {{path: string, chapter: string, heading: string, text: string, foldedHeading: string, foldedText: string}} Entry
 */

/** Every chapter ends with a list of links, which answers no question. */
const SOURCES = "sources";
const MAX_TERMS = 16;

/**
 * Makes alike what keyboards and writers vary: the forms of yeh, kaf, heh and
 * alef, diacritics, half-spaces, letter case, and the three sets of digits.
 * @param {string} text
 */
export function fold(text) {
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[\p{M}\p{Cf}\u0640\u066C,]/gu, "")
    .replace(/[\u064A\u0649]/g, "\u06CC")
    .replace(/\u0643/g, "\u06A9")
    .replace(/[\u0629\u06D5]/g, "\u0647")
    .replace(/\u0671/g, "\u0627")
    .replace(/[\u0660-\u0669\u06F0-\u06F9]/g, (digit) => String(digit.charCodeAt(0) % 16));
}

/**
 * @param {Chapter[]} chapters
 * @returns {Entry[]}
 */
export function entriesOf(chapters) {
  return chapters.flatMap(({ slug, title, sections }) =>
    sections
      .filter(({ id }) => id !== SOURCES)
      .map(({ id, heading, text }) => ({
        path: `${slug}/${id && `#${id}`}`,
        chapter: id && title,
        heading: heading || title,
        text,
        foldedHeading: fold(heading || title),
        foldedText: fold(text),
      })),
  );
}

/**
 * @param {Entry} entry
 * @param {string} term
 */
const holds = (entry, term) => entry.foldedHeading.includes(term) || entry.foldedText.includes(term);

/**
 * Splits a query into words. Two that the guide writes as one are joined, since
 * many keyboards have no half-space and a space stands in for it.
 * @param {Entry[]} entries
 * @param {string} query
 */
function termsOf(entries, query) {
  const words = query.split(/[\s\u200C«»"؟،؛]+/).map((word) => fold(word).replace(/(?<=\p{L})[?!.]+$/u, ""));
  /** @type {string[]} */
  const terms = [];
  for (const word of words.filter(Boolean).slice(0, MAX_TERMS)) {
    const joins = terms.length > 0 && /^[\u0621-\u06FF]/.test(word) && entries.some((entry) => holds(entry, terms.at(-1) + word));
    terms.push(joins ? terms.pop() + word : word);
  }
  // Without the Arabic article, a word is found with it or without.
  return [...new Set(terms.map((term) => term.replace(/^\u0627\u0644(?=.{3})/, "")))];
}

/**
 * Returns the sections that hold every word, best first. When none does, as with
 * a whole question, it returns those that hold the rarest of the words.
 * @param {Entry[]} entries
 * @param {string} query
 */
export function search(entries, query) {
  const terms = termsOf(entries, query);
  const rarity = terms.map((term) => Math.log(1 + entries.length / (1 + entries.filter((entry) => holds(entry, term)).length)));
  /** @param {Entry} entry */
  const score = (entry) =>
    terms.reduce((sum, term, i) => {
      const count = entry.foldedText.split(term).length - 1;
      return sum + rarity[i] * (2 * Number(entry.foldedHeading.includes(term)) + (2 * count) / (count + 1));
    }, 0);
  const some = entries
    .map((entry) => ({ entry, score: score(entry) }))
    .filter((hit) => hit.score > 0)
    .sort((a, b) => b.score - a.score)
    .map((hit) => hit.entry);
  const all = some.filter((entry) => terms.every((term) => holds(entry, term)));
  return { terms, exact: all.length > 0, found: all.length > 0 ? all : some.slice(0, 8) };
}
