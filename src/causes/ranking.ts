// Puts the causes of a change in order, and marks those that decide it and those that are guesses.
import type { Cause } from "../report/report.ts";
import { remember, uniqueBy } from "../support/collections.ts";
import { MOST_LINES } from "../terraform/evaluator/provenance.ts";
import type { Lines } from "./inheritance.ts";

export function lineKey({ file, line, side }: Cause): string {
  return `${side} ${line} ${file}`;
}

/** Thousands of changes may share a line, so they share its marked copy too. */
function marking(marks: Pick<Cause, "decides" | "guess">): (line: Cause) => Cause {
  const copies = new WeakMap<Cause, Cause>();
  return (line) => remember(copies, line, () => ({ ...line, ...marks }));
}

const asDeciding = marking({ decides: true });
const asPerhapsDeciding = marking({ decides: true, guess: true });
const asPerhapsAltering = marking({ guess: true });

export function rankCauses(deciding: Lines, altering: Lines): Cause[] {
  const ranked = [
    ...deciding.certain.lines.map(asDeciding),
    ...deciding.guessed.lines.map(asPerhapsDeciding),
    ...altering.certain.lines,
    ...altering.guessed.lines.map(asPerhapsAltering),
  ];
  return uniqueBy(ranked, lineKey).slice(0, MOST_LINES);
}
