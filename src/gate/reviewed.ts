// What a review leaves behind of each plan, for verify to compare with.
import { createHash } from "node:crypto";
import type { Change, OutputChange, TargetReport } from "../report/report.ts";
import { groupBy } from "../support/collections.ts";

export interface ReviewedTarget {
  readonly name: string;
  /** Of all its changes and outputs. This alone decides whether a plan is the same. */
  readonly digest: string;
  readonly count: number;
  /** The review saw no values, and its digests cover only addresses and actions. */
  readonly valuesMissing?: true;
  /** Addresses with short digests, to name what differs: all `count` of them, or as many as there was room for. */
  readonly entries: readonly Entry[];
  /** The paths left out of the digests, by address or by family. Absent when there was no room. */
  readonly hidden?: readonly (readonly [string, readonly string[]])[];
}

type Entry = readonly [address: string, digest: string];
export type DigestOf = (item: Change | OutputChange) => string | undefined;
export type HiddenPaths = (target: string, address: string, deposed?: string) => readonly string[] | undefined;

/** An instance key, `[3]` or `["a"]`. */
const INSTANCE_KEY = /\[(?:\d+|"(?:[^"\\]|\\.)*")\]/g;

export function reviewedTarget(target: TargetReport, digestOf: DigestOf = ({ digest }) => digest): ReviewedTarget {
  const items = [...target.changes, ...target.outputs];
  const entries = items.map((item): Entry => {
    const identity = "address" in item ? [item.previousAddress, item.importing] : [];
    return [addressOf(item), hash([item.action, identity, target.valuesMissing ? undefined : digestOf(item)])];
  });
  return {
    name: target.name,
    digest: hash(entries.map((entry) => entry.join(" ")).sort()).slice(0, 22),
    count: entries.length,
    ...(target.valuesMissing && { valuesMissing: true }),
    entries: entries.map(([address, digest]) => [address, digest.slice(0, 6)]),
    hidden: hiddenOf(items),
  };
}

/** Looks up the paths that the review left out of a change's digest. Undefined where it could not record them. */
export function hiddenPathsIn(targets: readonly ReviewedTarget[]): HiddenPaths {
  const tables = new Map(targets.map(({ name, hidden }) => [name, hidden && new Map(hidden)]));
  return (target, address, deposed) => {
    const table = tables.get(target);
    const id = withDeposed(address, deposed);
    return table && (table.get(id) ?? table.get(familyOf(id)) ?? []);
  };
}

/** Instances of one resource nearly always hide the same paths, which then take one line however many there are. */
function hiddenOf(items: readonly (Change | OutputChange)[]): [string, readonly string[]][] {
  return [...groupBy(items, (item) => familyOf(addressOf(item)))]
    .flatMap(([family, members]): [string, readonly string[]][] =>
      new Set(members.map(({ hidden = [] }) => JSON.stringify(hidden))).size === 1
        ? [[family, members[0]?.hidden ?? []]]
        : members.map((member) => [addressOf(member), member.hidden ?? []]),
    )
    .filter(([, paths]) => paths.length > 0);
}

function addressOf(item: Change | OutputChange): string {
  return "address" in item ? withDeposed(item.address, item.deposed) : `output.${item.name}`;
}

function withDeposed(address: string, deposed: string | undefined): string {
  return deposed === undefined ? address : `${address} (deposed ${deposed})`;
}

function familyOf(address: string): string {
  return address.replace(INSTANCE_KEY, "[*]");
}

function hash(value: unknown): string {
  return createHash("sha256").update(JSON.stringify(value)).digest("base64url");
}
