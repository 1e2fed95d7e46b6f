// What `verify` compares: a change's action and changed values, without those that are hidden or ignored.
import { createHash } from "node:crypto";
import { embeddedJson } from "../../plan/json.ts";
import { diffLeaves } from "../../plan/leaves.ts";
import { childPath, formatPath, TOP } from "../../plan/path.ts";
import type { Leaf, PlannedChange, PlannedOutput } from "../../plan/plan.ts";
import { COPIED_ATTRIBUTES } from "../../providers/index.ts";
import { matchesParts } from "../../support/text.ts";
import { parseAddress } from "../../terraform/address.ts";
import { childAt, fingerprint, isList, isMap, type Path, UNKNOWN, type Value } from "../../terraform/value.ts";
import type { Side } from "../mask.ts";

export interface LeftOut {
  /** A change's `hidden`, from this run or from the review that it is compared with. */
  readonly hidden: readonly string[];
  /** `verify-ignore`: patterns of `ADDRESS.PATH`, in which `*` stands for any text. */
  readonly ignore: readonly string[];
}

const TIMESTAMP = /^\d{4}-\d\d-\d\d[T ]\d\d:\d\d/;

export function changeDigest(change: PlannedChange | PlannedOutput, { hidden, ignore }: LeftOut): string {
  const address = "address" in change ? change.address.text : `output.${change.name}`;
  const patterns = ignore.map((pattern) => pattern.split("*"));
  const isIgnored = (path: string): boolean =>
    patterns.length > 0 &&
    listAliases(path).some((alias) => patterns.some((parts) => matchesParts(parts, joined(address, alias))));
  const comparable = (side: Side): Value => {
    const paths = new Set(hidden.map((path) => (path.startsWith(`${side}:`) ? path.slice(side.length + 1) : path)));
    const isLeftOut = (path: Path): boolean => paths.has(formatPath(path)) || isIgnored(formatPath(path));
    return without(change[side], TOP, paths.size + patterns.length > 0 ? isLeftOut : undefined) ?? null;
  };
  const before = comparable("before");
  const lines = change.action === "forget" ? [] : diffLeaves(before, comparable("after")).map(formatLeaf).sort();
  // An import or a forget changes no attribute, so the object's id is what tells two apart.
  if (change.action === "forget" || ("importing" in change && change.importing))
    lines.push(fingerprint(childAt(before, "id") ?? null));
  return createHash("sha256")
    .update(JSON.stringify(identifyAction(change)))
    .update(lines.join("\n"))
    .digest("hex")
    .slice(0, 32);
}

function identifyAction(change: PlannedChange | PlannedOutput): unknown[] {
  if (!("address" in change)) return [change.action];
  // Without the keys, which may be secrets.
  const from = change.previousAddress === undefined ? undefined : parseAddress(change.previousAddress);
  return [change.action, change.engineActions, change.importing, from?.modules.map(({ name }) => name), from?.resource];
}

/** With JSON text unfolded, so that its layout and the order of its keys do not count. */
function without(value: Value, path: Path, isLeftOut: ((path: Path) => boolean) | undefined): Value | undefined {
  if (isLeftOut?.(path)) return undefined;
  const within = (child: Value, step: string | number, test = isLeftOut): Value | undefined =>
    without(child, childPath(path, step), test);
  const whole = embeddedJson(value) ?? value;
  if (isMap(whole)) {
    const entries = Object.entries(whole).map(([key, child]) => [key, within(child, key)]);
    return Object.fromEntries(entries.filter(([, child]) => child !== undefined));
  }
  if (!isList(whole)) return whole;
  let lacksParts = false;
  const noting =
    isLeftOut &&
    ((inner: Path): boolean => {
      const isOut = isLeftOut(inner);
      lacksParts ||= isOut;
      return isOut;
    });
  const items = whole.map((item, at): Value => within(item, at, noting) ?? null);
  // The engine orders a set of objects by all their values, so what we leave out must not decide the order.
  return lacksParts && whole === value && items.every(isMap) ? sortedByValue(items) : items;
}

function sortedByValue(items: readonly Value[]): Value[] {
  const printed = items.map((item) => [fingerprint(item), item] as const);
  return printed.sort(([a], [b]) => (a < b ? -1 : Number(a > b))).map(([, item]): Value => item);
}

function formatLeaf({ path, before, after }: Leaf): string {
  // Timestamps of a deleted object are left out: some, like a database's last restorable time, change constantly.
  const isClock = (after === undefined || after === UNKNOWN) && typeof before === "string" && TIMESTAMP.test(before);
  const print = (value: Value | undefined): string => (value === undefined ? "" : fingerprint(value));
  return `${formatPath(path)}\t${print(isClock ? UNKNOWN : before)}\t${print(after)}`;
}

/** Ignoring a tag also ignores its copy in `tags_all`. */
function listAliases(path: string): string[] {
  const [first = ""] = path.split(/[.[]/, 1);
  const source = COPIED_ATTRIBUTES.get(first)?.argument;
  return source ? [path, source + path.slice(first.length)] : [path];
}

function joined(address: string, path: string): string {
  return path === "" || path.startsWith("[") ? address + path : `${address}.${path}`;
}
