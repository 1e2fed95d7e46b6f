import { decide } from "../gate/verdict.ts";
import { renderMarkdown } from "../render/markdown.ts";
import { renderText } from "../render/text.ts";
import type { Report } from "../report/report.ts";
import { review } from "../review/review.ts";
import type { Command, Flags } from "./arguments.ts";
import { withCheckoutLock } from "./checkout-lock.ts";
import { reviewOptions } from "./options.ts";

export async function runReview({ flags }: Command, signal: AbortSignal): Promise<number> {
  const { report } = await withCheckoutLock(await reviewOptions(flags, signal), review);
  const decided = decide(report, new Map(), flags["fail-on"]);
  process.stdout.write(render(decided, flags));
  return decided.conclusion === "pass" ? 0 : 1;
}

function render(report: Report, { format, "fail-on": failOn }: Flags): string {
  if (format === "json") return `${JSON.stringify(report, null, 2)}\n`;
  if (format === "markdown")
    return renderMarkdown(report, { maxBytes: Number.POSITIVE_INFINITY, failOn, acceptable: false });
  return renderText(report, { failOn, colour: process.stdout.isTTY === true && process.stdout.hasColors() });
}
