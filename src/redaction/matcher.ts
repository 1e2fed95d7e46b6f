import { remember } from "../support/collections.ts";
import type { Span } from "./mask.ts";

/** A text of fewer characters turns up everywhere by chance, and is never searched for. */
export const SHORTEST = 6;

/** A text is indexed by a longer start once texts of `MOST_LENGTHS` lengths share its short one, as lines of a file do. */
const START_LENGTHS = [SHORTEST, 14, 40];
const MOST_LENGTHS = 4;
const FILTER_MASK = 2 ** 20 - 1;
/** V8 stores numbers of thirty bits without allocating. */
const HASH_MASK = 2 ** 30 - 1;
/** Most hashes belong to texts of one length. Sharing those one-element lists halves the memory. */
const singleLengths = new Map<number, readonly number[]>();

/** Finds any number of texts in one pass, by a rolling hash of their first characters. */
export class Matcher {
  readonly texts = new Set<string>();
  readonly #lengthsByStart = new Map<number, readonly number[]>();
  /** By the rolling hash, one bit for each of `START_LENGTHS` under which a text is indexed. Most positions have none. */
  readonly #filter = new Uint8Array(FILTER_MASK + 1);

  add(text: string): void {
    if (text.length < SHORTEST) return;
    this.texts.add(text);
    let tier = 0;
    let key = hashStart(text, 0, tier);
    while (text.length >= (START_LENGTHS[tier + 1] ?? Infinity) && this.#isCrowded(key, text.length))
      key = hashStart(text, 0, ++tier);
    const lengths = this.#lengthsByStart.get(key);
    if (!lengths)
      this.#lengthsByStart.set(
        key,
        remember(singleLengths, text.length, () => [text.length]),
      );
    else if (!lengths.includes(text.length)) this.#lengthsByStart.set(key, lengths.concat(text.length));
    let hash = 0;
    for (let at = 0; at < SHORTEST; at++) hash = roll(hash, text.charCodeAt(at));
    this.#filter[filterSlot(hash)] = (this.#filter[filterSlot(hash)] ?? 0) | (1 << tier);
  }

  /** Every occurrence, overlapping ones included, in the order of their starts. */
  find(text: string): Span[] {
    const spans: Span[] = [];
    if (this.texts.size === 0) return spans;
    let hash = 0;
    for (let at = 0; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at));
      const start = at + 1 - SHORTEST;
      const tiers = start < 0 ? 0 : (this.#filter[filterSlot(hash)] ?? 0);
      for (let tier = 0; tiers >> tier !== 0; tier++) {
        if ((tiers & (1 << tier)) === 0 || start + (START_LENGTHS[tier] ?? 0) > text.length) continue;
        for (const length of this.#lengthsByStart.get(hashStart(text, start, tier)) ?? []) {
          const end = start + length;
          if (end <= text.length && this.texts.has(text.slice(start, end))) spans.push({ start, end });
        }
      }
    }
    return spans;
  }

  #isCrowded(key: number, length: number): boolean {
    const lengths = this.#lengthsByStart.get(key) ?? [];
    return lengths.length >= MOST_LENGTHS && !lengths.includes(length);
  }
}

/** Each character moves up five bits a step, so it has left the thirty bits after six steps. */
function roll(hash: number, character: number): number {
  return ((hash << 5) ^ character) & HASH_MASK;
}

function filterSlot(hash: number): number {
  return (hash ^ (hash >>> 10)) & FILTER_MASK;
}

/** FNV-1a. */
function hashStart(text: string, start: number, tier: number): number {
  let hash = 0x811c9dc5;
  for (let at = start; at < start + (START_LENGTHS[tier] ?? 0); at++)
    hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash & HASH_MASK;
}
