// CLI runs in one checkout take turns. While one plans, the other would read its temporary lock files as edits.
import { fork } from "node:child_process";
import { once } from "node:events";
import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { Git } from "../git/git.ts";
import type { ReviewOptions } from "../review/options.ts";
import { ignoreExpected, UserError } from "../support/errors.ts";

/** Runs `work` once no other run uses the checkout, with a guard process that cleans up if this one is killed. */
export async function withCheckoutLock<Result>(
  options: ReviewOptions,
  work: (options: ReviewOptions) => Promise<Result>,
): Promise<Result> {
  const { env, signal } = options.planner;
  const gitDir = (await new Git(options.checkout, env).run(["rev-parse", "--absolute-git-dir"])).trim();
  try {
    accessSync(gitDir, constants.W_OK);
  } catch (error) {
    // A repository that is mounted read-only can still be reviewed.
    return ignoreExpected(error) ?? work(options);
  }
  const journal = join(gitDir, "plansight-journal");
  // Detached, it survives a kill of our process group. It shares our output, so whoever reads that waits for it too.
  const guard = fork(new URL("guard.mjs", import.meta.url), [journal], { detached: true, execArgv: [] });
  const exited = once(guard, "exit");
  try {
    await new Promise<void>((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason));
      exited.then(() => reject(new UserError(`${journal} could not be locked.`)), reject);
      guard.on("message", (message) => {
        if (message === "locked") resolve();
        else process.stderr.write("Waiting for another plansight run in this checkout.\n");
      });
    });
    return await work({ ...options, planner: { ...options.planner, journal } });
  } finally {
    if (guard.connected) guard.disconnect();
    await exited;
  }
}
