import type { Report } from "../report/report.ts";
import type { FailOn } from "../verdict/verdict.ts";
import { compose } from "./compose.ts";
import { pruned } from "./document/document.ts";
import { toTerminal } from "./document/terminal.ts";

/** The review for a terminal, with every fold open. */
export function renderText(report: Report, { failOn, colour }: { failOn: FailOn; colour: boolean }): string {
  const { top, rest } = compose(report, { failOn });
  return `${toTerminal(pruned([...top, ...rest]), colour)}\n`;
}
