import { type AttributeChange, type Change, UNKNOWN_TEXT } from "../../report/report.ts";
import { remember } from "../../support/collections.ts";
import type { Span } from "../document/document.ts";
import { name } from "../document/spans.ts";
import { sliceWhole } from "../document/visible.ts";

interface Sides {
  before?: string;
  after?: string;
}

interface SortedAttributes {
  /** Those that force a replacement, by the path of `forcedBy` that they lie at or under. */
  forcing: Map<string, AttributeChange[]>;
  known: AttributeChange[];
  /** Those that merely become unknown. */
  unknown: AttributeChange[];
}

/** In a row. The fold under it has room for more. */
const INLINE_LENGTH = 40;

export function sortAttributes({ attributes, forcedBy }: Change): SortedAttributes {
  const sorted: SortedAttributes = { forcing: new Map(), known: [], unknown: [] };
  const forced = new Set(forcedBy);
  for (const attribute of attributes) {
    const path = forced.size > 0 ? pathsDownTo(attribute.path).find((above) => forced.has(above)) : undefined;
    if (path !== undefined) remember(sorted.forcing, path, () => []).push(attribute);
    else sorted[attribute.after === UNKNOWN_TEXT ? "unknown" : "known"].push(attribute);
  }
  return sorted;
}

/** `disk`, `disk[0]` and `disk[0].size`. */
function pathsDownTo(path: string): string[] {
  return [...path.matchAll(/[.[]|$/g)].map(({ index }) => path.slice(0, index));
}

/** Both sides within `most` characters each, cut so that the place where they first differ stays in view. */
export function shortened({ before, after }: Sides, most: number): Sides {
  let same = 0;
  if (before !== undefined && after !== undefined && before !== after && Math.max(before.length, after.length) > most) {
    while (before[same] === after[same]) same++;
  }
  const start = same > (most * 2) / 3 ? same - Math.floor(most / 3) : 0;
  const cut = (text: string | undefined): string | undefined => {
    if (text === undefined || (start === 0 && text.length <= most)) return text;
    return `${start > 0 ? "…" : ""}${sliceWhole(text, start, start + most)}${text.length > start + most ? "…" : ""}`;
  };
  return { before: cut(before), after: cut(after) };
}

/** `"mysql"` → `"postgres"`, or nothing where the report holds no values. */
export function transition(sides: Sides, most: number = INLINE_LENGTH): Span[] {
  const { before, after } = shortened(sides, most);
  if (before === undefined && after === undefined) return [];
  const show = (value: string | undefined): Span => (value === undefined ? "unset" : { code: value });
  return [show(before), " → ", show(after)];
}

/** `image`: `"node:22"` → `"node:24"` */
export function namedTransition(label: string, sides: Sides): Span[] {
  const values = transition(sides);
  return values.length > 0 ? [name(label), ": ", ...values] : [name(label)];
}
