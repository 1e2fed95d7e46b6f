// The comment and the job summary.

import type { FailOn } from "../gate/verdict.ts";
import type { Report } from "../report/report.ts";
import type { AcceptBy } from "../report/rules.ts";
import { compose } from "./compose.ts";
import { paragraph, pruned } from "./document/document.ts";
import { shortenToFit } from "./document/fit.ts";
import { toGfm } from "./document/gfm.ts";
import { link, messageLines } from "./document/spans.ts";
import { statusDescription } from "./headline.ts";
import { quoted } from "./sections/findings.ts";
import { leftOutNote } from "./sections/left-out.ts";

export interface Links {
  /** The repository's web address. */
  repository: string;
  /** The page with the job summary and the log. */
  summary?: string;
}

export interface MarkdownOptions {
  maxBytes: number;
  failOn: FailOn;
  links?: Links;
  /** Whether the label can help here. */
  acceptable: boolean;
  acceptBy?: AcceptBy;
}

export interface Comment {
  /** Never longer than `maxBytes`, and never holds an HTML comment. */
  markdown: string;
  /** The keys of the findings that it lists, or counts under their rule's name. Only these may be accepted. */
  shown: Set<string>;
}

export function renderComment(report: Report, options: MarkdownOptions): Comment {
  const { maxBytes, failOn, links, acceptable, acceptBy = "anyone" } = options;
  const { top, rest } = compose(report, {
    failOn,
    repository: links?.repository,
    acceptBy: acceptable ? acceptBy : undefined,
  });
  const fitted = shortenToFit([...top, ...rest], maxBytes, (keeps, leftOut) => {
    const { note } = leftOutNote(leftOut, links?.summary);
    return `${toGfm([...pruned(top, keeps), ...note, ...pruned(rest, keeps)])}\n`;
  });
  if (!fitted) {
    const verdict = `plansight: ${statusDescription(report, failOn)}`;
    return { markdown: Buffer.byteLength(verdict) <= maxBytes ? verdict : "", shown: new Set() };
  }
  const unnamed = new Set(leftOutNote(fitted.leftOut, links?.summary).unnamed);
  return {
    markdown: fitted.text,
    shown: new Set(report.findings.map(({ key }) => key).filter((key) => !unnamed.has(key))),
  };
}

export function renderMarkdown(report: Report, options: MarkdownOptions): string {
  return renderComment(report, options).markdown;
}

/** For a run that ended before it had a report. */
export function renderFailure(message: string, links?: Links): string {
  const log = links?.summary ? [" See the ", link("job's log", links.summary), "."] : [];
  return `${toGfm([
    { type: "heading", level: 3, line: [{ icon: "⛔" }, "plansight: could not review this commit"] },
    ...quoted(messageLines(message)),
    paragraph("What it would change is unknown.", ...log),
  ])}\n`;
}
