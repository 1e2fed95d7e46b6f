import { mkdtempSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "esbuild";
import { awsDataPlugin } from "./aws-data.mjs";

/** How esbuild turns this project's source into one file that Node runs without node_modules. */
export const bundleOptions = {
  bundle: true,
  platform: "node",
  target: "node20",
  format: "esm",
  outExtension: { ".js": ".mjs" },
  plugins: [awsDataPlugin],
  loader: { ".wasm": "binary" },
  // jsonc-parser's default entry is a UMD file whose imports a bundler cannot see.
  alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" },
  // Bundled CommonJS packages still call require for Node's own modules.
  banner: {
    js: 'import { createRequire as requireFrom } from "node:module"; const require = requireFrom(import.meta.url);',
  },
  legalComments: "none",
  logLevel: "warning",
};

/** Bundles a script that imports the project's TypeScript, which Node 20 cannot run, and returns its temporary path. */
export async function bundleScript(contents) {
  const outfile = join(mkdtempSync(join(tmpdir(), "script-")), "main.mjs");
  await build({ ...bundleOptions, stdin: { contents, resolveDir: process.cwd() }, outfile });
  return outfile;
}
