import { setOutput } from "@actions/core";
import { decide } from "../gate/verdict.ts";
import type { ReviewOptions } from "../review/options.ts";
import { assemble, listAffected, review } from "../review/review.ts";
import { counted } from "../support/text.ts";
import { unlessCancelled } from "./cancel.ts";
import type { Inputs } from "./inputs.ts";
import type { Job } from "./job.ts";
import { log } from "./log.ts";
import { buildMatrix } from "./matrix.ts";
import { conclude, logReview } from "./results.ts";
import { giveVerdict } from "./review.ts";
import { verify } from "./verify.ts";

export async function runMode(job: Job, inputs: Inputs, options: ReviewOptions): Promise<void> {
  const { mode, failOn } = inputs;
  if (mode === "verify") return verify(job, options, inputs.targets);
  // Labels and edits still start runs after the merge, as when somebody accepts a plan that differs.
  if (job.event.kind === "pull-request" && job.event.merged) {
    log.line("The pull request is merged, so there is nothing left to review.");
    if (mode === "discover") setOutput("matrix", buildMatrix([]));
    return;
  }
  if (mode === "discover") return discoverMatrix(job, options);
  if (mode === "plan") return planPart(job, options, inputs.targets);
  return giveVerdict(job, failOn, () => (mode === "report" ? assemble(options, inputs.reports) : review(options)));
}

async function discoverMatrix(job: Job, options: ReviewOptions): Promise<void> {
  const targets = await unlessCancelled(job.cancel, listAffected(options));
  const matrix = buildMatrix(targets);
  const title = `${counted(targets.length, "affected target")} in ${counted(matrix.include.length, "job")}`;
  log.group(
    title,
    targets.map(({ name }) => name),
  );
  setOutput("matrix", matrix);
}

/** Findings are for `report` to judge, with the acceptances, so only a failed target fails this job. */
async function planPart(job: Job, options: ReviewOptions, names: string[]): Promise<void> {
  const part = await unlessCancelled(job.cancel, review(options, names));
  const report = decide(part.report, new Map(), "never");
  logReview(report, "never");
  conclude(report, "never");
}
