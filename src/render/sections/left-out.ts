import { groupBy } from "../../support/collections.ts";
import { counted } from "../../support/text.ts";
import { number } from "../counts.ts";
import { type Block, type Line, type Part, paragraph, type Rank } from "../document/document.ts";
import { link, series } from "../document/spans.ts";
import { clipped } from "../document/visible.ts";

/** More than there are rules. */
const NAMED_RULES = 40;

/** Tells what a shortened review lacks. `unnamed` holds the keys of the findings of which it gives no sign. */
export function leftOutNote(
  parts: readonly Part[],
  summaryUrl: string | undefined,
): { note: Block[]; unnamed: string[] } {
  if (parts.length === 0) return { note: [], unnamed: [] };
  const changes = (...ranks: Rank[]): number =>
    parts.reduce((sum, part) => sum + (ranks.includes(part.rank) ? (part.changes ?? 0) : 0), 0);
  const dangerous = changes("destroy", "replace");
  const harmless = changes("caveat", "version", "change");
  const targets = parts.reduce((sum, part) => sum + (part.targets ?? 0), 0);
  const findings = parts.flatMap((part) => part.findings ?? []);
  const rules = [...groupBy(findings, ({ rule }) => rule)];
  const byRule = series(rules, NAMED_RULES, ([rule, ofRule]) => [
    `${number(ofRule.length)} of `,
    { code: clipped(rule, 40) },
  ]);
  const missing: Line[] = [
    findings.length > 0 && [{ strong: counted(findings.length, "finding") }, " (", ...byRule, ")"],
    dangerous > 0 && [{ strong: counted(dangerous, "destructive change"), tone: "danger" as const }],
    harmless > 0 && [counted(harmless, "non-destructive change")],
    targets > 0 && [`the rows of ${counted(targets, "target")}`],
    parts.some((part) => !part.changes && !part.targets && !part.findings) && ["details"],
  ].filter((line) => Array.isArray(line));
  const more: Line = summaryUrl
    ? ["See the ", link("job summary", summaryUrl), " for more."]
    : ["The report file holds everything."];
  const list = series(missing, missing.length, (line) => line);
  return {
    note: [paragraph({ strong: "Shortened to fit." }, " Left out: ", ...list, ". The totals are complete. ", ...more)],
    unnamed: rules.slice(NAMED_RULES).flatMap(([, ofRule]) => ofRule.map(({ key }) => key)),
  };
}
