// How long the built CLI takes to find what a change affects in a large repository. ROOTS changes the size.
import assert from "node:assert/strict";
import type { ChildProcess } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import type { Report } from "../src/report/report.ts";
import { Workflow } from "../test/support/action.ts";
import { type Files, scratchFolder } from "../test/support/files.ts";
import { output } from "../test/support/process.ts";
import { Repository } from "../test/support/repository.ts";
import { alternate, median, type Result, ratio, seconds } from "./support/measure.ts";

const ROOTS = Number(process.env.ROOTS ?? 500);
const MODULES = 20;
/** The most that a README edit may take beside the reference, by the number of roots. */
const README_GOALS = new Map([
  [10, 20],
  [50, 20],
]);

const beside = "Node listing and reading every file";
const REFERENCE = `for (const file of child_process.execFileSync("git", ["ls-files", "-z"], { maxBuffer: 2 ** 30 }).toString().split("\\0"))
  if (file) fs.readFileSync(file);`;

interface Times {
  ours: number;
  theirs: number;
}

const readEveryFile = (repo: Repository): Promise<string> =>
  output(process.execPath, ["--eval", REFERENCE], { cwd: repo.dir, env: repo.env });

const repeated = (count: number, text: (index: number) => string): string =>
  Array.from({ length: count }, (_, index) => text(index)).join("\n");

const variables = (name: string): string =>
  repeated(
    8,
    (n) => `variable "setting_${n}" {\n  type        = string\n  description = "Setting ${n} of ${name}"\n}\n`,
  );

const queues = (name: string): string =>
  repeated(
    8,
    (n) => `resource "aws_sqs_queue" "${name}_${n}" {
  name                       = "\${var.setting_${n}}-${name}"
  visibility_timeout_seconds = 30
  tags                       = merge(local.tags, { Name = "${name}-${n}" })
}
`,
  );

/** Ten files. Each file of code differs from those of every other root, so none is spared by being a copy. */
function root(index: number): Files {
  const name = `stack_${index}`;
  const files = {
    "backend.tf": `terraform {\n  backend "s3" {\n    bucket = "states"\n    key    = "${name}.tfstate"\n    region = "eu-west-1"\n  }\n}\n`,
    "versions.tf": `# ${name}\nterraform {\n  required_providers {\n    aws = { source = "hashicorp/aws", version = "~> 6.0" }\n  }\n}\n`,
    "main.tf": `module "service" {
  source = "../../modules/m${index % MODULES}"
  name   = "${name}"
  boot   = templatefile("\${path.module}/boot.sh", { name = "${name}" })
}

locals {
  tags = jsondecode(file("../../shared/tags.json"))
}
`,
    "queues.tf": queues(name),
    "variables.tf": variables(name),
    "outputs.tf": `output "queue" {\n  value = aws_sqs_queue.${name}_0.arn\n}\n`,
    "terraform.tfvars": repeated(8, (n) => `setting_${n} = "${name}-${n}"`),
    ".terraform.lock.hcl": 'provider "registry.terraform.io/hashicorp/aws" {\n  version = "6.46.0"\n}\n',
    "boot.sh": "echo ${name}\n",
    "README.md": `# ${name}\n`,
  };
  return Object.fromEntries(Object.entries(files).map(([file, text]) => [`stacks/${name}/${file}`, text]));
}

/** The branch `one` edits one root, and the branch `none` a README. */
async function prepare(roots: number): Promise<Repository> {
  const repo = await Repository.create({ engine: "none" });
  // Git would otherwise repack so many objects in the background, while the clock runs.
  await repo.git("config", "gc.auto", "0");
  await repo.git("config", "maintenance.auto", "false");
  for (let index = 0; index < roots; index++) repo.write(root(index));
  for (let index = 0; index < MODULES; index++) {
    repo.write({ [`modules/m${index}/main.tf`]: queues(`m${index}`) + variables(`m${index}`) });
  }
  await repo.commit({ "shared/tags.json": "{}\n" });
  const edits = {
    one: { "stacks/stack_7/queues.tf": queues("edited") },
    none: { "stacks/stack_7/README.md": "More\n" },
  };
  for (const [branch, files] of Object.entries(edits)) {
    await repo.git("switch", "--create", branch, "main");
    await repo.commit(files);
  }
  return repo;
}

/** Engines that only leave a trace of having been started, and a module that notes the peak memory of its process. */
function probes(): { folder: string; node: string[] } {
  const folder = scratchFolder();
  for (const engine of ["terraform", "tofu"]) {
    writeFileSync(join(folder, engine), `#!/bin/sh\ntouch "${folder}/started"\n`, { mode: 0o755 });
  }
  const note = `writeFileSync(${JSON.stringify(join(folder, "peak"))}, String(process.resourceUsage().maxRSS))`;
  writeFileSync(
    join(folder, "peak.mjs"),
    `import { writeFileSync } from "node:fs";\nprocess.on("exit", () => ${note});`,
  );
  return { folder, node: ["--import", pathToFileURL(join(folder, "peak.mjs")).href] };
}

async function measure(repo: Repository, branch: "one" | "none"): Promise<Times & { mebibytes: number }> {
  await repo.git("switch", branch);
  const { folder, node } = probes();
  const args = [
    ...node,
    resolve("dist/cli.mjs"),
    "--base=main",
    "--format=json",
    ...(branch === "one" ? ["--no-plan"] : []),
  ];
  const env = { ...repo.env, PATH: folder + delimiter + repo.env.PATH };
  const review = async (): Promise<void> => {
    const report: Report = JSON.parse(await output(process.execPath, args, { cwd: repo.dir, env }));
    assert.deepEqual(
      report.targets.map(({ name }) => name),
      branch === "one" ? ["stacks/stack_7"] : [],
    );
  };
  const [ours, theirs] = await alternate([review, () => readEveryFile(repo)], 5);
  assert.ok(!existsSync(join(folder, "started")), "An engine was started.");
  return { ours, theirs, mebibytes: Number(readFileSync(join(folder, "peak"), "utf8")) / 1024 };
}

/** The action's whole process, from its start to the status that it sets. */
async function readmeEdit(roots: number): Promise<Times> {
  const repo = await prepare(roots);
  await repo.git("switch", "main");
  const workflow = await Workflow.open(repo, { "stacks/stack_7/README.md": "More\n" });
  const { folder } = probes();
  const times: number[] = [];
  const onStart = async (child: ChildProcess): Promise<number> => times.push(await seconds(() => once(child, "exit")));
  const review = async (): Promise<void> => {
    const { status } = await workflow.run({}, { onStart, env: { PATH: folder + delimiter + repo.env.PATH } });
    assert.equal(status?.state, "success");
  };
  const [, theirs] = await alternate([review, () => readEveryFile(repo)], 5);
  assert.ok(!existsSync(join(folder, "started")), "An engine was started.");
  return { ours: median(times), theirs };
}

export default async function discovery(): Promise<Result[]> {
  const among = (roots: number): string =>
    `${roots.toLocaleString("en-US")} roots (${(roots * 10).toLocaleString("en-US")} files)`;
  const ordinary: Result[] = [];
  for (const [roots, atMost] of README_GOALS) {
    const work = `The action on a README edit among ${among(roots)}`;
    ordinary.push(ratio({ work, beside, ...(await readmeEdit(roots)), atMost }));
  }
  const [usual, large] = [await prepare(ROOTS), await prepare(ROOTS * 10)];
  const [one, none, tenfold] = [await measure(usual, "one"), await measure(usual, "none"), await measure(large, "one")];
  return [
    ...ordinary,
    ratio({ work: `Find and check 1 affected root among ${among(ROOTS)}`, beside, ...one, atMost: 25 }),
    ratio({ work: `Nothing affected among ${among(ROOTS)}, no engine started`, beside, ...none, atMost: 25 }),
    ratio({
      work: `Find and check 1 affected root among ${among(ROOTS * 10)}`,
      beside,
      ...tenfold,
      atMost: 25,
    }),
    {
      work: "Peak memory for that",
      measured: `${tenfold.mebibytes.toFixed(0)} MiB (${one.mebibytes.toFixed(0)} MiB at a tenth of the size)`,
      goal: "≤ 1024 MiB",
      met: tenfold.mebibytes <= 1024,
    },
  ];
}
