import { blocks, canBeAccepted, type FailOn } from "../../gate/verdict.ts";
import type { Finding, Level } from "../../report/report.ts";
import { ACCEPT_LABEL, type AcceptBy } from "../../report/rules.ts";
import { groupBy, uniqueBy } from "../../support/collections.ts";
import { counted } from "../../support/text.ts";
import { type Block, fold, type Line, paragraph, piece, type Span } from "../document/document.ts";
import { link, messageLines, name, names, plain, series } from "../document/spans.ts";
import { placeKey, type ShowPlace } from "../places.ts";

interface FindingContext {
  failOn: FailOn;
  showPlace: ShowPlace;
  /** Whether the report has one target, which then needs no naming. */
  alone: boolean;
}

/** The same finding in several targets or places. */
type Alike = [Finding, ...Finding[]];

/** Findings of one rule past this many are folded. */
const OPEN_PER_RULE = 5;
const OPEN_FIX_LINES = 10;
const BULKY_FIX = 4000;
const LEVEL_ORDER: readonly Level[] = ["error", "warning", "notice"];
const LABELS: Record<Level, Line> = {
  error: [{ icon: "⛔" }, { strong: "Error", tone: "danger" }],
  warning: [{ icon: "⚠️" }, { strong: "Warning", tone: "caution" }],
  notice: [{ icon: "ℹ️" }, { strong: "Notice" }],
};

export function findingBlocks(findings: readonly Finding[], context: FindingContext): Block[] {
  const sorted = findings.toSorted((a, b) => position(a) - position(b));
  const merged = [...groupBy(sorted, identityOf).values()] as Alike[];
  const byRule = groupBy(merged, ([finding]) => `${position(finding)} ${finding.rule}`);
  return [...byRule.values()].flatMap((ofRule) => {
    const written = ofRule.map((alike, turn) => write(alike, turn, context));
    const rest = ofRule.slice(OPEN_PER_RULE).flat();
    const summary = [`${counted(rest.length, "more finding")} of `, name(rest[0]?.rule ?? "")];
    return [...written.slice(0, OPEN_PER_RULE).flat(), fold(summary, written.slice(OPEN_PER_RULE).flat())];
  });
}

export function howToAccept(blocking: readonly Finding[], acceptBy: AcceptBy): Block[] {
  const acceptable = blocking.filter(canBeAccepted).length;
  if (acceptable === 0) return [];
  const action: Line =
    acceptBy === "anyone"
      ? ["add"]
      : ["have ", ...(acceptBy === "others" ? ["someone other than the author"] : oneOf(acceptBy)), " add"];
  const what = blocking.length === 1 ? "this" : "these";
  const caveat = acceptable < blocking.length ? " A failed plan cannot be accepted." : "";
  return [
    paragraph(
      { strong: "To go ahead" },
      `, fix ${what} or `,
      ...action,
      " the label ",
      { code: ACCEPT_LABEL },
      `.${caveat}`,
    ),
  ];
}

function oneOf(logins: readonly string[]): Span[] {
  return [...(logins.length > 1 ? ["one of "] : []), ...names(logins, 5)];
}

function position({ rule, level, accepted }: Finding): number {
  if (accepted) return LEVEL_ORDER.length;
  return rule === "plan-failed" ? -1 : LEVEL_ORDER.indexOf(level);
}

function identityOf({ rule, level, address, message, fix, link, accepted }: Finding): string {
  return JSON.stringify([rule, level, address, message, fix, link, accepted]);
}

function write(alike: Alike, turn: number, context: FindingContext): Block[] {
  const [finding] = alike;
  const [first = [], ...others] = messageLines(finding.message);
  const label = finding.accepted
    ? [{ icon: "✅" }, { strong: "Accepted", tone: "good" } as const, " by ", name(finding.accepted.by)]
    : LABELS[finding.level];
  const rank = blocks(finding, context.failOn) ? "blocking" : "finding";
  const targets = context.alone ? [] : [...new Set(alike.flatMap(({ target }) => target ?? []))];
  const where = targets.length > 0 ? [" in ", ...names(targets, 3)] : [];
  const opening = paragraph(...label, ...where, ": ", ...first, " (", ...sourcesOf(alike, context.showPlace), ")");
  return [
    piece({ rank, turn, findings: alike }, opening, ...quoted(others)),
    ...(finding.fix && !finding.accepted ? [fixOf(finding.fix, turn)] : []),
  ];
}

/** Indented lines are the engine's excerpts of source, and keep their shape as code. */
export function quoted(lines: readonly Line[]): Block[] {
  const start = lines.findIndex((line) => line.length > 0);
  if (start < 0) return [];
  const shaped = lines.slice(start).map((line) => (/^\s+\S/.test(plain(line)) ? [{ code: plain(line) }] : line));
  return [{ type: "quote", lines: shaped }];
}

function sourcesOf(alike: Alike, showPlace: ShowPlace): Span[] {
  const [{ rule, address, message, link: reading }] = alike;
  const places = uniqueBy(
    alike.flatMap(({ file, line, side }) => (file === undefined ? [] : [{ file, line, side }])),
    placeKey,
  );
  const parts: Line[] = [
    address === undefined || message.includes(address) ? [] : [name(address)],
    series(places, 2, (place) => [showPlace(place)]),
    reading ? [link(reading.title, reading.url)] : [],
    [name(rule)],
  ];
  return parts.filter((part) => part.length > 0).flatMap((part, index) => (index > 0 ? [" · ", ...part] : part));
}

/** A fix is pasted, so it is whole or absent, never shortened. */
function fixOf(fix: string, turn: number): Block {
  const lines = fix.trimEnd().split(/\r?\n/);
  const part = { rank: fix.length > BULKY_FIX ? "bulk" : "fix", turn } as const;
  const listing: Block = { type: "listing", language: "hcl", chunks: [{ lines, part }] };
  return lines.length > OPEN_FIX_LINES
    ? fold([`The fix, ${counted(lines.length, "line")} to paste`], [listing])
    : listing;
}
