import "go-wasm-exec";

/**
 * @typedef {object} WasmFile
 * @property {string} url
 * @property {number} size in bytes, unpacked
 * @property {boolean} packed whether the file is gzip that the server does not declare
 */

/**
 * Downloads a module, compiling it as it arrives.
 * @param {WasmFile} file
 * @param {(fraction: number) => void} onProgress
 * @returns {Promise<WebAssembly.Module>}
 */
export async function compile(file, onProgress) {
  const response = await fetch(file.url);
  if (!response.ok || !response.body) throw new Error(`${file.url}: ${response.status}`);
  const body = file.packed ? await unpacked(response.body) : response.body;
  let received = 0;
  const counted = body.pipeThrough(
    new TransformStream({
      transform(chunk, controller) {
        received += chunk.length;
        onProgress(received / file.size);
        controller.enqueue(chunk);
      },
    }),
  );
  return WebAssembly.compileStreaming(new Response(counted, { headers: { "Content-Type": "application/wasm" } }));
}

/**
 * Some hosts label a .gz file as an encoding, and the browser has then unpacked it already.
 * @param {ReadableStream<Uint8Array<ArrayBuffer>>} body
 */
async function unpacked(body) {
  const [probe, whole] = body.tee();
  const reader = probe.getReader();
  const { value } = await reader.read();
  void reader.cancel();
  return value?.[0] === 0x1f ? whole.pipeThrough(new DecompressionStream("gzip")) : whole;
}

/**
 * Starts a module's main function, and returns once it waits for events.
 * @param {WebAssembly.Module} module
 */
export async function run(module) {
  const go = new Go();
  void go.run(await WebAssembly.instantiate(module, go.importObject));
}
