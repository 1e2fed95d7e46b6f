// The last step before the seam: levels, line numbers, order, and one more pass over secrets.
import { withConfiguredLevels } from "../config/policy.ts";
import { mapToHead } from "../git/head-lines.ts";
import { type Finding, FORMAT_VERSION, type Report, type TargetReport } from "../report/report.ts";
import { RULES } from "../report/rules.ts";
import { uniqueBy } from "../support/collections.ts";
import { naturally } from "../support/natural-order.ts";
import type { Run } from "./run.ts";

export function finishReport(run: Run, targets: readonly TargetReport[], found: readonly Finding[]): Report {
  const { base = "", head, planned } = run.revisions;
  const findings = withConfiguredLevels(found, run.config, run.baseConfig);
  const submodules = [...new Set([...run.listing.submodules.head, ...run.listing.submodules.base])].sort();
  const report: Report = {
    formatVersion: FORMAT_VERSION,
    conclusion: "fail",
    base,
    head,
    planned,
    submodules: submodules.length > 0 ? submodules : undefined,
    targets: [...targets],
    findings,
  };
  moveLinesToHead(run, report);
  return inOrder(run.secretStore.scrubReport(report));
}

interface Place {
  file?: string;
  line?: number;
  side?: "head" | "base";
}

function moveLinesToHead({ git, revisions }: Run, { targets, findings }: Report): void {
  if (revisions.head === revisions.planned) return;
  const changes = targets.flatMap((target) => target.changes);
  // Changes share the objects of their causes.
  for (const change of changes) change.causes = change.causes.map((cause) => ({ ...cause }));
  const places: Place[] = [
    ...findings,
    ...targets.flatMap(({ warnings }) => warnings),
    ...changes.flatMap(({ causes }) => causes),
  ];
  const onHead = places.filter(({ line, side }) => line !== undefined && side !== "base");
  const toHead = mapToHead(git, revisions, [...new Set(onHead.flatMap(({ file }) => file ?? []))]);
  for (const place of onHead) if (place.file && place.line) place.line = toHead(place.file, place.line);
}

const LEVELS = ["error", "warning", "notice"];
const RULE_ORDER = Object.keys(RULES);

/** The same order however the work was split over jobs. */
export function inOrder(report: Report): Report {
  const findings = uniqueBy(
    report.findings,
    ({ key, file, line, message }) => `${key} ${file}:${line} ${message}`,
  ).sort(
    (a, b) =>
      LEVELS.indexOf(a.level) - LEVELS.indexOf(b.level) ||
      RULE_ORDER.indexOf(a.rule) - RULE_ORDER.indexOf(b.rule) ||
      naturally(a.target ?? "", b.target ?? ""),
  );
  return { ...report, targets: report.targets.toSorted((a, b) => naturally(a.name, b.name)), findings };
}
