import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);

// src/support/v8-flags.ts
import { createRequire } from "node:module";
import { setFlagsFromString } from "node:v8";
function setV8Flags() {
  for (const name of ["child_process", "crypto", "fs/promises", "os", "zlib"]) createRequire(import.meta.url)(name);
  setFlagsFromString("--wasm-tiering-budget=200000000");
  setFlagsFromString("--semi-space-growth-factor=16");
  setFlagsFromString("--heap-growing-percent=30");
}

export {
  setV8Flags
};
