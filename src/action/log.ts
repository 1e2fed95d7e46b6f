import { randomUUID } from "node:crypto";
import { endGroup, info, startGroup } from "@actions/core";
import type { Progress } from "../support/progress.ts";

/** The job's log, in which no text can act as a workflow command. */
export const log: Progress = {
  line: write,
  group(title: string, lines: readonly string[]): void {
    startGroup(title);
    write(lines.join("\n"));
    endGroup();
  },
};

/** The runner shows the two fence lines, so text that has no command's opening goes without them. */
function write(text: string): void {
  const token = randomUUID();
  info(/::|##\[/.test(text) ? `::stop-commands::${token}\n${text}\n::${token}::` : text);
}
