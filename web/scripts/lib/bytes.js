// A textarea holds text, and would lose the very bytes that need diagnosing.
// Here each byte that is not UTF-8 becomes a private-use character and turns
// back into that byte, so any file survives the trip.

const STAND_IN = 0xf700;
const STAND_INS = /([\uF780-\uF7FF]+)/;

// Well-formed UTF-8 (RFC 3629 §4) over bytes written as characters, or else one
// stray byte. A real stand-in character, EF 9E or EF 9F, counts as stray bytes.
const SEQUENCE =
  /[\xC2-\xDF][\x80-\xBF]|(?:\xE0[\xA0-\xBF]|[\xE1-\xEC\xEE][\x80-\xBF]|\xED[\x80-\x9F]|\xEF[\x80-\x9D\xA0-\xBF])[\x80-\xBF]|(?:\xF0[\x90-\xBF]|[\xF1-\xF3][\x80-\xBF]|\xF4[\x80-\x8F])[\x80-\xBF]{2}|[\x80-\xFF]/g;

const decoder = new TextDecoder("utf-8", { ignoreBOM: true });
const encoder = new TextEncoder();

/** @param {Uint8Array} bytes */
function toBinary(bytes) {
  let binary = "";
  for (let i = 0; i < bytes.length; i += 8192) {
    binary += Reflect.apply(String.fromCharCode, null, bytes.subarray(i, i + 8192));
  }
  return binary;
}

/** @param {string} binary */
function fromBinary(binary) {
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < binary.length; i++) bytes[i] = binary.charCodeAt(i) & 0xff;
  return bytes;
}

/** @param {Uint8Array} bytes */
export function toText(bytes) {
  const text = decoder.decode(bytes);
  if (!text.includes("\uFFFD") && !STAND_INS.test(text)) return text;
  return toBinary(bytes).replace(SEQUENCE, (found) =>
    found.length === 1 ? String.fromCharCode(STAND_IN + found.charCodeAt(0)) : decoder.decode(fromBinary(found)),
  );
}

/** @param {string} text */
export function toBytes(text) {
  if (!STAND_INS.test(text)) return encoder.encode(text);
  const bytes = new Uint8Array(3 * text.length);
  let length = 0;
  text.split(STAND_INS).forEach((part, i) => {
    if (i % 2 === 0) {
      length += encoder.encodeInto(part, bytes.subarray(length)).written;
    } else {
      bytes.set(fromBinary(part), length);
      length += part.length;
    }
  });
  return bytes.slice(0, length);
}

/** @param {Uint8Array} bytes */
export const toBase64 = (bytes) => btoa(toBinary(bytes));

/** @param {string} base64 */
export const fromBase64 = (base64) => fromBinary(atob(base64));
