// The built CLI beside the engine's own commands, with the real AWS provider and moto as the cloud.
// ROUNDS, RESOURCES (in each root) and ROOTS change the size, and ENGINE=tofu the engine.
import assert from "node:assert/strict";
import { join, resolve } from "node:path";
import type { Report } from "../src/report/report.ts";
import { scratchFolder } from "../test/support/files.ts";
import { startMoto } from "../test/support/moto.ts";
import { type Env, output } from "../test/support/process.ts";
import { Repository } from "../test/support/repository.ts";
import { withAws } from "../test/support/toolchain.ts";
import { alternate, type Result, ratio, seconds } from "./support/measure.ts";

const RESOURCES = Number(process.env.RESOURCES ?? 20);
const MANY = Array.from({ length: Number(process.env.ROOTS ?? 12) }, (_, index) => `many/root-${index}`);
const LOCK = ".terraform.lock.hcl";

const BARE = ["init", "plan -out=PLAN", "show -json PLAN"];
const USUAL = ["init", "validate", "plan -out=PLAN", "show PLAN", "show -json PLAN"];
const [BESIDE_BARE, BESIDE_USUAL] = ["init, plan, show -json", "init, validate, plan, show, show -json"];

const versions = (major: number): string =>
  `terraform {\n  required_providers {\n    aws = { source = "hashicorp/aws", version = "~> ${major}.0" }\n  }\n}\n`;

const resources = (major: number): string => `variable "release" {}

resource "aws_ssm_parameter" "setting" {
  count = ${RESOURCES}
  name  = "/v${major}/setting-\${count.index}"
  type  = "String"
  value = var.release
}
`;

/** Commits applied roots, and leaves an edit to each in the working tree. */
async function prepare(repo: Repository, env: Env): Promise<void> {
  const write = (dir: string, major: number): void =>
    repo.write({
      // No side writes state, so the roots on one version of the provider can read the same.
      [`${dir}/backend.tf`]: repo.state.backend(`aws-${major}`),
      [`${dir}/versions.tf`]: versions(major),
      [`${dir}/main.tf`]: resources(major),
      [`${dir}/terraform.tfvars`]: 'release = "first"\n',
    });
  write("changed", 6);
  write("upgraded", 5);
  await Promise.all(["changed", "upgraded"].map((dir) => repo.apply({ dir, env })));
  const lock = repo.read(`changed/${LOCK}`);
  for (const dir of ["unchanged", ...MANY]) {
    write(dir, 6);
    repo.write({ [`${dir}/${LOCK}`]: lock });
  }
  await repo.commit();

  for (const dir of ["changed", "upgraded", ...MANY])
    repo.write({ [`${dir}/terraform.tfvars`]: 'release = "second"\n' });
  repo.write({ "unchanged/terraform.tfvars": '# A comment.\nrelease = "first"\n' });
  repo.write({ "upgraded/versions.tf": versions(6), [`upgraded/${LOCK}`]: lock });
}

async function measure(repo: Repository, env: Env): Promise<Result[]> {
  async function engine(dirs: readonly string[], commands: readonly string[]): Promise<void> {
    for (const dir of dirs) {
      const scratch = scratchFolder();
      const options = { cwd: join(repo.dir, dir), env: { ...env, TF_DATA_DIR: scratch, TF_INPUT: "0" } };
      for (const command of commands) {
        const args = command.split(" ").map((word) => word.replace("PLAN", join(scratch, "plan")));
        await output(repo.engine, args, options);
      }
    }
  }

  async function review(dir: string, cache = scratchFolder()): Promise<void> {
    const flags = ["--base=main", "--format=json", "--fail-on=never", `--working-directory=${dir}`];
    const options = { cwd: repo.dir, env: { ...env, XDG_CACHE_HOME: cache } };
    const report: Report = JSON.parse(await output(process.execPath, [resolve("dist/cli.mjs"), ...flags], options));
    const expected = dir === "many" ? MANY.map(() => RESOURCES) : [dir === "unchanged" ? 0 : RESOURCES];
    assert.deepEqual(
      report.targets.map(({ changes }) => changes.length),
      expected,
    );
    assert.ok(!report.findings.some(({ rule }) => rule === "schema-unavailable"));
  }

  const warmCache = scratchFolder();
  await review("upgraded", warmCache);
  const [bare, changed, usual, cold, warm, bareUnchanged, unchanged] = await alternate(
    [
      () => engine(["changed"], BARE),
      () => review("changed"),
      () => engine(["changed"], USUAL),
      () => review("upgraded"),
      () => review("upgraded", warmCache),
      () => engine(["unchanged"], BARE),
      () => review("unchanged"),
    ],
    5,
  );
  // These take minutes, and each is a sum over many roots already, so they run once.
  const [usualMany, many] = [await seconds(() => engine(MANY, USUAL)), await seconds(() => review("many"))];

  const withoutUpgrade = { beside: "the same review without it", theirs: changed };
  return [
    { work: "One root with changes", beside: BESIDE_BARE, ours: changed, theirs: bare, atMost: 1.05 },
    { work: "One root with changes", beside: BESIDE_USUAL, ours: changed, theirs: usual, atMost: 0.7 },
    { work: "One root without changes", beside: BESIDE_BARE, ours: unchanged, theirs: bareUnchanged, atMost: 0.85 },
    { work: `${MANY.length} roots`, beside: `${BESIDE_USUAL}, in turn`, ours: many, theirs: usualMany, atMost: 0.4 },
    { work: "AWS provider from 5 to 6, cold cache", ...withoutUpgrade, ours: cold, atMost: 1.5 },
    { work: "AWS provider from 5 to 6, warm cache", ...withoutUpgrade, ours: warm, atMost: 1.1 },
  ].map(ratio);
}

export default async function (): Promise<Result[]> {
  const [repo, moto] = await Promise.all([Repository.create({ providers: withAws }), startMoto()]);
  try {
    const env = { ...repo.env, ...moto.env };
    await prepare(repo, env);
    return await measure(repo, env);
  } finally {
    moto.stop();
  }
}
