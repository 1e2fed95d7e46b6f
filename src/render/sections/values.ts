import type { Span } from "../document/document.ts";
import { name } from "../document/spans.ts";
import { sliceWhole } from "../document/visible.ts";

export interface Sides {
  before?: string;
  after?: string;
}

const INLINE_LENGTH = 60;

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
export function transition(sides: Sides): Span[] {
  const { before, after } = shortened(sides, INLINE_LENGTH);
  if (before === undefined && after === undefined) return [];
  const show = (value: string | undefined): Span => (value === undefined ? "unset" : { code: value });
  return [show(before), " → ", show(after)];
}

/** `image`: `"node:22"` → `"node:24"` */
export function namedTransition(label: string, sides: Sides): Span[] {
  const values = transition(sides);
  return values.length > 0 ? [name(label), ": ", ...values] : [name(label)];
}
