// Puts the reports of a job matrix together. A part that is missing, damaged or outdated is a failed plan.
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { globSync } from "tinyglobby";
import type { Revisions } from "../git/revisions.ts";
import { finding } from "../report/finding.ts";
import { code } from "../report/message.ts";
import { type Finding, type Report, reportSchema, type TargetReport } from "../report/report.ts";
import { LIMITS, refuseIfLarger } from "../support/limits.ts";
import { naturally } from "../support/natural-order.ts";
import { decodeText } from "../support/text.ts";
import type { AffectedTarget } from "../targets/target.ts";
import { emptyTarget } from "./target.ts";
import { standsFor, toReview } from "./work.ts";

interface Merged {
  readonly targets: TargetReport[];
  readonly findings: Finding[];
}

export function mergeParts(folder: string, revisions: Revisions, due: readonly AffectedTarget[]): Merged {
  const targets = new Map<string, TargetReport>();
  const covered = new Set<string>();
  const findings: Finding[][] = [];
  const fail = (message: string, target?: string): void => {
    findings.push([finding("plan-failed", { risk: [message], target, message })]);
  };

  for (const file of globSync("**/*.json", { cwd: folder, dot: true }).sort(naturally)) {
    const part = readPart(join(folder, file));
    if (!part) {
      fail(`The part ${code(file)} is damaged, or is no report of a ${code("mode: plan")} job. Re-run all jobs.`);
    } else if (part.planned !== revisions.planned || part.base !== (revisions.base ?? "")) {
      fail(`The part ${code(file)} is outdated: it planned ${code(part.planned.slice(0, 7))}. Re-run all jobs.`);
    } else {
      for (const target of part.targets) {
        const earlier = targets.get(target.name);
        if (earlier && !isDeepStrictEqual(earlier, target)) fail("Two parts differ about this target.", target.name);
        targets.set(target.name, target);
      }
      for (const name of part.covers ?? []) covered.add(name);
      findings.push(part.findings);
    }
  }

  for (const subject of due) {
    const work = toReview(subject);
    const isReported = targets.has(work.name) || [...targets.keys()].some((name) => standsFor(subject, name));
    if (covered.has(work.name) && isReported) continue;
    targets.set(work.name, emptyTarget(work, "failed"));
    fail("No part reports on this target: its plan job failed, was skipped, or uploaded nothing.", work.name);
  }
  return { targets: [...targets.values()], findings: findings.flat() };
}

/** The targets that a job left unplanned without a finding, as one with `plan: never` does. */
export function unexplained({ targets, findings }: Merged): string[] {
  const explained = new Set(
    findings.flatMap(({ rule, target }) => (["not-planned", "plan-partial"].includes(rule) ? target : [])),
  );
  return targets.filter(({ name, status }) => status === "not-planned" && !explained.has(name)).map(({ name }) => name);
}

function readPart(path: string): Report | undefined {
  try {
    refuseIfLarger(path, statSync(path).size, LIMITS.planBytes);
    const part = reportSchema.parse(JSON.parse(decodeText(path, readFileSync(path))));
    return part.covers && part;
  } catch {
    return undefined;
  }
}
