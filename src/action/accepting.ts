// The label's part in a run: what it accepts, and when it comes off.
import { warning } from "@actions/core";
import pLimit from "p-limit";
import { grantsOf, mayAccept } from "../gate/label.ts";
import { findAcceptances } from "../gate/showings.ts";
import { type Acceptances, blocks, canBeAccepted, type FailOn } from "../gate/verdict.ts";
import { removeLabel } from "../github/label.ts";
import { pullsInQueue, pullsOfCommit } from "../github/pulls.ts";
import type { Thread } from "../github/thread.ts";
import type { Finding, Report } from "../report/report.ts";
import { ACCEPT_LABEL, type AcceptBy } from "../report/rules.ts";
import type { Job } from "./job.ts";

/** A merge queue merges at most this many pull requests with one push. */
const MOST_MERGED_AT_ONCE = 100;
const REQUESTS_AT_ONCE = 4;

export interface Policy {
  readonly failOn: FailOn;
  readonly acceptBy: AcceptBy;
}

export function acceptedFindings(
  threads: readonly Thread[],
  findings: readonly Finding[],
  acceptBy: AcceptBy,
): Acceptances {
  return new Map(
    threads.flatMap(({ body, label }) => [
      ...findAcceptances(findings, body?.record.showings ?? [], grantsOf(label, acceptBy)),
    ]),
  );
}

/** The pull requests in a merge group. Ask before planning: the branch of one ahead goes when it is merged. */
export async function queuedPulls(job: Job): Promise<number[]> {
  if (job.event.kind !== "merge-group") return [];
  const failure = job.warn("The merge queue was not read, so nothing counts as accepted", "contents: read");
  return (await pullsInQueue(job.github, job.event.headRef).catch(failure)) ?? [];
}

/** The pull requests whose acceptances hold for a commit that is no pull request's own. */
export async function threadsBehind(job: Job, queued: readonly number[]): Promise<Thread[]> {
  const limit = pLimit(REQUESTS_AT_ONCE);
  const numbers = job.event.kind === "merge-group" ? queued : await mergedPulls(job);
  const threads = await limit.map(numbers, (number) => job.thread(number));
  for (const { number } of threads.filter(({ comment, body }) => comment && !body)) {
    warning(
      `The record in the review of pull request #${number} is damaged or from a newer plansight, so it accepts ` +
        `nothing. For a fresh review, re-run the review job of that pull request, then add ${ACCEPT_LABEL} again.`,
    );
  }
  return threads;
}

async function mergedPulls(job: Job): Promise<number[]> {
  const { event, github } = job;
  const earlier = event.kind === "push" ? event.commits.filter((commit) => commit !== event.head) : [];
  const pulls = await Promise.all([
    job.pullsOfHead(),
    pLimit(REQUESTS_AT_ONCE).map(earlier.slice(-MOST_MERGED_AT_ONCE), (commit) => pullsOfCommit(github, commit)),
  ]);
  return pulls.flat().flatMap(({ mergedAs }) => mergedAs ?? []);
}

/** Takes the label off where it leaves a finding unaccepted, so that one click accepts anew. */
export async function resetLabel(
  job: Job,
  { label, number }: Thread,
  report: Report,
  { failOn, acceptBy }: Policy,
): Promise<void> {
  const put = label.events.at(-1);
  // Without its event the label was put on this very moment, and the run that it starts will judge it.
  if (!label.on || put?.kind !== "put") return;
  if (!report.findings.some((finding) => canBeAccepted(finding) && blocks(finding, failOn))) return;
  warning(
    mayAccept(put, label.author, acceptBy)
      ? `The label ${ACCEPT_LABEL} covers only what the comment showed before it was added. Read it, and add the label again.`
      : `${put.by} added the label ${ACCEPT_LABEL}, but ${put.person ? "accept-by does not allow that" : "a bot cannot accept"}.`,
  );
  const failure = job.warn("The label has to be taken off by hand before it can accept again", "pull-requests: write");
  await removeLabel(job.github, number).catch(failure);
}
