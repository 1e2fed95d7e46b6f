import { groupBy } from "../../support/collections.ts";
import { type Block, type Part, partsOf, RANKS, type Rank } from "./document.ts";

/** However many targets or findings there are, this many of each kind of danger come before all else. */
const HEAD_START = 10;
const DANGERS: readonly Rank[] = ["blocking", "destroy", "replace"];

/** The share of the parts that may be given up to spare further attempts. */
const CLOSE_ENOUGH = 0.02;

interface Fitted {
  text: string;
  leftOut: readonly Part[];
}

/** The text that keeps the most important parts within `maxBytes`. None if even the bare one is too long. */
export function shortenToFit(
  blocks: readonly Block[],
  maxBytes: number,
  write: (keeps: (part: Part) => boolean, leftOut: readonly Part[]) => string,
): Fitted | undefined {
  const queue = byImportance(partsOf(blocks));
  const attempt = (count: number): Fitted | undefined => {
    const kept = new Set(queue.slice(0, count));
    const leftOut = queue.slice(count);
    const text = write((part) => kept.has(part), leftOut);
    return Buffer.byteLength(text) <= maxBytes ? { text, leftOut } : undefined;
  };

  // Growing before halving keeps each attempt near the size of the result, however large the report is.
  let best: Fitted | undefined;
  let [fits, fails] = [-1, queue.length + 1];
  while (fits < queue.length) {
    const growing = fails > queue.length;
    if (!growing && fails - fits <= Math.max(1, fits * CLOSE_ENOUGH)) break;
    const count = growing ? Math.min(queue.length, Math.max(256, fits * 4)) : Math.floor((fits + fails) / 2);
    const fitted = attempt(count);
    if (fitted) [best, fits] = [fitted, count];
    else fails = count;
  }
  return best;
}

function byImportance(parts: readonly Part[]): Part[] {
  const ranked = groupBy(
    parts.toSorted((a, b) => a.turn - b.turn),
    ({ rank }) => rank,
  );
  const ahead = Array.from({ length: HEAD_START }, (_, turn) =>
    DANGERS.flatMap((rank) => ranked.get(rank)?.[turn] ?? []),
  );
  return [...new Set([...ahead.flat(), ...RANKS.flatMap((rank) => ranked.get(rank) ?? [])])];
}
