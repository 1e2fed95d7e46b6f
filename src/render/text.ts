import type { FailOn } from "../gate/verdict.ts";
import type { Report } from "../report/report.ts";
import { compose } from "./compose.ts";
import { pruned } from "./document/document.ts";
import { shortenToFit } from "./document/fit.ts";
import { toTerminal } from "./document/terminal.ts";
import { leftOutNote } from "./sections/left-out.ts";

interface TextOptions {
  failOn: FailOn;
  colour: boolean;
  maxBytes?: number;
}

/** The review for a terminal, with every fold open. */
export function renderText(report: Report, { failOn, colour, maxBytes }: TextOptions): string {
  const { top, rest } = compose(report, { failOn });
  if (maxBytes === undefined) return `${toTerminal(pruned([...top, ...rest]), colour)}\n`;
  const fitted = shortenToFit([...top, ...rest], maxBytes, (keeps, leftOut) => {
    const { note } = leftOutNote(leftOut, undefined);
    return `${toTerminal([...pruned(top, keeps), ...note, ...pruned(rest, keeps)], colour)}\n`;
  });
  return fitted?.text ?? "";
}
