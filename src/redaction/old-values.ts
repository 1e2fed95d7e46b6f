// What stood where a secret now stands was probably the secret before it, and nothing marks it.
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
import { linesOf } from "./collector.ts";
import { coverOfChildren, maskUnder, type SensitiveMask } from "./mask.ts";
import type { Span } from "./matcher.ts";
import { secretsWithin } from "./patterns.ts";
import type { Scanner } from "./scan.ts";
import { joinSpans } from "./secret-texts.ts";

/** What to hide of `before`, given what is hidden of `after`. */
export function coverOfOld(
  scanner: Scanner,
  before: Value | undefined,
  after: Value | undefined,
  cover: SensitiveMask,
): SensitiveMask {
  if (!cover || before === undefined || isEmpty(before)) return undefined;
  if (typeof cover === "object") {
    const old = embeddedJson(before) ?? before;
    const fresh = embeddedJson(after) ?? after;
    if (isMap(old) && isMap(fresh)) return coverOfChildren(oldEntries(scanner, old, fresh, cover));
    if (isList(old) && isList(fresh)) return coverOfChildren(oldElements(scanner, old, fresh, cover));
  }
  if (cover === "part" && typeof before === "string") return coverOfOldText(scanner, before, after as string);
  scanner.found?.(before, false);
  return "whole";
}

/** The keys of instances that go while others of their resource come under a secret key. */
export function oldInstanceKeys(scanner: Scanner, changes: readonly PlannedChange[]): string[] {
  const keyed = changes.filter(({ address }) =>
    [address, ...address.modules].some(({ key }) => typeof key === "string"),
  );
  const resourceOf = ({ address }: PlannedChange): string =>
    [...address.modules.map(({ name }) => name), address.resource].join(".");
  return [...groupBy(keyed, resourceOf).values()].flatMap((instances) => {
    const keysOf = (wanted: string): [number, string][] =>
      instances
        .filter(({ action }) => action === wanted)
        .flatMap(({ address }) => [...[...address.modules, address].entries()])
        .flatMap(([depth, { key }]): [number, string][] => (typeof key === "string" ? [[depth, key]] : []));
    const depths = new Set(keysOf("create").flatMap(([depth, key]) => (scanner.find(key).length > 0 ? depth : [])));
    return keysOf("delete").flatMap(([depth, key]) => (depths.has(depth) ? key : []));
  });
}

function oldEntries(
  scanner: Scanner,
  old: ValueMap,
  fresh: ValueMap,
  cover: ReadonlyMap<Step, SensitiveMask>,
): [Step, SensitiveMask][] {
  const hasNewSecretKey = [...cover].some(([key, inner]) => inner === "key" && childAt(old, key) === undefined);
  return Object.entries(old).map(([key, value]) => {
    if (!hasNewSecretKey || Object.hasOwn(fresh, key)) {
      return [key, coverOfOld(scanner, value, childAt(fresh, key), cover.get(key))];
    }
    scanner.found?.(key, true);
    return [key, "key"];
  });
}

function oldElements(
  scanner: Scanner,
  old: readonly Value[],
  fresh: readonly Value[],
  cover: SensitiveMask,
): [Step, SensitiveMask][] {
  const pairs = changedPairs(old, fresh);
  const successors = new Map(pairs.map(({ before, after }) => [before, after]));
  const positions = new Map(fresh.map((element, at) => [fingerprint(element), at]));
  const hidden = pairs.filter(({ after }) => after !== undefined && maskUnder(cover, after));
  // A set is sorted by value, so a new secret may land anywhere in it, far from the one that it replaces.
  const stray = hidden.find(({ before, after }) => before === undefined || !isMap(fresh[after as number]))?.after;
  return old.map((element, at) => {
    const own = successors.has(at) ? successors.get(at) : positions.get(fingerprint(element));
    const isAccountedFor = own !== undefined && (isMap(element) || maskUnder(cover, own) || !successors.has(at));
    const next = isAccountedFor ? own : stray;
    return [at, next === undefined ? undefined : coverOfOld(scanner, element, fresh[next], maskUnder(cover, next))];
  });
}

function coverOfOldText(scanner: Scanner, before: string, after: string): SensitiveMask {
  const spansIn = (text: string): Span[] => joinSpans(secretsWithin(text).concat(scanner.find(text)));
  const secretsIn = (text: string): string =>
    spansIn(text)
      .map(({ start, end }) => text.slice(start, end))
      .sort()
      .join();
  // Around the same secrets, the edit is elsewhere in the text, and the reviewer should see it.
  if (secretsIn(before) === secretsIn(after)) return undefined;

  const spans = spansIn(after);
  const [prefix, suffix] = [after.slice(0, spans[0]?.start), after.slice(spans.at(-1)?.end)];
  const kept = new Set(linesOf(after));
  const replaced =
    before.startsWith(prefix) && before.endsWith(suffix) && before.slice(prefix.length, before.length - suffix.length);
  for (const text of [...linesOf(before), ...linesOf(replaced || "")])
    if (!kept.has(text)) scanner.found?.(text, kept.size > 1);
  return "whole";
}
