// A target's changes in reading order: like instances together, the dangerous first, followers under their root.
import type { Change, NewVersion, TargetReport } from "../../report/report.ts";
import { groupBy } from "../../support/collections.ts";
import { naturally } from "../../support/natural-order.ts";
import { ACTION_ORDER, isDangerous } from "../effects.ts";
import { inNameableGroups, withoutKeys } from "./instances.ts";
import type { Drift } from "./why.ts";

/** One row: a change, or the same change to several instances. */
export interface Entry {
  /** The first of `changes`, which stands for all. */
  change: Change;
  changes: readonly Change[];
  versions: readonly NewVersion[];
  drift?: Drift;
}

export interface Family {
  root: Entry;
  followers: Entry[];
}

/** Fewer instances than this read better in full. */
const COLLAPSE_FROM = 4;
/** A dangerous change names every instance, this many keys or ranges to a row. */
export const KEYS_PER_DANGEROUS_ROW = 20;

export function entriesOf({ changes, newVersions, drift }: TargetReport): Entry[] {
  const versionsAt = groupBy(newVersions, ({ address }) => address);
  const driftAt = new Map(drift.map((item) => [item.address, item]));
  const entry = (alike: readonly Change[]): Entry => {
    const change = alike[0] as Change;
    const versions = change.deposed ? [] : (versionsAt.get(change.address) ?? []);
    return { change, changes: alike, versions, drift: driftAt.get(change.address) };
  };
  const entries = [...groupBy(changes, (change) => likeness(entry([change]))).values()].flatMap((alike) => {
    if (alike.length < COLLAPSE_FROM) return alike.map((change) => entry([change]));
    const dangerous = alike.some(({ action }) => isDangerous(action));
    return dangerous ? inNameableGroups(alike, KEYS_PER_DANGEROUS_ROW).map(entry) : [entry(alike)];
  });
  return entries.sort(inOrder);
}

/** Values may differ between like instances, as their names do. The row then names the attribute alone. */
function likeness({ change, versions, drift }: Entry): string {
  const { address, previousAddress, follows, engineActions, action, attributes } = change;
  return JSON.stringify([
    [address, previousAddress ?? "", ...new Set(follows.map(withoutKeys))].map(withoutKeys),
    [
      action,
      engineActions,
      change.importing,
      change.deposed,
      change.reason,
      change.why,
      change.origin,
      change.forcedBy,
    ],
    action === "update" && attributes.map(({ path }) => path),
    versions.map(({ name, reason, variables }) => [name, reason, variables]),
    [drift?.action, drift?.attributes],
  ]);
}

export function familiesOf(entries: readonly Entry[]): Family[] {
  // Groups come in the order of their first member, which is their most dangerous one.
  return [...groupBy(entries, rootFinder(entries))].map(([root, members]) => ({
    root,
    followers: members.filter((member) => member !== root),
  }));
}

function rootFinder(entries: readonly Entry[]): (entry: Entry) => Entry {
  const entryAt = new Map(entries.flatMap((entry) => entry.changes.map(({ address }) => [address, entry] as const)));
  const leaderOf = (entry: Entry): Entry | undefined =>
    entry.change.follows.map((address) => entryAt.get(address)).find((leader) => leader && leader !== entry);
  const roots = new Map<Entry, Entry>();
  return (entry) => {
    const trail = new Set<Entry>();
    let top = entry;
    for (
      let next: Entry | undefined = entry;
      next && !trail.has(next);
      next = roots.has(next) ? undefined : leaderOf(next)
    ) {
      trail.add(next);
      top = next;
    }
    const root = roots.get(top) ?? top;
    for (const passed of trail) roots.set(passed, root);
    return root;
  };
}

export function publishes({ versions }: Entry): boolean {
  return versions.some(({ reason }) => reason !== "new");
}

function inOrder(a: Entry, b: Entry): number {
  return (
    position(a) - position(b) ||
    naturally(a.change.module ?? "", b.change.module ?? "") ||
    naturally(a.change.address, b.change.address)
  );
}

/** What publishes a version comes just before what is created. */
function position(entry: Entry): number {
  const own = ACTION_ORDER.indexOf(entry.change.action);
  return publishes(entry) ? Math.min(own, ACTION_ORDER.indexOf("create") - 0.5) : own;
}
