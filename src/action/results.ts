// What a run leaves with the runner: outputs, the report file, the job summary, annotations and the exit code.
import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { error, notice, setFailed, setOutput, summary, warning } from "@actions/core";
import type { FailOn } from "../gate/verdict.ts";
import { renderAnnotations } from "../render/annotations.ts";
import { statusDescription } from "../render/headline.ts";
import { renderMarkdown } from "../render/markdown.ts";
import { renderText } from "../render/text.ts";
import type { Report } from "../report/report.ts";
import { errorMessage } from "../support/errors.ts";
import type { Policy } from "./accepting.ts";
import type { Job } from "./job.ts";
import { log } from "./log.ts";
import { TEMP } from "./options.ts";

/** A little under the runner's limit of 1 MiB for one step. */
const SUMMARY_BYTES = 1_000_000;

/** Nobody reads more in a log, and the report file holds it all. */
const LOG_BYTES = 2_000_000;

export function logReview(report: Report, failOn: FailOn): void {
  log.line(renderText(report, { failOn, colour: false, maxBytes: LOG_BYTES }));
}

/** `acceptable` says whether the comment shows these findings, without which the label cannot help. */
export function summarise({ links }: Job, report: Report, policy: Policy, acceptable: boolean): Promise<void> {
  const options = { ...policy, maxBytes: SUMMARY_BYTES, links: { repository: links.repository }, acceptable };
  return writeSummary(renderMarkdown(report, options));
}

export async function writeSummary(markdown: string): Promise<void> {
  await summary
    .addRaw(markdown, true)
    .write()
    .catch((cause) => warning(`The job summary was not written: ${errorMessage(cause)}`));
}

export function annotate(report: Report): void {
  for (const { level, title, message, file, line } of renderAnnotations(report)) {
    ({ error, warning, notice })[level](message, { title, file, startLine: line });
  }
}

export function conclude(report: Report, failOn: FailOn): void {
  const file = join(mkdtempSync(join(TEMP, "plansight-report-")), "report.json");
  writeFileSync(file, JSON.stringify(report));
  setOutput("report-file", file);
  setOutput("has-changes", hasChanges(report));
  setOutput("conclusion", report.conclusion);
  const headline = `plansight: ${statusDescription(report, failOn)}`;
  if (report.conclusion === "pass") log.line(headline);
  else setFailed(headline);
}

/** Empty rather than false while a target's changes are unknown. */
function hasChanges({ targets }: Report): string {
  if (targets.some(({ status }) => status === "changes")) return "true";
  return targets.every(({ status }) => status === "no-changes") ? "false" : "";
}
