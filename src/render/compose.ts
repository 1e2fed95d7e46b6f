import { blocks, type FailOn } from "../gate/verdict.ts";
import type { Report } from "../report/report.ts";
import type { AcceptBy } from "../report/rules.ts";
import type { Block } from "./document/document.ts";
import { headline } from "./headline.ts";
import { placesIn } from "./places.ts";
import { appendix, notes } from "./sections/appendix.ts";
import { findingBlocks, howToAccept } from "./sections/findings.ts";
import { groupsOf } from "./sections/groups.ts";
import { overview } from "./sections/overview.ts";
import { targetSections } from "./sections/targets.ts";

interface ComposeOptions {
  failOn: FailOn;
  repository?: string;
  /** Absent where the label cannot help. */
  acceptBy?: AcceptBy;
}

/** The whole review: `top` is what decides, and `rest` is what the plans hold. */
export function compose(
  report: Report,
  { failOn, repository, acceptBy }: ComposeOptions,
): Record<"top" | "rest", Block[]> {
  const { icon, text } = headline(report, failOn);
  const groups = groupsOf(report.targets);
  const showPlace = placesIn(report, repository);
  const alone = report.targets.length === 1;
  const named = report.findings.every(({ target }) => target === undefined || target === report.targets[0]?.name);
  const context = { failOn, showPlace, alone: alone && named };
  const blocking = report.findings.filter((finding) => blocks(finding, failOn));
  const others = report.findings.filter((finding) => !blocks(finding, failOn));
  return {
    top: [
      { type: "heading", level: 3, line: [{ icon }, `plansight: ${text}`] },
      ...overview(report, groups),
      ...findingBlocks(blocking, context),
      ...(acceptBy ? howToAccept(blocking, acceptBy) : []),
      ...findingBlocks(others, context),
      ...notes(report),
    ],
    rest: [...targetSections(groups, showPlace, alone), ...appendix(report, showPlace)],
  };
}
