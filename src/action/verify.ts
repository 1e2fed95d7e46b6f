// The mode that guards an apply: the plan about to be applied must be the one that was reviewed.

import { compareWithReview } from "../gate/differences.ts";
import { hiddenPathsIn, type ReviewedTarget } from "../gate/reviewed.ts";
import { needingAcceptance } from "../gate/showings.ts";
import { decide } from "../gate/verdict.ts";
import type { Finding, Report } from "../report/report.ts";
import { ACCEPT_LABEL } from "../report/rules.ts";
import type { ReviewOptions } from "../review/options.ts";
import { readForVerify } from "../review/review.ts";
import { UserError } from "../support/errors.ts";
import { listed } from "../support/text.ts";
import { acceptedFindings, resetLabel } from "./accepting.ts";
import { unlessCancelled } from "./cancel.ts";
import type { Job } from "./job.ts";
import { log } from "./log.ts";
import { passingReview, pullRequestToVerify, requireAcceptanceStands } from "./passing-review.ts";
import { annotate, conclude, summarise } from "./results.ts";
import { commentOnDifferences } from "./verify-comment.ts";

type Reading = Awaited<ReturnType<typeof readForVerify>>;

export async function verify(job: Job, options: ReviewOptions, names: string[]): Promise<void> {
  const number = await pullRequestToVerify(job);
  const { targets } = (await passingReview(job, number)).body.record;
  const reading = await unlessCancelled(job.cancel, readForVerify(options, names, hiddenPathsIn(targets)));
  requireEveryPlan(reading.report, names.length > 0 ? names : targets.map(({ name }) => name));

  // Reading a saved plan takes a while, and other jobs of the same apply may have written the comment meanwhile.
  const thread = await passingReview(job, number);
  // A difference stops an apply whatever `fail-on` says.
  const policy = { failOn: "error", acceptBy: reading.acceptBy } as const;
  requireAcceptanceStands(thread, policy.acceptBy);

  const findings = [...reading.report.findings, ...compare(reading, thread.body.record.targets)];
  const acceptances = acceptedFindings([thread], needingAcceptance(findings, policy.failOn), policy.acceptBy);
  const report = decide({ ...reading.report, findings }, acceptances, policy.failOn);

  const commented = await commentOnDifferences(job, thread, report, policy);
  if (commented && findings.some(({ rule, key }) => rule === "plan-differs" && !acceptances.has(key))) {
    await resetLabel(job, thread, report, policy);
    log.line(
      `To apply this plan all the same, add the label ${ACCEPT_LABEL} to pull request #${number} and re-run this job.`,
    );
  }
  await summarise(job, report, policy, commented);
  annotate(report);
  conclude(report, policy.failOn);
}

/** What has no plan here cannot be compared, and no label can make up for that. */
function requireEveryPlan({ targets }: Report, due: readonly string[]): void {
  const statuses = new Map(targets.map(({ name, status }) => [name, status]));
  const missing = [...new Set([...due, ...statuses.keys()])].filter(
    (name) => (statuses.get(name) ?? "not-planned") === "not-planned",
  );
  if (missing.length > 0) {
    throw new UserError(
      `plan-file holds no plan for ${listed(missing)}. Give one as NAME=PATH, or, if this job applies only ` +
        "some of the reviewed targets, name them in the input target.",
    );
  }
}

function compare({ report, comparable }: Reading, reviewedTargets: readonly ReviewedTarget[]): Finding[] {
  const reviewed = new Map(reviewedTargets.map((target) => [target.name, target]));
  return report.targets
    .filter(({ status }) => status !== "failed")
    .flatMap((target) => {
      const digests = comparable.get(target.name);
      const difference = compareWithReview(target, reviewed.get(target.name), (item) => digests?.get(item));
      if (difference) log.group(`${target.name}: the plan differs from the review`, difference.lines);
      else log.line(`${target.name}: the plan is the one that was reviewed`);
      return difference?.finding ?? [];
    });
}
