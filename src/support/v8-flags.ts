import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";

/** For an entry point to call before it imports the rest, since V8 reads the first flag as the HCL parser loads. */
export function setV8Flags(): void {
  // Once a flag is set, Node cannot use the code that it ships compiled, so its larger modules are loaded first.
  for (const name of ["child_process", "crypto", "fs/promises", "os", "zlib"]) createRequire(import.meta.url)(name);
  // V8 would optimise the parser after a few files, in a thread that slows a short run and holds up its exit.
  setFlagsFromString("--wasm-tiering-budget=200000000");
  // V8 starts with little room for new objects, and would collect them many times before it has grown that.
  setFlagsFromString("--semi-space-growth-factor=16");
  // By itself V8 lets the heap grow to four times what is in use, and the engines need that memory more.
  setFlagsFromString("--heap-growing-percent=30");
}
