// Builds dist/ from src/.
import { rmSync, writeFileSync } from "node:fs";
import { build } from "esbuild";
import { bundleOptions } from "./bundle.mjs";
import { noticesOf } from "./notices.mjs";

rmSync("dist", { recursive: true, force: true });
const { metafile } = await build({
  ...bundleOptions,
  entryPoints: { action: "src/action/main.ts", cli: "src/cli/main.ts" },
  outdir: "dist",
  metafile: true,
});
writeFileSync("dist/THIRD-PARTY-NOTICES.txt", noticesOf(metafile));
