// Runs `npm ci` unless node_modules already holds what the lock file names, so that one command works on a fresh clone.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

function isInstalled([folder, { version, optional }]) {
  if (folder === "" || optional) return true;
  return existsSync(`${folder}/package.json`) && read(`${folder}/package.json`).version === version;
}

if (!Object.entries(read("package-lock.json").packages).every(isInstalled)) {
  // No package needs its install script: the grammar is used as WebAssembly, not as a native addon.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--no-fund"];
  process.exitCode = spawnSync("npm", args, { stdio: ["ignore", 2, 2] }).status ?? 1;
}
