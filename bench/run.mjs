// Runs every bench/NAME.ts, or those named, and prints their rows as one table.
import { fork } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { availableParallelism, cpus, totalmem } from "node:os";
import { basename } from "node:path";
import { markdownTable } from "markdown-table";
import { bundleScript } from "../scripts/bundle.mjs";
import { useTempFolder } from "../scripts/temp-folder.mjs";

/** Each benchmark has a process of its own, so that none inherits another's heap. */
async function measure(name) {
  console.error(`Measuring ${name}`);
  const script = await bundleScript(`
    import measure from "./bench/${name}.ts";
    process.send(await measure(), () => process.exit());`);
  let rows = [{ work: name, measured: "did not finish", goal: "", met: false }];
  const child = fork(script, { execArgv: ["--expose-gc"] }).on("message", (sent) => {
    rows = sent;
  });
  await once(child, "close");
  return rows;
}

const known = readdirSync("bench")
  .filter((file) => file.endsWith(".ts"))
  .map((file) => basename(file, ".ts"));
const names = process.argv.length > 2 ? process.argv.slice(2) : known;
const unknown = names.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

useTempFolder();
const rows = [];
for (const name of names) rows.push(...(await measure(name)));

const memory = `${Math.round(totalmem() / 2 ** 30)} GiB`;
console.log(`${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, Node ${process.versions.node}\n`);
console.log(
  markdownTable([
    ["Work", "Beside", "Measured", "Goal", "Met"],
    ...rows.map((row) => [row.work, row.beside, row.measured, row.goal, row.met ? "yes" : "no"]),
  ]),
);
process.exitCode = rows.every((row) => row.met) ? 0 : 1;
