// What is new, altered and gone since the review of an earlier commit.
// It compares the digests that verify does, which cover only what a comment shows.
import type { Report } from "../report/report.ts";
import type { EarlierReview, ReviewedTarget, ReviewRecord } from "./record.ts";

type EarlierTarget = EarlierReview["targets"][number];

export interface Since extends Record<"added" | "altered" | "gone", { target: string; address: string }[]> {
  /** The commit of the earlier review. */
  readonly head: string;
  /** The targets that may differ in more than is listed. */
  readonly uncompared: string[];
  /** How many changes the earlier review had. */
  readonly earlierCount: number;
}

/** The last finished review of a commit other than `head`. */
export function findEarlierReview(record: ReviewRecord | undefined, head: string): EarlierReview | undefined {
  if (!record || record.head === head || record.outcome === "unfinished") {
    return record?.earlier?.head === head ? undefined : record?.earlier;
  }
  const targets = record.targets.map(({ name, digest, count, digestVersion, valuesMissing, entries }) => {
    return { name, digest, count, digestVersion, valuesMissing, entries };
  });
  return { head: record.head, targets };
}

/** Blanks each digest that this review does not have too. It may cover a value that has been hidden since. */
export function blankOldDigests(earlier: EarlierReview, report: Report, now: readonly ReviewedTarget[]): EarlierReview {
  const unplanned = findUnplanned(report);
  const current = new Map(now.map((target) => [target.name, target]));
  const targets = earlier.targets.map((old): EarlierTarget => {
    const { digest, entries } = current.get(old.name) ?? {};
    if (digest === old.digest || unplanned.has(old.name)) return old;
    const digests = new Map(entries);
    return {
      ...old,
      digest: "",
      entries: old.entries.map(([address, own]) => [address, digests.get(address) === own ? own : ""]),
    };
  });
  return { ...earlier, targets };
}

export function compareWithEarlier(earlier: EarlierReview, report: Report, now: readonly ReviewedTarget[]): Since {
  const earlierCount = earlier.targets.reduce((sum, { count }) => sum + count, 0);
  const since: Since = { head: earlier.head, added: [], altered: [], gone: [], uncompared: [], earlierCount };
  const unplanned = findUnplanned(report);
  const before = new Map(earlier.targets.map((target) => [target.name, target]));
  const after = new Map(now.map((target) => [target.name, target]));
  for (const target of new Set([...after.keys(), ...before.keys(), ...unplanned])) {
    const [old, fresh] = [before.get(target), after.get(target)];
    if (unplanned.has(target)) since.uncompared.push(target);
    if (unplanned.has(target) || old?.digest === fresh?.digest) continue;
    const [oldDigests, digests] = [new Map(old?.entries), new Map(fresh?.entries)];
    // A record that was short of room lacks some addresses, and one of another release has other digests.
    const isWhole = (old?.entries.length ?? 0) === (old?.count ?? 0);
    const isComparable = old?.digestVersion === fresh?.digestVersion && old?.valuesMissing === fresh?.valuesMissing;
    for (const [address, digest] of digests) {
      if (!oldDigests.has(address)) {
        if (isWhole) since.added.push({ target, address });
      } else if (isComparable && oldDigests.get(address) !== digest) since.altered.push({ target, address });
    }
    for (const address of oldDigests.keys()) if (!digests.has(address)) since.gone.push({ target, address });
    if (!isWhole || (old && fresh && !isComparable)) since.uncompared.push(target);
  }
  return since;
}

/** What these lack is unknown, and not gone. */
function findUnplanned({ targets }: Report): Set<string> {
  return new Set(
    targets.filter(({ status }) => status === "failed" || status === "not-planned").map(({ name }) => name),
  );
}
