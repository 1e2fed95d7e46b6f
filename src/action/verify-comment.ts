// What verify adds to the pull request's comment. The review's own text and record stay as they are.

import { putsOf } from "../gate/label.ts";
import { keysOnShow, showInstead } from "../gate/showings.ts";
import { decide } from "../gate/verdict.ts";
import { VERIFY_TEXT_BYTES } from "../github/comment-body.ts";
import { renderComment } from "../render/markdown.ts";
import type { Finding, Report } from "../report/report.ts";
import { acceptedFindings, type Policy } from "./accepting.ts";
import type { Job } from "./job.ts";
import type { ReviewedThread } from "./passing-review.ts";
import { publish } from "./review-comment.ts";

/** Any more are shown, and can be accepted, by the next run. */
const MOST_DIFFERENCES = 30;

/** Replaces what the comment says of the targets in `report`. Returns whether it now shows their differences. */
export async function commentOnDifferences(
  job: Job,
  thread: ReviewedThread,
  report: Report,
  policy: Policy,
): Promise<boolean> {
  const { review, record } = thread.body;
  const compared = new Set(report.targets.filter(({ status }) => status !== "failed").map(({ name }) => name));
  const ours = report.findings.filter(({ rule }) => rule === "plan-differs");
  const others = record.differences.filter(({ target }) => !compared.has(target));
  if (!job.outlet.comments || (ours.length === 0 && others.length === record.differences.length)) return false;

  const all = [...ours, ...others.map((other): Finding => ({ rule: "plan-differs", level: "error", ...other }))];
  const acceptances = acceptedFindings([thread], all, policy.acceptBy);
  const findings = all
    .sort((a, b) => Number(acceptances.has(a.key)) - Number(acceptances.has(b.key)))
    .slice(0, MOST_DIFFERENCES);
  const section = decide({ ...report, targets: [], findings }, acceptances, policy.failOn);
  const options = { ...policy, maxBytes: VERIFY_TEXT_BYTES, links: job.links, acceptable: true };
  const { markdown, shown } = renderComment(section, options);

  const differences = findings
    .filter(({ key }) => shown.has(key))
    .map(({ key, target = "", message }) => ({ key, target, message }));
  const earlier = new Set(record.differences.map(({ key }) => key));
  const keys = [
    ...keysOnShow(record.showings).filter((key) => !earlier.has(key)),
    ...differences.map(({ key }) => key),
  ];
  const showings = showInstead(record.showings, keys, putsOf(thread.label));
  const verify = findings.length > 0 ? markdown : undefined;
  return publish(job, thread, { verify, review, record: { ...record, showings, differences } });
}
