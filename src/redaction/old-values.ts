// Hides the old value at a place whose new value is secret. It was probably the previous secret, and has no mark.
import { changedPairs } from "../plan/align.ts";
import { embeddedJson } from "../plan/json.ts";
import type { PlannedChange } from "../plan/plan.ts";
import { groupBy } from "../support/collections.ts";
import {
  childAt,
  fingerprint,
  isEmpty,
  isList,
  isMap,
  type Step,
  type Value,
  type ValueMap,
} from "../terraform/value.ts";
import { splitLines } from "./collector.ts";
import { maskChildren, maskUnder, type SensitiveMask } from "./mask.ts";
import type { Span } from "./matcher.ts";
import { findByPattern } from "./patterns.ts";
import type { Scanner } from "./scan.ts";
import { joinSpans } from "./secret-texts.ts";

/** What to hide of `before`, given what is hidden of `after`. */
export function maskOldValue(
  scanner: Scanner,
  before: Value | undefined,
  after: Value | undefined,
  mask: SensitiveMask,
): SensitiveMask {
  if (!mask || before === undefined || isEmpty(before)) return undefined;
  if (typeof mask === "object") {
    const old = embeddedJson(before) ?? before;
    const fresh = embeddedJson(after) ?? after;
    if (isMap(old) && isMap(fresh)) return maskChildren(oldEntries(scanner, old, fresh, mask));
    if (isList(old) && isList(fresh)) return maskChildren(oldElements(scanner, old, fresh, mask));
  }
  if (mask === "part" && typeof before === "string") return maskOldText(scanner, before, after as string);
  scanner.found?.(before, false);
  return "whole";
}

/** The keys of instances that go while others of their resource come under a secret key. */
export function oldInstanceKeys(scanner: Scanner, changes: readonly PlannedChange[]): string[] {
  const keyed = changes.filter(({ address }) =>
    [address, ...address.modules].some(({ key }) => typeof key === "string"),
  );
  const resourceName = ({ address }: PlannedChange): string =>
    [...address.modules.map(({ name }) => name), address.resource].join(".");
  return [...groupBy(keyed, resourceName).values()].flatMap((instances) => {
    const listKeys = (wanted: string): [number, string][] =>
      instances
        .filter(({ action }) => action === wanted)
        .flatMap(({ address }) => [...[...address.modules, address].entries()])
        .flatMap(([depth, { key }]): [number, string][] => (typeof key === "string" ? [[depth, key]] : []));
    const depths = new Set(listKeys("create").flatMap(([depth, key]) => (scanner.find(key).length > 0 ? depth : [])));
    return listKeys("delete").flatMap(([depth, key]) => (depths.has(depth) ? key : []));
  });
}

function oldEntries(
  scanner: Scanner,
  old: ValueMap,
  fresh: ValueMap,
  mask: ReadonlyMap<Step, SensitiveMask>,
): [Step, SensitiveMask][] {
  const hasNewSecretKey = [...mask].some(([key, inner]) => inner === "key" && childAt(old, key) === undefined);
  return Object.entries(old).map(([key, value]) => {
    if (!hasNewSecretKey || Object.hasOwn(fresh, key)) {
      return [key, maskOldValue(scanner, value, childAt(fresh, key), mask.get(key))];
    }
    scanner.found?.(key, true);
    return [key, "key"];
  });
}

function oldElements(
  scanner: Scanner,
  old: readonly Value[],
  fresh: readonly Value[],
  mask: SensitiveMask,
): [Step, SensitiveMask][] {
  const pairs = changedPairs(old, fresh);
  const successors = new Map(pairs.map(({ before, after }) => [before, after]));
  const positions = new Map(fresh.map((element, at) => [fingerprint(element), at]));
  const hidden = pairs.filter(({ after }) => after !== undefined && maskUnder(mask, after));
  // A set is sorted by value, so a new secret may land anywhere in it, far from the one that it replaces.
  const stray = hidden.find(({ before, after }) => before === undefined || !isMap(fresh[after as number]))?.after;
  return old.map((element, at) => {
    const own = successors.has(at) ? successors.get(at) : positions.get(fingerprint(element));
    const isAccountedFor = own !== undefined && (isMap(element) || maskUnder(mask, own) || !successors.has(at));
    const next = isAccountedFor ? own : stray;
    return [at, next === undefined ? undefined : maskOldValue(scanner, element, fresh[next], maskUnder(mask, next))];
  });
}

function maskOldText(scanner: Scanner, before: string, after: string): SensitiveMask {
  const findSpans = (text: string): Span[] => joinSpans(findByPattern(text).concat(scanner.find(text)));
  const joinSecrets = (text: string): string =>
    findSpans(text)
      .map(({ start, end }) => text.slice(start, end))
      .sort()
      .join();
  // Around the same secrets, the edit is elsewhere in the text, and the reviewer should see it.
  if (joinSecrets(before) === joinSecrets(after)) return undefined;

  const spans = findSpans(after);
  const [prefix, suffix] = [after.slice(0, spans[0]?.start), after.slice(spans.at(-1)?.end)];
  const kept = new Set(splitLines(after));
  const replaced =
    before.startsWith(prefix) && before.endsWith(suffix) && before.slice(prefix.length, before.length - suffix.length);
  for (const text of [...splitLines(before), ...splitLines(replaced || "")])
    if (!kept.has(text)) scanner.found?.(text, kept.size > 1);
  return "whole";
}
