// Runs long jobs away from the page. The first message is the tools module, which
// the page has compiled already, so nothing is fetched here. Each later message is
// a call for package app/worker, and gets one reply: null if the job crashed.

import { run } from "./lib/wasm.js";

const scope = /** @type {typeof self & {answer: (call: unknown) => unknown}} */ (self);

/** @type {Promise<void> | undefined} */
let started;

addEventListener("message", async ({ data }) => {
  if (data instanceof WebAssembly.Module) {
    started = run(data);
    return;
  }
  try {
    await started;
    postMessage(scope.answer(data) ?? null);
  } catch {
    postMessage(null);
  }
});
