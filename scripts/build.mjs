// Builds dist/ from src/.
import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleOptions } from "./bundle.mjs";
import { noticesOf } from "./notices.mjs";

/** An ES import of node:http makes Node load its WebSocket client, which takes a tenth of a second. */
const requireHttp = {
  name: "require-http",
  setup(plugin) {
    plugin.onResolve({ filter: /^(node:)?http$/ }, ({ kind }) =>
      kind === "import-statement" ? { path: "http", namespace: "required" } : undefined,
    );
    plugin.onLoad({ filter: /^/, namespace: "required" }, () => ({
      contents: 'module.exports = require("node:http");',
    }));
  },
};

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...bundleOptions,
  entryPoints: {
    action: "src/action/main.ts",
    cli: "src/cli/main.ts",
    guard: "src/cli/guard.ts",
    "terragrunt-shim": "src/engine/terragrunt/shim.ts",
  },
  outdir: "dist",
  // The client of the Actions cache is a third of the code, and a run that plans nothing never loads it.
  splitting: true,
  plugins: [...bundleOptions.plugins, requireHttp],
  metafile: true,
});
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesOf(metafile));
