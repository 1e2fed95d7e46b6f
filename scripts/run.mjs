// Runs one of the project's TypeScript scripts: node scripts/run.mjs scripts/demo.ts [ARGUMENT...]
import { pathToFileURL } from "node:url";
import { bundleScript } from "./bundle.mjs";
import { useTempFolder } from "./temp-folder.mjs";

useTempFolder();
const [script] = process.argv.splice(2, 1);
await import(pathToFileURL(await bundleScript(`import "./${script}";`)).href);
