declare module "go-wasm-exec";

/** The glue that Go's toolchain ships for its wasm. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
