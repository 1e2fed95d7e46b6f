// One sensitive text of 10 MB, in several shapes, from plan JSON to the comment through the built action.
import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { entry, planText } from "../test/plan/plans.ts";
import { Workflow } from "../test/support/action.ts";
import { scratchFolder, writeFiles } from "../test/support/files.ts";
import { Repository } from "../test/support/repository.ts";
import { alternate, median, type Result } from "./support/measure.ts";

const BYTES = 10_000_000;
const [MOST_SECONDS, MOST_MIB] = [3, 500];

const secret = (index: number): string => createHash("sha256").update(String(index)).digest("base64url");

function fill(write: (index: number) => string, separator: string): string {
  const count = Math.ceil(BYTES / (write(100_000).length + separator.length));
  return Array.from({ length: count }, (_, index) => write(index)).join(separator);
}

const SHAPES: Record<string, () => string> = {
  "A sensitive text of 10 MB, in lines": () => fill((index) => `SETTING_${index}=${secret(index)}`, "\n"),
  "The same as JSON": () => `{${fill((index) => `"setting_${index}":"${secret(index)}"`, ",")}}`,
  "The same as YAML": () => fill((index) => `setting_${index}: ${secret(index)}`, "\n"),
  "The same in one line": () => fill(secret, ""),
  "A gzip bomb of 500 MB": () =>
    Buffer.concat(Array(500).fill(gzipSync(Buffer.alloc(1_000_000, "a ")))).toString("base64"),
};

export default async function (): Promise<Result[]> {
  const repository = await Repository.create({ engine: "none" });
  await repository.commit();
  const workflow = await Workflow.open(repository, { "units.hcl": "size = 1\n" });
  const folder = scratchFolder();
  const [usage, hook, plan] = [join(folder, "usage"), join(folder, "usage.cjs"), join(folder, "plan.json")];
  const env = { NODE_OPTIONS: `--require=${hook}` };

  const rows: Result[] = [];
  for (const [work, make] of Object.entries(SHAPES)) {
    const content = make();
    // The second resource holds the text without a mark, as a provider's copy does.
    const entries = [
      entry("acme_file.a", null, { content }, { after_sensitive: { content: true } }),
      entry("acme_file.b", null, { content }),
    ];
    writeFiles(folder, {
      "plan.json": planText(entries),
      "usage.cjs": `process.on("exit", () => require("fs").writeFileSync(${JSON.stringify(usage)}, JSON.stringify(process.resourceUsage())));`,
    });
    const runs: NodeJS.ResourceUsage[] = [];
    await alternate([
      async () => {
        const { report } = await workflow.run({ "plan-file": `app=${plan}` }, { env });
        assert.deepEqual(report?.targets[0]?.changes[1]?.attributes, [{ path: "content", after: "(sensitive)" }]);
        runs.push(JSON.parse(readFileSync(usage, "utf8")));
      },
    ]);
    const seconds = median(runs.map(({ userCPUTime, systemCPUTime }) => (userCPUTime + systemCPUTime) / 1e6));
    const mib = Math.round(Math.max(...runs.map(({ maxRSS }) => maxRSS)) / 1024);
    rows.push({
      work,
      measured: `${seconds.toFixed(2)} s of CPU, ${mib} MiB`,
      goal: `< ${MOST_SECONDS} s, < ${MOST_MIB} MiB`,
      met: seconds < MOST_SECONDS && mib < MOST_MIB,
    });
  }
  return rows;
}
