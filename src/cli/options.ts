import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { findCheckout } from "../git/git.ts";
import type { ReviewOptions } from "../review/options.ts";
import type { Flags } from "./arguments.ts";
import { progress } from "./terminal.ts";

/** Paths on the command line are relative to the current folder, which may lie anywhere in the repository. */
export async function reviewOptions(flags: Flags, signal: AbortSignal): Promise<ReviewOptions> {
  const { env } = process;
  const checkout = await findCheckout(process.cwd(), env);
  return {
    checkout,
    revisions: { kind: "working-tree", baseRef: flags.base },
    workingDirectory: resolve(flags["working-directory"] ?? checkout),
    configFile: flags["config-file"] && resolve(flags["config-file"]),
    engine: flags.engine,
    varFiles: flags["var-file"],
    backendConfig: flags["backend-config"],
    workspace: flags.workspace,
    plan: flags["no-plan"] ? "never" : "always",
    planFiles: flags["plan-file"],
    planFilesFrom: process.cwd(),
    values: !flags["no-values"],
    parallel: flags.parallel,
    progress,
    temp: tmpdir(),
    planner: {
      engineVersion: flags["engine-version"],
      downloadUrl: flags["engine-download-url"],
      timeoutMinutes: flags.timeout,
      env,
      tokens: [],
      cache: join(env.XDG_CACHE_HOME || join(homedir(), ".cache"), "plansight"),
      signal,
    },
  };
}
