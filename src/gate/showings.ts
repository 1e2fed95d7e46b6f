// When the comment showed which findings, and so what a label accepts.
import { createHash } from "node:crypto";
import type { Finding } from "../report/report.ts";
import { groupBy } from "../support/collections.ts";
import type { LabelEvent } from "./label.ts";
import { type Acceptances, blocks, canBeAccepted, type FailOn } from "./verdict.ts";

/** Findings that the comment showed over one stretch of time. */
export interface Showing {
  readonly keys: readonly string[];
  /** Absent until GitHub has said when the comment was written. */
  readonly from?: number;
  /** Absent while they are still shown. */
  readonly until?: number;
}

/** More findings of one rule than this are remembered under one key, which stands for exactly that set. */
const MOST_SINGLE_KEYS = 300;

/** The findings that need an acceptance, whether or not they have one. */
export function needingAcceptance(findings: readonly Finding[], failOn: FailOn): Finding[] {
  return findings.filter((finding) => canBeAccepted(finding) && blocks({ ...finding, accepted: undefined }, failOn));
}

/** The keys under which to remember those of `findings` that a comment shows. */
export function keysToRemember(findings: readonly Finding[], shown: ReadonlySet<string>): string[] {
  return keysByRule(findings).flatMap((keys) =>
    keys.length > MOST_SINGLE_KEYS && keys.every((key) => shown.has(key))
      ? [keyOfSet(keys)]
      : keys.filter((key) => shown.has(key)),
  );
}

export function findAcceptances(
  findings: readonly Finding[],
  showings: readonly Showing[],
  grants: readonly LabelEvent[],
): Acceptances {
  const covered = new Map<string, LabelEvent>();
  // The earliest grant comes last, so that a finding keeps the name of the person who first accepted it.
  for (const grant of grants.toReversed()) {
    for (const showing of showings.filter((candidate) => covers(candidate, grant))) {
      for (const key of showing.keys) covered.set(key, grant);
    }
  }
  const acceptances = new Map<string, LabelEvent>();
  for (const keys of keysByRule(findings)) {
    const ofSet = covered.get(keyOfSet(keys));
    for (const key of keys) {
      const grant = covered.get(key) ?? ofSet;
      if (grant) acceptances.set(key, grant);
    }
  }
  return acceptances;
}

export function keysOnShow(showings: readonly Showing[]): string[] {
  return showings.flatMap(({ keys, until }) => (until === undefined ? keys : []));
}

/** The history once the comment shows just `keys`. A finding that goes is kept only if a label came while it showed. */
export function showInstead(
  showings: readonly Showing[],
  keys: readonly string[],
  puts: readonly LabelEvent[],
): Showing[] {
  const now = new Set(keys);
  const before = new Set(keysOnShow(showings));
  const current: Showing[] = [{ keys: [...now].filter((key) => !before.has(key)) }];
  const past: Showing[] = [];
  for (const showing of showings) {
    const stays = (key: string): boolean => showing.until === undefined && now.has(key);
    current.push({ keys: showing.keys.filter(stays), from: showing.from });
    const until = puts.findLast((put) => covers(showing, put))?.at;
    if (until !== undefined) past.push({ keys: showing.keys.filter((key) => !stays(key)), from: showing.from, until });
  }
  return [...current, ...past].filter((showing) => showing.keys.length > 0);
}

/** Within one second the order is unknown, so a label of the same second as the comment covers nothing. */
function covers({ from = Infinity, until = Infinity }: Showing, { at }: LabelEvent): boolean {
  return from < at && at <= until;
}

function keysByRule(findings: readonly Finding[]): string[][] {
  return [...groupBy(findings, ({ rule }) => rule).values()].map((group) => group.map(({ key }) => key));
}

function keyOfSet(keys: readonly string[]): string {
  return createHash("sha256").update(keys.toSorted().join()).digest("base64url");
}
