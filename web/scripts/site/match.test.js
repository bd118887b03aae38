import assert from "node:assert/strict";
import { test } from "node:test";
import { entriesOf, fold, search } from "./match.js";

const entries = entriesOf([
  {
    slug: "a",
    title: "راهنما",
    sections: [
      { id: "", heading: "", text: "پیش از همه" },
      { id: "bag", heading: "کیف", text: "خزنده\u200Cها ۴۰۴ را می\u200Cخوانند" },
      { id: "crawl", heading: "الزحف", text: "إذا حُظِرَت الصفحة 512,000 Crawl-delay کیف" },
      { id: "sources", heading: "منابع", text: "کیف" },
    ],
  },
]);
const paths = (query) => search(entries, query).found.map((entry) => entry.path);

test("what keyboards vary folds alike", () => {
  for (const spellings of [
    ["کیف", "كيف", "كِيف", "کـیـف", "\u200Fکیف", "\uFEDB\uFEF4\uFED2"],
    ["404", "۴۰۴", "٤٠٤"],
    ["می\u200Cخوانند", "میخوانند"],
    ["إذا", "اذا"],
    ["صفحة", "صفحه", "صفحۀ"],
  ]) {
    assert.equal(new Set(spellings.map(fold)).size, 1, spellings[0]);
  }
});

test("a word is found however it is typed", () => {
  for (const query of ["٤٠٤", "404", "خزنده ها", "خزندهها", "مي خوانند؟"]) assert.deepEqual(paths(query), ["a/#bag"], query);
  for (const query of ["حظرت", "زحف", "crawl-DELAY", "۵۱۲۰۰۰"]) assert.deepEqual(paths(query), ["a/#crawl"], query);
});

test("a heading outranks the text, and sources are left out", () => {
  assert.deepEqual(paths("كيف"), ["a/#bag", "a/#crawl"]);
});

test("a question with an unknown word gives the closest sections", () => {
  assert.equal(search(entries, "چرا 404").exact, false);
  assert.deepEqual(paths("چرا 404"), ["a/#bag"]);
});

test("odd queries find nothing", () => {
  for (const query of ["", " \u200C ", "(.*[", "\u064E", "x".repeat(100000)]) assert.deepEqual(paths(query), []);
});
