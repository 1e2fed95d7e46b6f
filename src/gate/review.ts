// The verdict on a review: which findings are accepted, and what the comment then says and records.
import { ACCEPT_LABEL } from "../report/finding.ts";
import type { Report } from "../report/report.ts";
import { UserError } from "../support/errors.ts";
import { selectKeysToRecord, updateIntervals } from "./acceptances.ts";
import { recordTarget } from "./compare.ts";
import type { Job, PullRequestState, Verdict } from "./gate.ts";
import * as gate from "./gate.ts";
import { measureRoomForReview, type ReviewRecord } from "./record.ts";
import { type Decision, decide, type GateSettings, needsAcceptance } from "./verdict.ts";

/** A merge queue merges at most this many pull requests with one push. */
const MOST_MERGED_AT_ONCE = 100;

/**
 * Applies the acceptances, and updates the comment and the label.
 * `queued` comes from `listQueued`, and `stored` goes into the record.
 */
export async function judgeReview(
  job: Job,
  found: Report,
  settings: GateSettings,
  queued: number[],
  stored?: string,
): Promise<Verdict> {
  const blocking = found.findings.filter((finding) => needsAcceptance(finding, settings.failOn));
  const own = await readOwnPullRequest(job);
  const pulls = own ? [own] : blocking.length > 0 ? await readIncludedPullRequests(job, queued) : [];
  const acceptances = new Map(pulls.flatMap((pull) => [...gate.readAcceptances(pull, blocking, settings.acceptBy)]));
  const decision = { report: decide(found, acceptances, settings.failOn), settings };

  if (own?.comment) job.setCommentUrl(own.comment.url);
  const commented = own !== undefined && (await commentOnReview(job, own, decision, stored));
  if (commented) await gate.resetLabel(job, own, decision);
  return { ...decision, commented };
}

/** Replaces the comment of an earlier review when this run could not review. What was accepted stays so. */
export async function commentOnFailure(job: Job, markdown: string): Promise<void> {
  if (job.event.kind !== "pull-request" || !job.comments) return;
  const pull = await gate.readState(job, job.event.number).catch(gate.warnOnFailure(job, "The comment was not read"));
  if (!pull?.comment || !mayRewrite(job, pull)) return;
  // A workflow may let each label or edit cancel the run before it. A review that blocks stays up meanwhile, for people to accept.
  const { head, outcome } = pull.body?.record ?? {};
  if (job.cancel.aborted && head === job.event.head && outcome === "blocked") return;
  await gate.writeComment(job, pull, { review: markdown, record: buildRecord(pull, "unfinished", []) });
}

async function readOwnPullRequest(job: Job): Promise<PullRequestState | undefined> {
  const { event } = job;
  if (event.kind !== "pull-request") return undefined;
  const what = "The review is in the job summary only, and nothing counts as accepted: the pull request was not read";
  const pull = await gate.readState(job, event.number).catch(gate.warnOnFailure(job, what));
  // The head commit is the same, so this run's status would be taken for a review against the new base.
  if (pull?.head === event.head && pull.baseRef !== event.baseRef) {
    throw new UserError(
      `This run is for a pull request into ${event.baseRef}, which now goes into ${pull.baseRef}. ` +
        "Re-run its latest run, or push to it.",
    );
  }
  return pull;
}

/** The pull requests that a merge group or a push contains. Their acceptances hold for it. */
async function readIncludedPullRequests(job: Job, queued: number[]): Promise<PullRequestState[]> {
  if (job.event.kind === "pull-request") return [];
  const what = "Nothing counts as accepted: the pull request was not read";
  const warn = gate.warnOnFailure(job, what, "pull-requests: read");
  const numbers = job.event.kind === "merge-group" ? queued : ((await listMerged(job).catch(warn)) ?? []);
  const pulls = (await Promise.all(numbers.map((number) => gate.readState(job, number))).catch(warn)) ?? [];
  for (const { number } of pulls.filter(({ comment, body }) => comment && !body)) {
    job.warn(
      `The record in the review of pull request #${number} is damaged or from a newer plansight, so it accepts ` +
        `nothing. For a fresh review, re-run the review job of that pull request, then add ${ACCEPT_LABEL} again.`,
    );
  }
  return pulls;
}

async function listMerged({ event, forge }: Job): Promise<number[]> {
  if (event.kind === "push") await forge.waitForMergedPullRequest(event.head);
  const earlier = event.kind === "push" ? event.commits.filter((commit) => commit !== event.head) : [];
  const commits = [event.head, ...earlier.slice(-MOST_MERGED_AT_ONCE)];
  const pulls = await Promise.all(commits.map((commit) => forge.findPullRequests(commit)));
  return pulls.flatMap(({ mergedAs }) => mergedAs ?? []);
}

/** Returns whether the comment now shows this review. */
async function commentOnReview(
  job: Job,
  pull: PullRequestState,
  { report, settings }: Decision,
  stored?: string,
): Promise<boolean> {
  if (!job.comments || !mayRewrite(job, pull)) return false;
  if (!pull.comment && report.targets.length + report.findings.length === 0) return false;
  if (pull.comment && !pull.body) {
    job.warn(
      "The record in the comment was damaged or from a newer plansight, so it accepts nothing. " +
        "This run replaces it with a fresh review.",
    );
  }
  const blocking = report.findings.filter((finding) => needsAcceptance(finding, settings.failOn));
  const outcome = report.conclusion === "fail" ? "blocked" : blocking.length > 0 ? "accepted" : "passed";
  const targets = report.targets.map((target) => recordTarget(target)).filter(({ count }) => count > 0);

  // The record lists the findings that the text shows, and the text gets the room that the record leaves.
  // So measure the room as if the text showed them all.
  const allKeys = blocking.map(({ key }) => key);
  const maxBytes = measureRoomForReview(job.commentId, { ...buildRecord(pull, outcome, allKeys), targets, stored });
  const { markdown, shown } = job.renderComment({ report, settings }, maxBytes);
  const record = { ...buildRecord(pull, outcome, selectKeysToRecord(blocking, shown)), targets, stored };
  return gate.writeComment(job, pull, { review: markdown, record });
}

function mayRewrite({ event, log }: Job, pull: PullRequestState): boolean {
  if (pull.head !== event.head || (event.kind === "pull-request" && pull.baseRef !== event.baseRef)) {
    log.line("The pull request has moved on, so this run leaves its comment and label alone.");
    return false;
  }
  const { head, outcome } = pull.body?.record ?? {};
  if (pull.mergedAt !== undefined && head === event.head && (outcome === "passed" || outcome === "accepted")) {
    log.line("The pull request is merged, so its review stays as it was for verify to compare with.");
    return false;
  }
  return true;
}

function buildRecord(pull: PullRequestState, outcome: ReviewRecord["outcome"], keys: string[]): ReviewRecord {
  const showings = updateIntervals(pull.body?.record.showings ?? [], keys, pull);
  return { head: pull.head, outcome, showings, targets: [], differences: [] };
}
