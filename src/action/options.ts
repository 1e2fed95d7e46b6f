import { tmpdir } from "node:os";
import { join } from "node:path";
import { context } from "@actions/github";
import type { ProviderCache } from "../github/provider-cache.ts";
import type { ReviewOptions } from "../review/options.ts";
import type { Event } from "./event.ts";
import type { Inputs } from "./inputs.ts";
import type { Job } from "./job.ts";
import { log } from "./log.ts";

/** The job's own temporary folder, which the runner empties when it ends. */
export const TEMP = process.env.RUNNER_TEMP || tmpdir();

/** Outlives the job on a runner that is not thrown away. */
export const CACHE = join(process.env.RUNNER_TOOL_CACHE || TEMP, "plansight");

export function reviewOptions({ event, cancel }: Job, inputs: Inputs, providers: ProviderCache): ReviewOptions {
  const { serverUrl } = context;
  const { token, moduleToken } = inputs;
  return {
    checkout: process.env.GITHUB_WORKSPACE || process.cwd(),
    revisions: revisionsOf(event),
    gitToken: { token, serverUrl },
    workingDirectory: inputs.workingDirectory,
    configFile: inputs.configFile,
    engine: inputs.engine,
    varFiles: inputs.varFiles,
    backendConfig: inputs.backendConfig,
    workspace: inputs.workspace,
    plan: inputs.plan !== "auto" ? inputs.plan : event.fork ? "fork" : "always",
    planFiles: inputs.planFiles,
    values: inputs.values,
    parallel: inputs.parallel,
    progress: log,
    temp: TEMP,
    planner: {
      engineVersion: inputs.engineVersion,
      downloadUrl: inputs.downloadUrl,
      moduleToken: moduleToken ? { token: moduleToken, serverUrl } : undefined,
      timeoutMinutes: inputs.timeoutMinutes,
      env: process.env,
      tokens: moduleToken ? [token, moduleToken] : [token],
      cache: CACHE,
      restoreCache: () => providers.restore(),
      signal: cancel,
    },
  };
}

function revisionsOf(event: Event): ReviewOptions["revisions"] {
  if (event.kind === "other") return { kind: "branch", baseRef: event.baseRef };
  if (event.kind !== "pull-request") return { kind: "commits", base: event.base };
  // Once merged, the checkout is the target branch, which after a squash does not contain the head.
  return event.merged ? { kind: "commits" } : { kind: "pull-request", head: event.head, baseRef: event.baseRef };
}
