// Starts the tester. The small verdict module comes first and answers the first
// screen; the tools, which bring go-app, load behind it.

import { config } from "./lib/config.js";
import { element, onClick, show } from "./lib/dom.js";
import * as editor from "./lib/editor.js";
import * as files from "./lib/files.js";
import { prepareForGoApp } from "./lib/goapp.js";
import * as sheet from "./lib/sheet.js";
import { compile, run } from "./lib/wasm.js";

/** What package app/page sees as window.darban. */
const bridge = {
  config,
  sheet,
  editor,
  files,
  messages: {},
  /** @type {WebAssembly.Module | undefined} the compiled tools, which a worker can run too */
  module: undefined,
};
Object.assign(window, { darban: bridge });

/**
 * @param {import("./lib/wasm.js").WasmFile} file
 * @param {string} id of the progress bar
 */
function compileWithProgress(file, id) {
  const bar = element(id, HTMLProgressElement);
  return compile(file, (fraction) => (bar.value = fraction));
}

async function loadVerdict() {
  show("load-failed", false);
  show("loading", true);
  try {
    const [module, messages] = await Promise.all([
      compileWithProgress(config.verdict, "progress"),
      fetch(config.messages).then((response) => response.json()),
    ]);
    bridge.messages = messages;
    await run(module);
  } catch {
    show("loading", false);
    show("load-failed", true);
    return;
  }
  // Lets the verdict paint before more work starts.
  setTimeout(loadTools, 20);
}

async function loadTools() {
  show("tools-failed", false);
  show("tools-loading", true);
  try {
    bridge.module = await compileWithProgress(config.tools, "tools-progress");
    prepareForGoApp();
    await run(bridge.module);
  } catch {
    show("tools-loading", false);
    show("tools-failed", true);
  }
  // Until now the page has needed the whole link for itself.
  document.documentElement.dataset.settled = "";
  dispatchEvent(new Event("darban:settled"));
}

sheet.start();
files.start();
editor.start();
onClick("retry", loadVerdict);
onClick("tools-retry", loadTools);
if (typeof WebAssembly === "object" && "compileStreaming" in WebAssembly) void loadVerdict();
else show("no-wasm", true);
