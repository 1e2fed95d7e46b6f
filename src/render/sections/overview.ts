// The counts, and the targets that have none.
import type { Report } from "../../report/report.ts";
import { counted } from "../../support/text.ts";
import { type Counts, countsOf, engineCounts, isPlanned, number, unknownTargets } from "../counts.ts";
import { type Block, fold, type Line, paragraph, piece, type Row, type Table } from "../document/document.ts";
import { names } from "../document/spans.ts";
import { type Group, nameGroup } from "./groups.ts";

const OPEN_ROWS = 10;
/** Past this many, the counts of single targets give way to dangerous changes. The totals never do. */
const FIRM_ROWS = 300;

const COLUMNS: readonly { key: keyof Counts; title: string; always?: true; loud?: true }[] = [
  { key: "create", title: "Create", always: true },
  { key: "update", title: "Update", always: true },
  { key: "replace", title: "Replace", always: true, loud: true },
  { key: "delete", title: "Destroy", always: true, loud: true },
  { key: "unknown", title: "Unknown", loud: true },
  { key: "versions", title: "New versions" },
  { key: "forget", title: "Forget" },
  { key: "import", title: "Import" },
  { key: "move", title: "Move" },
  { key: "read", title: "Read" },
  { key: "deferred", title: "Deferred" },
  { key: "outputs", title: "Outputs" },
];

export function overview(report: Report, groups: readonly Group[]): Block[] {
  const { failed, notPlanned, partial } = unknownTargets(report);
  const unknown = new Set([...failed, ...notPlanned, ...partial]);
  const unchanged = report.targets
    .filter(({ name, status }) => status === "no-changes" && !unknown.has(name))
    .map(({ name }) => name);
  return [
    ...(groups.length > 0 ? [...countTables(groups), ...planLine(report)] : []),
    ...targetLine([{ strong: "Plan failed", tone: "danger" }, ", so the changes are unknown: "], failed),
    ...targetLine([{ strong: "Not planned", tone: "caution" }, ", so the changes are unknown: "], notPlanned),
    ...targetLine([{ strong: "Plan incomplete", tone: "caution" }, ", so more may change than is shown: "], partial),
    // Beside a target that we know nothing of, the words "no changes" could be taken for the whole verdict.
    ...targetLine([unknown.size > 0 ? "Unchanged: " : "No changes: "], unchanged),
  ];
}

function planLine({ targets }: Report): Block[] {
  if (targets.every(({ changes }) => changes.length === 0)) return [];
  const planned = targets.filter(isPlanned).length;
  const scope = planned < targets.length ? ` in the ${counted(planned, "planned target")}` : "";
  const remark = countsOf(targets).replace > 0 ? " (a replacement both adds and destroys)" : "";
  return [paragraph(`Plan: ${engineCounts(targets)}${scope}${remark}.`)];
}

function targetLine(opening: Line, targets: readonly string[]): Block[] {
  if (targets.length === 0) return [];
  // After a colon, a lone dot would read as the end of the sentence.
  const named = targets.join() === "." ? ["the top folder"] : names(targets, 12);
  return [piece({ rank: "counts", turn: 0, targets: targets.length }, paragraph(...opening, ...named))];
}

function countTables(groups: readonly Group[]): Block[] {
  const all = groups.flatMap(({ members }) => members);
  const totals = countsOf(all);
  const columns = COLUMNS.filter(({ key, always }) => always || totals[key] > 0);
  const cellsOf = (label: Line, counts: Counts): Line[][] => [
    [label],
    ...columns.map(({ key, loud }): Line[] => {
      if (counts[key] === 0) return [];
      return [[loud ? { strong: number(counts[key]), tone: "danger" } : number(counts[key])]];
    }),
  ];
  const tableOf = (rows: Row[]): Table => ({
    type: "table",
    head: ["Target", ...columns.map(({ title }) => title)],
    rows,
    numeric: true,
  });
  const rows = groups.map((group, turn): Row => {
    const label = [...nameGroup(group, 2), ...(group.members.length > 1 ? [", each"] : [])];
    const rank = turn < FIRM_ROWS ? "counts" : "change";
    return { cells: cellsOf(label, group.counts), part: { rank, turn, targets: group.members.length } };
  });
  if (all.length === 1) return [tableOf(rows.map(({ cells }) => ({ cells })))];

  const total = { cells: cellsOf([{ strong: `Total of ${counted(all.length, "target")}` }], totals) };
  if (rows.length <= OPEN_ROWS) return [tableOf([...rows, total])];
  const open = OPEN_ROWS / 2;
  const others = groups.slice(open).flatMap(({ members }) => members);
  const label = counted(others.length, "other target");
  return [
    tableOf([...rows.slice(0, open), { cells: cellsOf([label], countsOf(others)) }, total]),
    fold([`Counts of the ${label}`], [tableOf(rows.slice(open))]),
  ];
}
