import type { Progress } from "../support/progress.ts";

/** Names from a repository may hold escape sequences, which a terminal would obey. */
export function printable(text: string): string {
  return text.replace(/[^\P{Control}\n]/gu, "\uFFFD");
}

/** Standard output is the review's alone. A group shows as its title. */
export const progress: Progress = {
  line: (text) => process.stderr.write(`${printable(text)}\n`),
  group: (title) => progress.line(title),
};
