// The modes that give the verdict: review, and report at the end of a matrix.
import { setOutput, warning } from "@actions/core";
import { context } from "@actions/github";
import { needingAcceptance } from "../gate/showings.ts";
import { decide, type FailOn } from "../gate/verdict.ts";
import type { Thread } from "../github/thread.ts";
import { statusDescription } from "../render/headline.ts";
import type { Report } from "../report/report.ts";
import type { Review } from "../review/review.ts";
import { UserError } from "../support/errors.ts";
import { acceptedFindings, queuedPulls, resetLabel, threadsBehind } from "./accepting.ts";
import { unlessCancelled } from "./cancel.ts";
import type { Job } from "./job.ts";
import { annotate, conclude, logReview, summarise } from "./results.ts";
import { commentOnReview } from "./review-comment.ts";

export async function giveVerdict(job: Job, failOn: FailOn, makeReview: () => Promise<Review>): Promise<void> {
  // From here on, even a job that is killed leaves no earlier pass on this commit.
  void job.setStatus("pending", "Reviewing");
  const [review, queued] = await unlessCancelled(job.cancel, Promise.all([makeReview(), queuedPulls(job)]));
  const policy = { failOn, acceptBy: review.acceptBy };

  const needy = needingAcceptance(review.report.findings, failOn);
  const own = await ownThread(job);
  const threads = own ? [own] : needy.length > 0 ? await otherThreads(job, queued) : [];
  const report = decide(review.report, acceptedFindings(threads, needy, review.acceptBy), failOn);

  if (own?.comment) setOutput("comment-url", own.comment.url);
  const commented = own !== undefined && (await commentOnReview(job, own, report, policy));
  if (commented) await resetLabel(job, own, report, policy);

  logReview(report, failOn);
  await summarise(job, report, policy, commented);
  annotate(report);
  hintAtDependabot(report);
  conclude(report, failOn);
  await job.setStatus(report.conclusion === "pass" ? "success" : "failure", statusDescription(report, failOn));
}

async function ownThread(job: Job): Promise<Thread | undefined> {
  const { event } = job;
  if (event.kind !== "pull-request") return undefined;
  const what = "The review is in the job summary only, and nothing counts as accepted: the pull request was not read";
  const thread = await job.thread(event.number).catch(job.warn(what, "pull-requests: write"));
  // The head commit is the same, so this run's status would pass for a review against the new base.
  if (thread?.head === event.head && thread.baseRef !== event.baseRef) {
    throw new UserError(
      `This run is for a pull request into ${event.baseRef}, which now goes into ${thread.baseRef}. ` +
        "Re-run its latest run, or push to it.",
    );
  }
  return thread;
}

async function otherThreads(job: Job, queued: readonly number[]): Promise<Thread[]> {
  if (job.event.kind === "pull-request") return [];
  const failure = job.warn("Nothing counts as accepted: the pull request was not read", "pull-requests: read");
  return (await threadsBehind(job, queued).catch(failure)) ?? [];
}

function hintAtDependabot({ targets }: Report): void {
  if (context.actor === "dependabot[bot]" && targets.some(({ status }) => status === "failed")) {
    warning(
      "Runs that Dependabot starts get no Actions secrets. If the plan lacks one, add it as a Dependabot secret too.",
    );
  }
}
