// What each target would do.
import type { OutputChange, TargetReport } from "../../report/report.ts";
import { counted } from "../../support/text.ts";
import { countPhrases } from "../counts.ts";
import {
  type Block,
  fold,
  heading,
  type Line,
  paragraph,
  piece,
  type Rank,
  section,
  table,
} from "../document/document.ts";
import { name, names } from "../document/spans.ts";
import { effectsOf } from "../effects.ts";
import type { ShowPlace } from "../places.ts";
import { attributeFold } from "./attributes.ts";
import { type ChangeContext, changeTables } from "./changes.ts";
import { entriesOf } from "./entries.ts";
import { type Group, isHarmless, nameGroup } from "./groups.ts";
import { transition } from "./values.ts";

/** Targets past this many are folded, unless they destroy something. */
const OPEN_TARGETS = 5;
const NAMES_IN_HEADING = 3;
const NAMES_PER_LINE = 50;
const OPEN_OUTPUTS = 10;
const OUTPUT_LENGTH = 120;
const OUTPUT_LABELS = new Map([
  ["create", "New output"],
  ["update", "Changed output"],
  ["delete", "Removed output"],
]);

export function targetSections(groups: readonly Group[], showPlace: ShowPlace, alone: boolean): Block[] {
  const write = (group: Group): Block =>
    section(alone ? [heading("Changes")] : headingOf(group), bodyOf(group, showPlace));
  if (groups.length <= OPEN_TARGETS) return groups.map(write);
  const harmless = groups.filter(isHarmless);
  const count = harmless.reduce((sum, { members }) => sum + members.length, 0);
  return [
    ...groups.filter((group) => !isHarmless(group)).map(write),
    fold(
      [`Changes in ${counted(count, "target")} that ${count === 1 ? "destroys" : "destroy"} nothing`],
      harmless.map(write),
    ),
  ];
}

function headingOf(group: Group): Block[] {
  const { members, counts } = group;
  const title = heading(...nameGroup(group, NAMES_IN_HEADING));
  if (members.length === 1) return [title];
  return [
    title,
    paragraph(`The same in each of these ${counted(members.length, "target")}: ${countPhrases(counts).join(", ")}.`),
  ];
}

function bodyOf({ target, members }: Group, showPlace: ShowPlace): Block[] {
  const entries = entriesOf(target);
  const ours = entries.filter(({ change }) => change.origin !== "not-pr");
  const theirs = entries.filter(({ change }) => change.origin === "not-pr");
  const effects = effectsOf(members.map(({ changes }) => changes));
  const context: ChangeContext = {
    showPlace,
    copies: members.length,
    untold: new Map([...effects].filter(([, { followers }]) => followers.length > 0)),
    traced: target.changes.some(({ origin }) => origin !== "unknown"),
  };
  const untraced = paragraph("Origin unknown: this pull request may or may not be the cause of these changes.");
  const notOurs = paragraph({ strong: "Not from this pull request" }, " (the next apply does it anyway):");
  const memberNames = members.length > NAMES_IN_HEADING + 1 ? members.map((member) => member.name) : [];
  return [
    section(context.traced ? [] : [untraced], changeTables(ours, context)),
    ...nameLines([{ strong: "Deferred", tone: "caution" }, " to a later plan: "], target.deferred, "caveat"),
    ...outputsOf(target),
    section([notOurs], changeTables(theirs, context)),
    attributeFold([...ours, ...theirs]),
    fold([`All ${counted(members.length, "target")}`], nameLines([], memberNames, "version")),
  ];
}

function nameLines(opening: Line, all: readonly string[], rank: Rank): Block[] {
  return Array.from({ length: Math.ceil(all.length / NAMES_PER_LINE) }, (_, turn) => {
    const some = all.slice(turn * NAMES_PER_LINE, (turn + 1) * NAMES_PER_LINE);
    return piece({ rank: turn === 0 ? rank : "change", turn }, paragraph(...opening, ...names(some, NAMES_PER_LINE)));
  });
}

function outputsOf({ outputs, readBy }: TargetReport): Block[] {
  const cellsOf = (output: OutputChange): Line[][] => {
    const values = transition(output, OUTPUT_LENGTH).slice(output.action === "create" ? -1 : 0);
    const label = OUTPUT_LABELS.get(output.action);
    return [[[label ?? name(output.action)]], [[name(output.name)]], values.length > 0 ? [values] : []];
  };
  const values = table(
    ["", "Name", "Value"],
    outputs.map((output, turn) => ({ cells: cellsOf(output), part: { rank: "change", turn } })),
  );
  const readers = paragraph(
    { strong: "Read by other roots", tone: "caution" },
    ": ",
    ...names(readBy, 20),
    readBy.length === 1 ? " reads a changed output, and its" : " read a changed output, and their",
    " next plan may change too.",
  );
  return [
    outputs.length > OPEN_OUTPUTS ? fold([counted(outputs.length, "output change")], [values]) : values,
    ...(readBy.length > 0 ? [piece({ rank: "caveat", turn: 0 }, readers)] : []),
  ];
}
