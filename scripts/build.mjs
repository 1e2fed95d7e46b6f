// Builds dist/ from src/.
import { rmSync } from "node:fs";
import { build } from "esbuild";
import { bundleOptions } from "./bundle.mjs";

rmSync("dist", { recursive: true, force: true });
await build({
  ...bundleOptions,
  entryPoints: { action: "src/action/main.ts", cli: "src/cli/main.ts" },
  outdir: "dist",
});
