import { blocks, type FailOn } from "../gate/verdict.ts";
import type { Report } from "../report/report.ts";
import { counted } from "../support/text.ts";
import { countPhrases, countsOf, unknownTargets } from "./counts.ts";

const STATUS_LENGTH = 140;

/** The verdict, then what a reviewer must not miss even when the check passes. */
export function headline(report: Report, failOn: FailOn): { icon: string; text: string } {
  const counts = countsOf(report.targets);
  const dangers = [
    ...gaps(report),
    ...countPhrases({ unknown: counts.unknown, delete: counts.delete, replace: counts.replace }),
  ];
  const open = report.findings.some(({ level, accepted }) => level !== "notice" && !accepted);
  const icon = report.conclusion === "fail" ? "⛔" : open || dangers.length > 0 ? "⚠️" : "✅";
  const facts = dangers.length > 0 ? dangers : [calm(report)].filter((fact) => fact !== "");
  return { icon, text: [verdict(report, failOn), ...facts].join(" · ") };
}

export function statusDescription(report: Report, failOn: FailOn): string {
  const counts = [...gaps(report), ...countPhrases(countsOf(report.targets))];
  const facts = counts.length > 0 ? counts : [calm(report)].filter((fact) => fact !== "");
  const opening = verdict(report, failOn).replace(/^./, (first) => first.toUpperCase());
  for (let count = facts.length; count > 0; count--) {
    const text = `${opening}: ${facts.slice(0, count).join(", ")}${count < facts.length ? ", …" : ""}`;
    if (text.length <= STATUS_LENGTH) return text;
  }
  return opening;
}

function verdict({ conclusion, findings }: Report, failOn: FailOn): string {
  if (conclusion === "fail") {
    const blocking = findings.filter((finding) => blocks(finding, failOn)).length;
    return blocking > 0 ? `blocked by ${counted(blocking, "finding")}` : "blocked";
  }
  const open = findings.filter(({ accepted }) => !accepted);
  const remarks = (
    [
      [open.filter(({ level }) => level === "error").length, "error"],
      [open.filter(({ level }) => level === "warning").length, "warning"],
      [findings.length - open.length, "accepted finding"],
    ] as const
  ).flatMap(([count, noun]) => (count > 0 ? [counted(count, noun)] : []));
  return remarks.length > 0 ? `passed with ${remarks.join(", ")}` : "passed";
}

function gaps(report: Report): string[] {
  const { failed, notPlanned, partial } = unknownTargets(report);
  return [
    ...(failed.length > 0 ? [`${counted(failed.length, "plan")} failed`] : []),
    ...(notPlanned.length > 0 ? [`${counted(notPlanned.length, "target")} not planned`] : []),
    ...(partial.length > 0 ? [`${counted(partial.length, "plan")} incomplete`] : []),
  ];
}

/** For a review whose targets were all planned in full, and that destroys nothing. */
function calm({ targets, findings, conclusion }: Report): string {
  if (conclusion === "fail") return "";
  if (targets.length === 0) return findings.length === 0 ? "no target is affected" : "";
  return targets.every(({ status }) => status === "no-changes") ? "no changes" : "nothing is destroyed";
}
