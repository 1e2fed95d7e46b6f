// The table of a target's changes.
import type { Action, Change } from "../../report/report.ts";
import { uniqueBy } from "../../support/collections.ts";
import { counted } from "../../support/text.ts";
import { type Block, fold, type Line, type Rank, type Row, table } from "../document/document.ts";
import { describeEffect, type Effect, isDangerous } from "../effects.ts";
import { placeKey, type ShowPlace } from "../places.ts";
import { type Entry, familiesOf, KEYS_PER_DANGEROUS_ROW, publishes } from "./entries.ts";
import { nameInstances, withoutKeys } from "./instances.ts";
import { sortAttributes } from "./values.ts";
import { whyOf } from "./why.ts";

const HEAD = ["", "Resource", "Why", "Caused by"];
/** Harmless rows past this many are folded. */
const OPEN_ROWS = 25;
const KEYS_PER_ROW = 5;
const CAUSES = 3;

const LABELS: Record<Action, Line> = {
  unknown: [{ icon: "❓" }, { strong: "Unknown", tone: "danger" }],
  delete: [{ icon: "🔴" }, { strong: "Destroy", tone: "danger" }],
  replace: [{ icon: "🟠" }, { strong: "Replace", tone: "danger" }],
  forget: [{ strong: "Forget", tone: "caution" }],
  create: ["Create"],
  update: ["Update"],
  import: ["Import"],
  move: ["Move"],
  read: ["Read"],
};

export interface ChangeContext {
  showPlace: ShowPlace;
  /** How many targets have these same changes. */
  copies: number;
  /** The cascades that no row has told yet, by `placeKey`. */
  untold: Map<string, Effect>;
  /** Whether an unknown origin sets a change apart from others. */
  traced: boolean;
}

export function changeTables(entries: readonly Entry[], context: ChangeContext): Block[] {
  const open: Row[] = [];
  const folded: Row[] = [];
  const rowOf = (entry: Entry, leader?: Row): Row => ({
    cells: cellsOf(entry, context),
    part: { rank: rankOf(entry), turn: open.length + folded.length, changes: entry.changes.length * context.copies },
    under: leader?.part,
  });
  for (const { root, followers } of familiesOf(entries)) {
    const urgent = [root, ...followers].some(({ change }) => isDangerous(change.action));
    const rootRows = urgent || open.length < OPEN_ROWS ? open : folded;
    const leader = rowOf(root);
    rootRows.push(leader);
    for (const follower of followers) {
      const rows =
        rootRows === open && (isDangerous(follower.change.action) || open.length < OPEN_ROWS) ? open : folded;
      rows.push(rowOf(follower, rows === rootRows ? leader : undefined));
    }
  }
  const hidden = folded.reduce((sum, { part }) => sum + (part?.changes ?? 0), 0) / context.copies;
  return [table(HEAD, open), fold([`${counted(hidden, "more change")}, none destructive`], [table(HEAD, folded)])];
}

function rankOf(entry: Entry): Rank {
  const { action } = entry.change;
  if (isDangerous(action)) return action === "replace" ? "replace" : "destroy";
  if (action === "forget") return "caveat";
  return publishes(entry) ? "version" : "change";
}

function cellsOf(entry: Entry, context: ChangeContext): Line[][] {
  const { change, changes, versions, drift } = entry;
  const dangerous = isDangerous(change.action);
  const addresses = changes.map(({ address }) => address);
  return [
    [publishes(entry) && change.action === "update" ? ["New\u00a0version"] : LABELS[change.action]],
    [nameInstances(addresses, dangerous ? KEYS_PER_DANGEROUS_ROW : KEYS_PER_ROW)],
    whyOf(inCommon(entry), versions, drift),
    causesOf(entry, context),
  ];
}

/** What holds for each instance of a row. */
function inCommon({ change, changes }: Entry): Change {
  if (changes.length === 1) return change;
  const sameInAll = (of: (change: Change) => unknown): boolean => {
    const first = JSON.stringify(of(change));
    return changes.every((other) => JSON.stringify(of(other)) === first);
  };
  const valueless = new Set(sortAttributes(change).unknown);
  return {
    ...change,
    previousAddress: change.previousAddress && withoutKeys(change.previousAddress),
    follows: sameInAll(({ follows }) => follows) ? change.follows : [...new Set(change.follows.map(withoutKeys))],
    attributes: change.attributes.map((leaf, index) =>
      valueless.has(leaf) || sameInAll(({ attributes }) => attributes[index]) ? leaf : { path: leaf.path },
    ),
  };
}

function causesOf({ change, changes }: Entry, { showPlace, untold, traced }: ChangeContext): Line[] {
  const causes = uniqueBy(
    changes.flatMap((member) => member.causes),
    placeKey,
  );
  if (causes.length === 0) {
    if (change.origin === "pr") return [["this pull request"]];
    return change.origin === "unknown" && traced ? [["origin unknown"]] : [];
  }
  const lines = causes.slice(0, CAUSES).flatMap((cause): Line[] => {
    const effect = change.follows.length === 0 ? untold.get(placeKey(cause)) : undefined;
    if (!effect) return [[showPlace(cause)]];
    untold.delete(placeKey(cause));
    return [[showPlace(cause)], [describeEffect(effect)]];
  });
  return causes.length > CAUSES ? [...lines, [`and ${counted(causes.length - CAUSES, "more line")}`]] : lines;
}
