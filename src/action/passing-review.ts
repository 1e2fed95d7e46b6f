// The review that verify compares with. Each way of having none ends the run with a message.

import { grantsOf } from "../gate/label.ts";
import type { CommentBody } from "../github/comment-body.ts";
import type { Thread } from "../github/thread.ts";
import { ACCEPT_LABEL, type AcceptBy } from "../report/rules.ts";
import { UserError } from "../support/errors.ts";
import { queuedPulls } from "./accepting.ts";
import type { Job } from "./job.ts";

export type ReviewedThread = Thread & { readonly body: CommentBody };

const FRESH_REVIEW =
  "For a fresh review, re-run the review job of that pull request, or open a new pull request that changes the target.";

export async function pullRequestToVerify(job: Job): Promise<number> {
  const { event } = job;
  if (event.kind === "pull-request") return event.number;
  const number =
    event.kind === "merge-group"
      ? (await queuedPulls(job))[0]
      : (await job.pullsOfHead().catch(unreadable(job))).mergedAs;
  if (number === undefined) {
    throw new UserError(`No pull request was merged as ${short(event.head)}, so there is no review to compare with.`);
  }
  return number;
}

export async function passingReview(job: Job, number: number): Promise<ReviewedThread> {
  const thread = await job.thread(number).catch(unreadable(job));
  const { comment, commentId, body } = thread;
  const none = (why: string): UserError =>
    new UserError(`Pull request #${number} has no passing review: ${why}. ${FRESH_REVIEW}`);

  if (!comment) {
    const which = commentId ? `with the comment-id ${commentId}` : "without a comment-id";
    throw none(`this token's account has written no plansight comment there ${which}`);
  }
  if (!body) throw none("the record in its comment is damaged, or from a newer plansight");
  const { head, outcome } = body.record;
  const due = job.event.kind === "pull-request" && job.event.head !== head ? job.event.head : thread.head;
  if (head !== due) throw none(`the review is of commit ${short(head)}, not of ${short(due)}`);
  if (outcome === "unfinished") throw none("its last review did not finish");
  if (outcome === "blocked")
    throw none(`its last review blocked, which the label ${ACCEPT_LABEL} can lift in the next`);
  return { ...thread, body };
}

export function requireAcceptanceStands({ body, label, number }: ReviewedThread, acceptBy: AcceptBy): void {
  if (body.record.outcome === "accepted" && grantsOf(label, acceptBy).length === 0) {
    throw new UserError(
      `The review of pull request #${number} passed only with the label ${ACCEPT_LABEL}, which no longer accepts it. ` +
        "Add the label again, then re-run this job.",
    );
  }
}

function unreadable(job: Job): (error: unknown) => never {
  return (error) => {
    throw new UserError(job.explain("The review was not read", "pull-requests: read", error));
  };
}

function short(commit: string): string {
  return commit.slice(0, 7);
}
