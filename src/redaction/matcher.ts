import { remember } from "../support/collections.ts";
import type { Span } from "./mask.ts";

/** A text of fewer characters turns up everywhere by chance, and is never searched for. */
export const SHORTEST = 6;

/** A text is indexed by as long a start as it has, since many texts share a short one: the lines of one file, say. */
const START_LENGTHS = [40, 14, SHORTEST];
const BASE = 0x01000193;
const FILTER_BITS = 20;
/** Most hashes belong to texts of one length. Sharing those one-element lists halves the memory. */
const singleLengths = new Map<number, readonly number[]>();

/** Finds any number of texts in a few passes, by a rolling hash of their first characters. */
export class Matcher {
  readonly texts = new Set<string>();
  /** By the length of the start, and then by its hash, the lengths of the texts that begin so. */
  readonly #indexes = new Map<number, Map<number, readonly number[]>>();
  /** A bitmap of the known hashes, which saves the map look-up at most positions. */
  readonly #filter = new Uint8Array(2 ** FILTER_BITS);

  add(text: string): void {
    const width = START_LENGTHS.find((length) => length <= text.length);
    if (!width) return;
    this.texts.add(text);
    let hash = 0;
    for (let at = 0; at < width; at++) hash = roll(hash, text.charCodeAt(at));
    const index = remember(this.#indexes, width, () => new Map());
    const key = shorten(hash);
    const lengths = index.get(key);
    if (!lengths)
      index.set(
        key,
        remember(singleLengths, text.length, () => [text.length]),
      );
    else if (!lengths.includes(text.length)) index.set(key, lengths.concat(text.length));
    this.#filter[filterSlot(key)] = 1;
  }

  /** Every occurrence, overlapping ones included, in the order of their starts. */
  find(text: string): Span[] {
    const spans: Span[] = [];
    for (const [width, index] of this.#indexes) {
      if (text.length < width) continue;
      let [hash, weight] = [0, 1];
      for (let at = 0; at < text.length; at++) {
        // `weight` grows to the factor by which the character that leaves the window has been multiplied.
        if (at < width) weight = Math.imul(weight, BASE);
        hash = roll(hash, text.charCodeAt(at));
        if (at >= width) hash = (hash - Math.imul(weight, text.charCodeAt(at - width))) | 0;
        const start = at + 1 - width;
        if (start < 0 || this.#filter[filterSlot(shorten(hash))] === 0) continue;
        for (const length of index.get(shorten(hash)) ?? []) {
          const end = start + length;
          if (end <= text.length && this.texts.has(text.slice(start, end))) spans.push({ start, end });
        }
      }
    }
    return spans.sort((a, b) => a.start - b.start);
  }
}

function roll(hash: number, character: number): number {
  return (Math.imul(hash, BASE) + character) | 0;
}

/** V8 stores numbers of thirty bits without allocating. */
function shorten(hash: number): number {
  return hash & 0x3fffffff;
}

function filterSlot(hash: number): number {
  return (hash ^ (hash >>> 10)) & (2 ** FILTER_BITS - 1);
}
