import { diffArrays } from "diff";
import type { Both, Either } from "../provenance.ts";

/** Past these, the search for the best match would cost more than it tells, and items pair up by position. */
const MOST_EDITS = 500;
const MOST_COMPARISONS = 2500;

/**
 * Says which item of one side became which of the other, keeping both orders. Items with the same key pair up
 * first, then those between them that look most alike. The rest were added or removed.
 */
export function align<Item>(items: Both<readonly Item[]>, keyOf: (item: Item) => string): Either<Item>[] {
  const head = items.head.map(keyOf);
  const base = items.base.map(keyOf);
  const rows: Either<Item>[] = [];
  let [h, b] = [0, 0];
  const take = ([toHead, toBase]: Match): void => {
    while (b < toBase) rows.push({ base: items.base[b++] });
    while (h < toHead) rows.push({ head: items.head[h++] });
    if (h < head.length) rows.push({ head: items.head[h++], base: items.base[b++] });
  };
  for (const anchor of [...equalItems(head, base), [head.length, base.length] as const]) {
    const [fromHead, fromBase] = [h, b];
    const similar = similarItems(head.slice(h, anchor[0]), base.slice(b, anchor[1]));
    for (const [x, y] of similar) take([fromHead + x, fromBase + y]);
    take(anchor);
  }
  return rows;
}

/** Pairs items that have the same key, wherever they stand. */
export function pairByKey<Item>(items: Both<Iterable<readonly [string, Item]>>): Map<string, Either<Item>> {
  const rows = new Map<string, Either<Item>>();
  for (const [key, head] of items.head) rows.set(key, { head });
  for (const [key, base] of items.base) rows.set(key, { head: rows.get(key)?.head, base });
  return rows;
}

type Match = readonly [head: number, base: number];

function equalItems(head: readonly string[], base: readonly string[]): Match[] {
  // What only one side has cannot match. Leaving it out keeps the diff short when thousands of items change.
  const shared = (keys: readonly string[], others: ReadonlySet<string>): number[] =>
    [...keys.keys()].filter((index) => others.has(keys[index] as string));
  const [inHead, inBase] = [shared(head, new Set(base)), shared(base, new Set(head))];
  const stretches = diffArrays(
    inBase.map((index) => base[index]),
    inHead.map((index) => head[index]),
    { maxEditLength: MOST_EDITS },
  );
  const matches: Match[] = [];
  let [h, b] = [0, 0];
  for (const { added, removed, count } of stretches ?? []) {
    if (added) h += count;
    else if (removed) b += count;
    else for (let n = 0; n < count; n++) matches.push([inHead[h++] as number, inBase[b++] as number]);
  }
  return matches;
}

/** Gives each item of the shorter side a partner, so that the likeness in all is greatest. */
function similarItems(head: readonly string[], base: readonly string[]): Match[] {
  if (head.length > base.length) return similarItems(base, head).map(([b, h]) => [h, b]);
  if (head.length === base.length || head.length * base.length > MOST_COMPARISONS) {
    return head.map((_, index) => [index, index]);
  }
  // best[n] is the best way to pair the items so far while skipping at most n of the longer side.
  let best = Array.from({ length: base.length - head.length + 1 }, () => ({ score: 0, matches: [] as Match[] }));
  for (const [index, key] of head.entries()) {
    let leader = { score: -1, matches: [] as Match[] };
    best = best.map(({ score: before, matches }, skipped) => {
      const score = before + likeness(key, base[index + skipped] as string);
      if (score > leader.score) leader = { score, matches: [...matches, [index, index + skipped]] };
      return leader;
    });
  }
  return best.at(-1)?.matches ?? [];
}

function likeness(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let start = 0;
  while (start < most && a[start] === b[start]) start++;
  let end = 0;
  while (start + end < most && a.at(-1 - end) === b.at(-1 - end)) end++;
  return start + end;
}
