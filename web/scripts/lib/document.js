import { toBytes, toText } from "./bytes.js";

/** @param {string} text */
const withLF = (text) => text.replace(/\r\n?/g, "\n");

/** The file being edited: its bytes, and the text that a textarea shows for them. */
export class Document {
  /** @param {Uint8Array<ArrayBuffer>} bytes */
  constructor(bytes) {
    this.bytes = bytes;
    /** The text with the file's own line endings. */
    this.raw = toText(bytes);
    /** The text with every line ending as LF, as a textarea holds it. */
    this.text = withLF(this.raw);
  }

  /**
   * Takes the textarea's new text. Bytes outside the change stay as they were,
   * and new lines end as the file's first line does.
   * @param {string} text
   */
  edit(text) {
    this.raw = this.raw.includes("\r") ? this.spliced(text) : text;
    this.text = text;
    this.bytes = toBytes(this.raw);
  }

  /** @param {string} text */
  spliced(text) {
    const old = this.text;
    const shortest = Math.min(old.length, text.length);
    let head = 0;
    while (head < shortest && old[head] === text[head]) head++;
    let tail = 0;
    while (tail < shortest - head && old[old.length - 1 - tail] === text[text.length - 1 - tail]) tail++;

    const ending = /\r\n?|\n/.exec(this.raw)?.[0] ?? "\n";
    const parts = [
      this.raw.slice(0, this.rawOffset(head)),
      text.slice(head, text.length - tail).replaceAll("\n", ending),
      this.raw.slice(this.rawOffset(old.length - tail)),
    ];
    // A CR that comes to stand before an LF would make one ending of two.
    return parts.reduce((a, b) => (a.endsWith("\r") && b.startsWith("\n") ? `${a}\n${b}` : a + b));
  }

  /** @param {number} offset in text */
  rawOffset(offset) {
    for (let at = this.raw.indexOf("\r\n"); at >= 0 && at < offset; at = this.raw.indexOf("\r\n", at + 2)) offset++;
    return offset;
  }
}
