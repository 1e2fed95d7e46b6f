// A target's changes as rows: similar instances together, the dangerous first, followers under what they follow.
import {
  type Change,
  type Finding,
  type NewVersion,
  type TargetReport,
  UNKNOWN_TEXT,
  withPlainPositions,
} from "../../report/report.ts";
import { chunk, groupBy } from "../../support/collections.ts";
import { formatCount, naturally } from "../../support/text.ts";
import type { Line, Span } from "../document/document.ts";
import { name, series } from "../document/spans.ts";
import { ACTION_ORDER, isDangerous, placeKey } from "../effects.ts";
import { findFlagged, listUpdated } from "./attribute-order.ts";

export type Drift = TargetReport["drift"][number];

/** One row: a change, or the same change to several instances or resources. */
export interface Entry {
  /** The first of `changes`, which stands for all. */
  change: Change;
  changes: readonly Change[];
  versions: readonly NewVersion[];
  drift?: Drift;
  /** Those about `change`. */
  findings: readonly Finding[];
  /** Set where `changes` are not all instances of one resource. */
  isMerged?: boolean;
}

/** Fewer instances than this read better in full. */
const COLLAPSE_FROM = 4;
/** A dangerous change names every instance, this many keys or ranges to a row. */
export const KEYS_PER_DANGEROUS_ROW = 20;

/** The drift that a change undoes belongs in its row. Drift in attributes that it leaves alone is no reason for it. */
export function splitDrift({
  changes,
  drift,
}: Pick<TargetReport, "changes" | "drift">): Record<"undone" | "leftAlone", Drift[]> {
  const changeAt = new Map(drift.length > 0 ? changes.map((change) => [change.address, change]) : []);
  const [undone, leftAlone]: [Drift[], Drift[]] = [[], []];
  for (const item of drift) {
    const change = changeAt.get(item.address);
    if (!change || !item.attributes?.length) {
      (change ? undone : leftAlone).push(item);
      continue;
    }
    const written = change.attributes.filter(({ after }) => after !== UNKNOWN_TEXT && change.action !== "delete");
    const paths = new Set(written.map(({ path }) => withoutPositions(path)));
    const parts = groupBy(item.attributes, (path) => (paths.has(withoutPositions(path)) ? undone : leftAlone));
    for (const [list, attributes] of parts) list.push({ ...item, attributes });
  }
  return { undone, leftAlone };
}

function withoutPositions(path: string): string {
  return withPlainPositions(path).replace(/\[\d+\]/g, "");
}

export function listEntries(
  target: Pick<TargetReport, "changes" | "newVersions" | "drift">,
  findings: readonly Finding[],
): Entry[] {
  const findingsAt = groupBy(findings, ({ address }) => address);
  const { changes, newVersions } = target;
  const versionsAt = groupBy(newVersions, ({ address }) => address);
  const driftAt = new Map(splitDrift(target).undone.map((item) => [item.address, item]));
  const entry = (alike: readonly Change[]): Entry => {
    const change = alike[0] as Change;
    const versions = change.deposed ? [] : (versionsAt.get(change.address) ?? []);
    return {
      change,
      changes: alike,
      versions,
      drift: driftAt.get(change.address),
      findings: findingsAt.get(change.address) ?? [],
    };
  };
  const entries = [...groupBy(changes, (change) => similarityKey(entry([change]))).values()].flatMap((alike) => {
    if (alike.length < COLLAPSE_FROM) return alike.map((change) => entry([change]));
    if (!alike.some(({ action }) => isDangerous(action))) return [entry(alike)];
    const runs = findRuns(alike, ({ address }) => address);
    return chunk(runs, KEYS_PER_DANGEROUS_ROW).map((row) => entry(row.flat()));
  });
  return [...groupBy(entries.sort(inOrder), (one) => mergeKey(one) ?? one).values()].flatMap((alike) => {
    const [first] = alike;
    if (!first || alike.length === 1) return alike;
    const all = alike.flatMap(({ changes }) => changes);
    return { ...first, changes: all, isMerged: groupByResource(all.map(({ address }) => address)).length > 1 };
  });
}

/** The same for rows that would say the same of different resources. What comes, goes or moves keeps its own row. */
function mergeKey({ change, changes, versions, drift, findings }: Entry): string | undefined {
  const { action, reason, why, origin, uncertain, sameValues, follows, previousAddress, importing } = change;
  if ((action !== "update" && action !== "read") || versions.length > 0 || drift) return undefined;
  if (previousAddress !== undefined || importing) return undefined;
  // A row does not show the old value of what merely becomes unknown.
  const listSaid = (one: Change): unknown[] =>
    action === "read" ? [] : listUpdated(one).map((leaf) => (leaf.after === UNKNOWN_TEXT ? [leaf.path] : leaf));
  const said = listSaid(change);
  if (action === "update" && said.length === 0 && !sameValues) return undefined;
  const describe = (one: Change): string => {
    const certain = one.causes.filter(({ guess }) => !guess);
    return JSON.stringify([listSaid(one), (certain.length > 0 ? certain : one.causes).map(placeKey).sort()]);
  };
  const first = describe(change);
  if (changes.some((one) => describe(one) !== first)) return undefined;
  const flagged = [findings.length > 0, findFlagged(change, findings)];
  return JSON.stringify([action, reason, why, origin, uncertain, sameValues, follows.length > 0, flagged, first]);
}

export function groupByResource(addresses: readonly string[]): string[][] {
  return [...groupBy(addresses, withoutKeys).values()];
}

/** Values may differ between like instances, as their names do. The row then names the attribute alone. */
function similarityKey({ change, versions, drift, findings }: Entry): string {
  const { address, previousAddress, follows, engineActions, action, attributes } = change;
  const { importing, deposed, reason, why, origin, forcedBy } = change;
  return JSON.stringify([
    [address, previousAddress ?? "", ...new Set(follows.map(withoutKeys))].map(withoutKeys),
    [action, engineActions, importing, deposed, reason, why, origin, forcedBy],
    action === "update" && attributes.map(({ path, copy }) => [path, copy]),
    versions.map(({ name, reason, variables }) => [name, reason, variables]),
    [drift?.action, drift?.attributes, change.uncertain, change.sameValues],
    [findings.length > 0, findFlagged(change, findings).map((leaves) => leaves.map(({ path }) => path))],
  ]);
}

/** Each entry that follows no other, with all that follow from it. The group with the most dangerous member is first. */
export function groupByRoot(entries: readonly Entry[]): Map<Entry, Entry[]> {
  const entryAt = new Map(entries.flatMap((entry) => entry.changes.map(({ address }) => [address, entry] as const)));
  const findLeader = (entry: Entry): Entry | undefined =>
    entry.change.follows.map((address) => entryAt.get(address)).find((leader) => leader && leader !== entry);
  const roots = new Map<Entry, Entry>();
  return groupBy(entries, (entry) => {
    // Walk up to an entry whose root is known, one without a leader, or the end of a cycle.
    const visited = new Set([entry]);
    let top = entry;
    for (let next = findLeader(top); next && !roots.has(top) && !visited.has(next); next = findLeader(top)) {
      visited.add(next);
      top = next;
    }
    const root = roots.get(top) ?? top;
    for (const passed of visited) roots.set(passed, root);
    return root;
  });
}

export function publishesVersion({ versions }: Entry): boolean {
  return versions.some(({ reason }) => reason !== "new");
}

function inOrder(a: Entry, b: Entry): number {
  const [x, y] = [a.change, b.change];
  const unflagged = ({ findings }: Entry): number => Number(findings.length === 0);
  return (
    sortRank(a) - sortRank(b) ||
    unflagged(a) - unflagged(b) ||
    naturally(x.module ?? "", y.module ?? "") ||
    naturally(x.address, y.address)
  );
}

/** What publishes a version comes just before what is created. */
function sortRank(entry: Entry): number {
  const own = ACTION_ORDER.indexOf(entry.change.action);
  return publishesVersion(entry) ? Math.min(own, ACTION_ORDER.indexOf("create") - 0.5) : own;
}

const INSTANCE_KEY = /\[(?:\d+|"[^"\\]*(?:\\.[^"\\]*)*")\]/g;

/** The address with `[*]` for each instance key, also those of its modules. */
export function withoutKeys(address: string): string {
  return address.replace(INSTANCE_KEY, "[*]");
}

/** Names addresses that differ only in their keys, with at most `most` keys or ranges: `web[3]` to `[12]`. */
export function nameInstances(addresses: readonly string[], most: number): Span[] {
  const [first = ""] = addresses;
  if (addresses.length === 1) return [name(first)];
  const keys = addresses.map((address) => address.match(INSTANCE_KEY) ?? []);
  const varies = (keys[0] ?? []).map((key, position) => keys.some((others) => others[position] !== key));
  const varyingKeys = keys.map((own) => own.filter((_, position) => varies[position]).join(""));
  const runs = findRuns(varyingKeys, (key) => key);
  const total = ` (${formatCount(addresses.length)}\u00a0instances)`;
  const list =
    runs.length > most + 1
      ? [...runs.slice(0, most).flatMap((run) => [...nameRun(run), ", "]), "…"]
      : series(runs, most, nameRun);
  // Where only the last key varies, the first address stands in full in place of its key.
  if (varies.indexOf(true) === varies.length - 1 && first.endsWith("]")) return [name(first), ...list.slice(1), total];
  let position = 0;
  const pattern = first.replace(INSTANCE_KEY, (key) => (varies[position++] ? "[*]" : key));
  return [name(pattern), " for ", ...list, total];
}

/** Splits `items` into stretches whose keys count up by one. */
function findRuns<Item>(items: readonly Item[], getKey: (item: Item) => string): Item[][] {
  const runs: Item[][] = [];
  for (const [index, item] of items.entries()) {
    if (index > 0 && isNext(getKey(items[index - 1] as Item), getKey(item))) runs.at(-1)?.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** Whether `next` is `previous` with its last key, a number, one higher. */
function isNext(previous: string, next: string): boolean {
  const raised = previous.replace(/\[(\d+)\](?=[^[\]"]*$)/, (_, index) => `[${Number(index) + 1}]`);
  return raised !== previous && raised === next;
}

function nameRun([first = "", ...rest]: readonly string[]): Line {
  return rest.length === 0 ? [name(first)] : [name(first), " to ", name(rest.at(-1) ?? "")];
}
