import type { Span } from "./syntax.ts";

/** The text that was parsed, and where each stretch of it stands in its file. */
export interface Source {
  readonly text: string;
  span(start: number, end: number): Span;
}

export function createSource(text: string): Source {
  const lineStarts = [0];
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) lineStarts.push(at + 1);

  const lineAt = (index: number): number => {
    let [low, high] = [0, lineStarts.length];
    while (high - low > 1) {
      const middle = (low + high) >> 1;
      if ((lineStarts[middle] ?? 0) <= index) low = middle;
      else high = middle;
    }
    return low + 1;
  };
  return {
    text,
    span: (start, end) => ({ line: lineAt(start), endLine: lineAt(Math.max(start, end - 1)), start, end }),
  };
}
