import { createHash } from "node:crypto";
import type { TargetReport } from "../../report/report.ts";
import { groupBy } from "../../support/collections.ts";
import { naturally } from "../../support/natural-order.ts";
import { type Counts, countsOf } from "../counts.ts";
import type { Span } from "../document/document.ts";
import { names } from "../document/spans.ts";

/** Targets with the same changes, which are shown once. */
export interface Group {
  members: readonly TargetReport[];
  /** The first member, with the causes of all: each may have its own var file. */
  target: TargetReport;
  /** Of one member. */
  counts: Counts;
}

/** The targets that change something, the most dangerous first. */
export function groupsOf(targets: readonly TargetReport[]): Group[] {
  const changing = targets
    .filter(({ status, changes, outputs, deferred }) => status === "changes" || changes[0] || outputs[0] || deferred[0])
    .sort((a, b) => naturally(a.name, b.name));
  return [...groupBy(changing, (target) => changing.length > 1 && signature(target)).values()]
    .map(merged)
    .sort(({ counts: a }, { counts: b }) => b.unknown - a.unknown || b.delete - a.delete || b.replace - a.replace);
}

export function isHarmless({ counts }: Group): boolean {
  return counts.unknown + counts.delete + counts.replace === 0;
}

export function nameGroup({ members }: Group, most: number): Span[] {
  return names(
    members.map(({ name }) => name),
    most,
  );
}

function signature({ changes, outputs, newVersions, deferred, readBy, drift }: TargetReport): string {
  const hash = createHash("sha256").update(JSON.stringify([outputs, newVersions, deferred, readBy, drift]));
  for (const change of changes) hash.update(JSON.stringify({ ...change, causes: undefined, digest: undefined }));
  return hash.digest("base64");
}

function merged(members: TargetReport[]): Group {
  const first = members[0] as TargetReport;
  const changes = first.changes.map((change, index) => ({
    ...change,
    causes: members.flatMap((member) => member.changes[index]?.causes ?? []),
  }));
  return { members, target: { ...first, changes }, counts: countsOf([first]) };
}
