// Samples are what an earlier build wrote, and are never edited. Nor are the inputs that they were made from.
// To pin a new rule, add a scenario to scenarios.ts and record it: `RECORD_WITH=. npm test -- test/released`.
// RECORD_WITH is a folder with action.yml and dist/. Only samples that are missing are written.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import type { Files } from "../support/files.ts";
import { run } from "../support/process.ts";
import { Repository } from "../support/repository.ts";

export const SAMPLES = "test/released/samples";

/** The stored sample. `record` makes a missing one with the build in the given folder. */
export async function sample(name: string, record: (build: string) => Promise<unknown>) {
  const [path, isJson] = [join(SAMPLES, name), name.endsWith(".json")];
  if (process.env.RECORD_WITH && !existsSync(path)) {
    const made = await record(resolve(process.env.RECORD_WITH));
    writeFileSync(path, isJson ? `${JSON.stringify(made, null, 2)}\n` : String(made));
  }
  const text = readFileSync(path, "utf8");
  return isJson ? JSON.parse(text) : text;
}

export function input(name: string): string {
  return readFileSync(join("test/released/inputs", name), "utf8");
}

/** Its commit ids are the same on every run, since keys, records and parts hold them. */
export async function fixedRepository(base: Files, providers?: string[]): Promise<Repository> {
  const repository = await Repository.create({ engine: providers ? "terraform" : "none", providers });
  for (const role of ["AUTHOR", "COMMITTER"]) {
    repository.env[`GIT_${role}_NAME`] = "Test";
    repository.env[`GIT_${role}_EMAIL`] = "test@example.com";
    repository.env[`GIT_${role}_DATE`] = "2001-01-01T00:00:00Z";
  }
  await repository.commit(base, "Base");
  return repository;
}

export interface Scenario {
  base: Files;
  head: Files;
  /** Plan JSON by target. Without it, and without `providers`, only the code is reviewed. */
  plans?: Record<string, string>;
  /** With these, the real engine plans. */
  providers?: string[];
  args?: string[];
}

/** The report that the CLI of `build` gives. */
export async function review({ base, head, plans, providers, args = [] }: Scenario, build = resolve(".")) {
  const repository = await fixedRepository(base, providers);
  await repository.git("switch", "--create", "feature");
  await repository.commit(head, "Head");
  repository.write({ ".git/info/exclude": "plan.json\n", ...planFiles(plans ?? {}) });
  const source = plans ? ["--plan-file=*/plan.json"] : providers ? [] : ["--no-plan"];
  const command = [join(build, "dist/cli.mjs"), "--base=main", "--format=json", ...source, ...args];
  const { stdout, stderr } = await run(process.execPath, command, { cwd: repository.dir, env: repository.env });
  if (!stdout) throw new Error(stderr);
  return JSON.parse(stdout);
}

export function planFiles(plans: Record<string, string>): Files {
  return Object.fromEntries(Object.entries(plans).map(([target, plan]) => [`${target}/plan.json`, plan]));
}

/** One resource's change in plan JSON. `more` adds to `change`, and `entry` to what holds it. */
export function change(address: string, before: unknown, after: unknown, { entry = {}, ...more } = {}) {
  const [type, name] = address
    .replace(/\[.*\]$/, "")
    .split(".")
    .slice(-2);
  const actions = [before === null ? "create" : after === null ? "delete" : "update"];
  const provider_name = `registry.terraform.io/hashicorp/${type.split("_")[0]}`;
  const values = { actions, before, after, after_unknown: {}, ...more };
  return { address, mode: "managed", type, name, provider_name, ...entry, change: values };
}

export function plan(resource_changes: unknown[], more = {}): string {
  return JSON.stringify({ format_version: "1.2", planned_values: {}, configuration: {}, resource_changes, ...more });
}
