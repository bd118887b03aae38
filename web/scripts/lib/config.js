import { element } from "./dom.js";

/**
 * What server/site/tester.go tells the tester.
 * @type {{base: string, fetch: boolean, messages: string, worker: string,
 *   verdict: import("./wasm.js").WasmFile, tools: import("./wasm.js").WasmFile}}
 */
export const config = JSON.parse(element("tester", HTMLElement).dataset.config ?? "");
