import { join, resolve } from "node:path";
import type { Report } from "../../src/report/report.ts";
import { type Outcome, type RunOptions, run } from "./process.ts";
import type { Repository } from "./repository.ts";

const CLI = resolve("dist/cli.mjs");

/** Runs the built CLI in a repository's working tree. `cwd` is relative to it, and `env` is added to its own. */
export function plansight(repository: Repository, args: string[], options: RunOptions = {}): Promise<Outcome> {
  const cwd = join(repository.dir, options.cwd ?? ".");
  return run(process.execPath, [CLI, ...args], { ...options, cwd, env: { ...repository.env, ...options.env } });
}

/** The report on the uncommitted edits. */
export async function reportOf(repository: Repository, args: string[] = [], options?: RunOptions): Promise<Report> {
  const { code, stdout, stderr } = await plansight(repository, ["--base=main", "--format=json", ...args], options);
  if (code !== 0 && code !== 1) throw new Error(`plansight exited with ${code}\n${stderr}`);
  return JSON.parse(stdout);
}
