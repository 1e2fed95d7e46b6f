import { remember } from "../support/collections.ts";

/** A text of fewer characters turns up everywhere by chance, and is never searched for. */
export const SHORTEST = 6;

export interface Span {
  readonly start: number;
  readonly end: number;
}

const FILTER_MASK = 2 ** 20 - 1;
/** Most hashes belong to texts of one length. Sharing those one-element lists halves the memory. */
const singleLengths = new Map<number, readonly number[]>();

/** Finds any number of texts in one pass, by a rolling hash of their first characters. */
export class Matcher {
  readonly texts = new Set<string>();
  readonly #lengthsByStart = new Map<number, readonly number[]>();
  /** A bitmap of the known hashes, which saves the map look-up at most positions. */
  readonly #filter = new Uint8Array(FILTER_MASK + 1);

  add(text: string): void {
    if (text.length < SHORTEST) return;
    this.texts.add(text);
    let hash = 0;
    for (let at = 0; at < SHORTEST; at++) hash = roll(hash, text.charCodeAt(at));
    const lengths = this.#lengthsByStart.get(hash);
    if (!lengths)
      this.#lengthsByStart.set(
        hash,
        remember(singleLengths, text.length, () => [text.length]),
      );
    else if (!lengths.includes(text.length)) this.#lengthsByStart.set(hash, lengths.concat(text.length));
    this.#filter[filterSlot(hash)] = 1;
  }

  /** Every occurrence, overlapping ones included, in the order of their starts. */
  find(text: string): Span[] {
    const spans: Span[] = [];
    if (this.texts.size === 0) return spans;
    let hash = 0;
    for (let at = 0; at < text.length; at++) {
      hash = roll(hash, text.charCodeAt(at));
      const start = at + 1 - SHORTEST;
      if (start < 0 || this.#filter[filterSlot(hash)] === 0) continue;
      for (const length of this.#lengthsByStart.get(hash) ?? []) {
        const end = start + length;
        if (end <= text.length && this.texts.has(text.slice(start, end))) spans.push({ start, end });
      }
    }
    return spans;
  }
}

/** Each character moves up five bits a step, so it has left these thirty after six steps. */
function roll(hash: number, character: number): number {
  return ((hash << 5) ^ character) & 0x3fffffff;
}

function filterSlot(hash: number): number {
  return (hash ^ (hash >>> 10)) & FILTER_MASK;
}
