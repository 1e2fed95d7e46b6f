// Small repositories, and what the first step of a review makes of a change to one.

import { discover, repositoryFindings } from "../../src/review/discovery.ts";
import type { DiscoveryOptions } from "../../src/review/options.ts";
import type { Layout } from "../../src/targets/layout.ts";
import { checkStatically } from "../rules/code/files.ts";
import type { Files } from "../support/files.ts";
import { Repository } from "../support/repository.ts";

export const CONFIG = ".github/plansight.yml";

export const backend = (type: string, ...settings: string[]) =>
  `terraform {\n  ${type === "cloud" ? "cloud" : `backend "${type}"`} {\n${settings.map((line) => `    ${line}\n`).join("")}  }\n}\n`;
export const s3 = (key: string) => backend("s3", 'bucket = "states"', `key = "${key}"`);
export const call = (source: string, ...lines: string[]) =>
  `module "m" {\n  ${[`source = "${source}"`, ...lines].join("\n  ")}\n}\n`;
export const resource = (input = "1", name = "a") => `resource "terraform_data" "${name}" {\n  input = ${input}\n}\n`;

/** A root with a state of its own. */
export const root = (dir: string, files: Files = {}): Files =>
  Object.fromEntries(
    Object.entries({ "backend.tf": s3(dir), "main.tf": resource(), ...files }).map(([name, text]) => [
      `${dir}/${name}`,
      text,
    ]),
  );

export async function committed(files: Files): Promise<Repository> {
  const repository = await Repository.create({ engine: "none" });
  await repository.commit(files);
  return repository;
}

function optionsFor({ dir, env }: Repository, inputs: Partial<DiscoveryOptions>): DiscoveryOptions {
  const defaults = { workingDirectory: ".", engine: "auto", varFiles: [], backendConfig: [] };
  return {
    checkout: dir,
    revisions: { kind: "working-tree", baseRef: "main" },
    ...defaults,
    ...inputs,
    planner: { env: { ...env, ...inputs.planner?.env } },
  };
}

export async function layoutOf(files: Files, inputs: Partial<DiscoveryOptions> = {}): Promise<Layout> {
  return (await discover(optionsFor(await committed(files), inputs), "head-only")).head;
}

export async function targetNames(files: Files, inputs: Partial<DiscoveryOptions> = {}): Promise<string[]> {
  return (await layoutOf(files, inputs)).list.targets.map(({ name }) => name);
}

/** Commits `base` on main and `head` on a branch, and compares them. */
export async function change(base: Files, head: Files, inputs: Partial<DiscoveryOptions> = {}) {
  const repository = await committed(base);
  await repository.git("switch", "--create", "feature");
  await repository.commit(head);
  const found = await discover(optionsFor(repository, inputs));
  const inCode = found.affected.flatMap((one) => checkStatically(one).findings);
  const findings = [
    ...repositoryFindings(found, { plan: "always", planFiles: [] }),
    ...inCode.filter(({ rule }) => rule === "backend-changed"),
  ];
  return {
    affected: found.affected.map(({ head }) => head.target.name),
    affectedBy: found.affected.flatMap(({ affectedBy }) => affectedBy),
    findings,
    rules: findings.map(({ rule }) => rule),
  };
}
