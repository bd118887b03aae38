import assert from "node:assert/strict";
import { test } from "node:test";
import { fromBase64, toBase64, toBytes, toText } from "./bytes.js";
import { Document } from "./document.js";

/** A seeded generator of whole numbers below a bound (Park and Miller's). */
function seeded(seed) {
  return (bound) => (seed = (seed * 48271) % 2147483647) % bound;
}

const PARTS = [[13], [10], [13, 10], [0], [97], [0xc8], [0xda, 0xa9], [0xef, 0xbb, 0xbf], [0xef, 0x9f, 0x88], [0xef, 0xbf, 0xbd], [0xed, 0xa0, 0x80]];

function someBytes(random) {
  const parts = Array.from({ length: random(12) }, () => (random(4) ? PARTS[random(PARTS.length)] : [random(256)]));
  return Uint8Array.from(parts.flat());
}

test("any bytes come back from text and from base64", () => {
  const random = seeded(1);
  for (let i = 0; i < 5000; i++) {
    const bytes = someBytes(random);
    assert.deepEqual(toBytes(toText(bytes)), bytes);
    assert.deepEqual(fromBase64(toBase64(bytes)), bytes);
  }
});

test("after any edit the bytes have the lines that the textarea shows", () => {
  const random = seeded(2);
  for (let i = 0; i < 5000; i++) {
    const doc = new Document(someBytes(random));
    const from = random(doc.text.length + 1);
    const text = doc.text.slice(0, from) + ["", "x", "\n", "y\n"][random(4)] + doc.text.slice(from + random(3));
    doc.edit(text);
    assert.deepEqual(toBytes(new Document(doc.bytes).text), toBytes(text));
  }
});

test("an edit leaves the other lines' endings alone", () => {
  const doc = new Document(toBytes("a\r\nb\rc\nd"));
  doc.edit("a\nb\ncc\nnew\nd");
  assert.equal(toText(doc.bytes), "a\r\nb\rcc\r\nnew\nd");
});
