// What a review writes into the pull request's comment.
import { setOutput, warning } from "@actions/core";
import { putsOf } from "../gate/label.ts";
import { reviewedTarget } from "../gate/reviewed.ts";
import { keysToRemember, needingAcceptance, showInstead } from "../gate/showings.ts";
import { writeComment } from "../github/comment.ts";
import { type CommentBody, formatBody, roomForReview } from "../github/comment-body.ts";
import type { ReviewRecord } from "../github/record.ts";
import type { Thread } from "../github/thread.ts";
import { renderComment, renderFailure } from "../render/markdown.ts";
import type { Report } from "../report/report.ts";
import type { Policy } from "./accepting.ts";
import type { Job } from "./job.ts";
import { log } from "./log.ts";

/** Whether the comment now shows this review. */
export async function commentOnReview(job: Job, thread: Thread, report: Report, policy: Policy): Promise<boolean> {
  if (!mayRewrite(job, thread)) return false;
  if (!thread.comment && report.targets.length + report.findings.length === 0) return false;
  if (thread.comment && !thread.body) {
    warning(
      "The record in the comment was damaged or from a newer plansight, so it accepts nothing. " +
        "This run replaces it with a fresh review.",
    );
  }
  const needy = needingAcceptance(report.findings, policy.failOn);
  const outcome = report.conclusion === "fail" ? "blocked" : needy.length > 0 ? "accepted" : "passed";
  const targets = report.targets.map((target) => reviewedTarget(target)).filter(({ count }) => count > 0);
  const recordShowing = (keys: string[]): ReviewRecord => ({ ...recordOf(job, thread, outcome, keys), targets });

  // Which findings the text shows depends on the room that the record leaves, so reckon with all of them.
  const maxBytes = roomForReview(thread.commentId, recordShowing(needy.map(({ key }) => key)));
  const { markdown, shown } = renderComment(report, { ...policy, maxBytes, links: job.links, acceptable: true });
  return publish(job, thread, { review: markdown, record: recordShowing(keysToRemember(needy, shown)) });
}

/** Replaces an earlier review, which no longer holds. What was accepted stays so. */
export async function commentOnFailure(job: Job, thread: Thread, message: string): Promise<void> {
  if (!thread.comment || !mayRewrite(job, thread)) return;
  // Each label or edit cancels the run before it. A review that blocks stays up meanwhile, for people to accept.
  const { head, outcome } = thread.body?.record ?? {};
  if (job.cancel.aborted && head === job.event.head && outcome === "blocked") return;
  const record = recordOf(job, thread, "unfinished", []);
  await publish(job, thread, { review: renderFailure(message, job.links), record });
}

export async function publish(job: Job, thread: Thread, body: CommentBody): Promise<boolean> {
  const url = await writeComment(job.github, thread, thread.comment, formatBody(thread.commentId, body)).catch(
    job.warn("The review is in the job summary only: the comment was not written", "pull-requests: write"),
  );
  if (url) setOutput("comment-url", url);
  return url !== undefined;
}

function mayRewrite({ event, outlet }: Job, thread: Thread): boolean {
  if (!outlet.comments) return false;
  if (thread.head !== event.head || (event.kind === "pull-request" && thread.baseRef !== event.baseRef)) {
    log.line("The pull request has moved on, so this run leaves its comment and label alone.");
    return false;
  }
  const { head, outcome } = thread.body?.record ?? {};
  if (thread.merged && head === event.head && (outcome === "passed" || outcome === "accepted")) {
    log.line("The pull request is merged, so its review stays as it was for verify to compare with.");
    return false;
  }
  return true;
}

function recordOf(job: Job, thread: Thread, outcome: ReviewRecord["outcome"], keys: string[]): ReviewRecord {
  const showings = showInstead(thread.body?.record.showings ?? [], keys, putsOf(thread.label));
  return { head: job.event.head, outcome, showings, targets: [], differences: [] };
}
