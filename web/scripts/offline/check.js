// A filter's block page, a hotel's login page and a download cut short can all
// arrive with status 200. Nothing is stored until it has passed these checks.

import { assets } from "./release.js";

/**
 * Returns what Hash of internal/pack does: the start of the SHA-256.
 * @param {Blob | Response} body
 */
export async function hashOf(body) {
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await body.arrayBuffer()));
  return [...digest.slice(0, 6)].map((byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * An asset's name holds its hash.
 * @param {string} path
 * @param {Blob} body
 */
async function isAsset(path, body) {
  const [first] = new Uint8Array(await body.slice(0, 1).arrayBuffer());
  const packed = path.endsWith(".gz") && first === 0x1f;
  const plain = packed ? new Response(body.stream().pipeThrough(new DecompressionStream("gzip"))) : body;
  return path.includes(`.${await hashOf(plain)}.`);
}

/**
 * A CDN may add to a page, so its hash proves nothing. It is this release's if
 * it is whole and names this release's assets and no others.
 * @param {string} html
 */
function isPage(html) {
  const named = html.match(/assets\/[\w-]+\.[0-9a-f]{12}\.[\w.]+/g) ?? [];
  return html.includes("</html>") && named.length > 0 && named.every((path) => assets.has(path));
}

/**
 * Reports whether a body is what this release has at a path. It throws on broken gzip or JSON.
 * @param {string} path
 * @param {Blob} body
 */
async function belongs(path, body) {
  if (assets.has(path)) return isAsset(path, body);
  const text = await body.text();
  return /\.(json|webmanifest)$/.test(path) ? Boolean(JSON.parse(text)) : isPage(text);
}

/**
 * Reads a response to its end and returns it in the form that is stored.
 * It throws if that is not what the release has at this path.
 * @param {string} path
 * @param {Response} response
 */
export async function checked(path, response) {
  const body = await response.blob();
  if (!response.ok || !(await belongs(path, body))) throw new Error(`${path} is not from this release`);
  const headers = new Headers(response.headers);
  for (const name of ["Content-Encoding", "Content-Length", "Vary"]) headers.delete(name);
  return new Response(body, { headers });
}
