// What the label accepts: the findings that the comment showed when it was added, if by somebody who may accept.
import { createHash } from "node:crypto";
import type { AcceptBy } from "../report/finding.ts";
import type { Finding } from "../report/report.ts";
import { groupBy } from "../support/collections.ts";
import type { LabelEvent, PullRequest } from "./forge.ts";
import type { ShownInterval } from "./record.ts";
import type { Acceptances } from "./verdict.ts";

export interface LabelHistory extends Pick<PullRequest, "labeled" | "author" | "mergedAt"> {
  readonly labelEvents: readonly LabelEvent[];
}

/** More findings of one rule than this are recorded under one key, which stands for exactly that set. */
const MOST_SINGLE_KEYS = 300;

export function mayAccept({ by, person }: LabelEvent, author: string, acceptBy: AcceptBy): boolean {
  const is = (login: string): boolean => login.toLowerCase() === by.toLowerCase();
  if (!person) return false;
  if (acceptBy === "anyone") return true;
  return acceptBy === "others" ? !is(author) : acceptBy.some(is);
}

/** The additions of the label that count, oldest first. None does unless the latest is by somebody who may accept. */
export function findGrants(history: LabelHistory, acceptBy: AcceptBy): LabelEvent[] {
  const additions = listAdditions(history);
  const grants = additions.filter((addition) => mayAccept(addition, history.author, acceptBy));
  return isLabelInForce(history) && grants.at(-1) === additions.at(-1) ? grants : [];
}

export function findAcceptances(
  findings: readonly Finding[],
  intervals: readonly ShownInterval[],
  grants: readonly LabelEvent[],
): Acceptances {
  const covered = new Map<string, LabelEvent>();
  // The earliest grant comes last, so that a finding keeps the name of the person who first accepted it.
  for (const grant of grants.toReversed()) {
    for (const key of intervals.flatMap((shown) => (isDuring(grant, shown) ? shown.keys : []))) covered.set(key, grant);
  }
  const acceptances = new Map<string, LabelEvent>();
  for (const keys of groupKeysByRule(findings)) {
    const grantForSet = covered.get(hashKeys(keys));
    for (const key of keys) {
      const grant = covered.get(key) ?? grantForSet;
      if (grant) acceptances.set(key, grant);
    }
  }
  return acceptances;
}

/** The keys under which to record those of `findings` that a comment shows. */
export function selectKeysToRecord(findings: readonly Finding[], shown: ReadonlySet<string>): string[] {
  return groupKeysByRule(findings).flatMap((keys) =>
    keys.length > MOST_SINGLE_KEYS && keys.every((key) => shown.has(key))
      ? [hashKeys(keys)]
      : keys.filter((key) => shown.has(key)),
  );
}

export function listShownKeys(intervals: readonly ShownInterval[]): string[] {
  return intervals.flatMap(({ keys, until }) => (until === undefined ? keys : []));
}

/** The intervals once the comment shows just `keys`. Another key is kept only if the label was added while it showed. */
export function updateIntervals(
  intervals: readonly ShownInterval[],
  keys: readonly string[],
  history: LabelHistory,
): ShownInterval[] {
  const additions = listAdditions(history);
  const now = new Set(keys);
  const before = new Set(listShownKeys(intervals));
  const current: ShownInterval[] = [{ keys: [...now].filter((key) => !before.has(key)) }];
  const past: ShownInterval[] = [];
  for (const shown of intervals) {
    const stays = (key: string): boolean => shown.until === undefined && now.has(key);
    current.push({ keys: shown.keys.filter(stays), from: shown.from });
    const until = additions.findLast((addition) => isDuring(addition, shown))?.at;
    if (until !== undefined) past.push({ keys: shown.keys.filter((key) => !stays(key)), from: shown.from, until });
  }
  return [...current, ...past].filter((shown) => shown.keys.length > 0);
}

/** Each time that the label was added since anybody but us last removed it. */
function listAdditions({ labelEvents }: LabelHistory): LabelEvent[] {
  const withdrawal = labelEvents.findLastIndex(({ kind }) => kind === "unlabeled");
  return labelEvents.slice(withdrawal + 1).filter(({ kind }) => kind === "labeled");
}

function isLabelInForce({ labeled, labelEvents, mergedAt }: LabelHistory): boolean {
  const last = labelEvents.at(-1);
  if (last?.kind === "labeled") return labeled;
  // After the merge we remove the label only to ask about a plan that differs. What was merged stays accepted.
  return last?.kind === "reset" && mergedAt !== undefined && last.at >= mergedAt;
}

/** Within one second the order is unknown, so a label of the same second as the comment accepts nothing. */
function isDuring({ at }: LabelEvent, { from = Infinity, until = Infinity }: ShownInterval): boolean {
  return from < at && at <= until;
}

function groupKeysByRule(findings: readonly Finding[]): string[][] {
  return [...groupBy(findings, ({ rule }) => rule).values()].map((group) => group.map(({ key }) => key));
}

function hashKeys(keys: readonly string[]): string {
  return createHash("sha256").update(keys.toSorted().join()).digest("base64url");
}
