import { debug, setFailed, setOutput } from "@actions/core";
import { renderFailure } from "../render/markdown.ts";
import { errorMessage, UserError } from "../support/errors.ts";
import type { Job } from "./job.ts";
import { writeSummary } from "./results.ts";
import { commentOnFailure } from "./review-comment.ts";

/** Ends a run that could not review, and takes back what an earlier run said. */
export async function fail(error: unknown, job: Job | undefined): Promise<void> {
  const expected = error instanceof UserError;
  setFailed(expected ? error.message : `plansight failed unexpectedly: ${errorMessage(error)}`);
  if (!expected && error instanceof Error) debug(error.stack ?? "");
  setOutput("conclusion", "fail");
  if (!job) return;

  // Nobody has checked an unexpected message for secrets, and the runner masks those it knows only in the log.
  const message = expected ? error.message : "plansight failed unexpectedly. The job's log says how.";
  await Promise.all([writeSummary(renderFailure(message, job.links)), takeBack(job, message)]);
}

async function takeBack(job: Job, message: string): Promise<void> {
  const { event, outlet } = job;
  if (!outlet.givesVerdict || !outlet.token) return;
  const status = job.setStatus("error", message);
  if (event.kind === "pull-request" && outlet.comments) {
    const thread = await job.thread(event.number).catch(job.warn("The comment was not read", "pull-requests: write"));
    if (thread) await commentOnFailure(job, thread, message);
  }
  await status;
}
