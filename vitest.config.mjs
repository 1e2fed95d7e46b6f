import { defineConfig } from "vitest/config";

/** Imports a .wasm file as its bytes, as the bundler does. */
const wasmBytes = {
  name: "wasm-bytes",
  enforce: "pre",
  load: (id) =>
    id.endsWith(".wasm")
      ? `import { readFileSync } from "node:fs"; export default readFileSync(${JSON.stringify(id)});`
      : undefined,
};

export default defineConfig({
  plugins: [wasmBytes],
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: "scripts/temp-folder.mjs",
    setupFiles: "test/support/bugs.ts",
    testTimeout: 300_000,
    hookTimeout: 300_000,
    server: { deps: { inline: [/\.wasm$/] } },
  },
});
