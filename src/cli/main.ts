#!/usr/bin/env node
// The command line: a thin shell around the same core as the action.
import { errorMessage } from "../support/errors.ts";
import { parseCommand } from "./arguments.ts";
import { HELP } from "./help.ts";
import { runInit } from "./init/init.ts";
import { runReview } from "./review.ts";
import { runTargets } from "./targets.ts";
import { printable } from "./terminal.ts";

const COULD_NOT_RUN = 2;

async function main(signal: AbortSignal): Promise<number> {
  const command = parseCommand(process.argv.slice(2));
  if (command.flags.help) {
    process.stdout.write(HELP);
    return 0;
  }
  return { review: runReview, targets: runTargets, init: runInit }[command.name](command, signal);
}

const cancel = new AbortController();
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.on(signal, () => cancel.abort(new Error("Cancelled.")));
// A reader such as `head` may stop early.
process.stdout.on("error", () => {});

try {
  process.exitCode = await main(cancel.signal);
} catch (error) {
  process.stderr.write(`plansight: ${printable(errorMessage(cancel.signal.reason ?? error))}\n`);
  process.exitCode = COULD_NOT_RUN;
}
