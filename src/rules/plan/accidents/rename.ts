// The rule rename-without-moved.

import type { PlannedChange } from "../../../plan/plan.ts";
import { code } from "../../../report/message.ts";
import type { Finding } from "../../../report/report.ts";
import { groupBy, uniqueBy } from "../../../support/collections.ts";
import { naturally } from "../../../support/natural-order.ts";
import { counted } from "../../../support/text.ts";
import { parseAddress } from "../../../terraform/address.ts";
import { type Context, findingOn } from "../context.ts";
import { blockAddress, movedBlock } from "./addresses.ts";
import { withoutLookAlikes } from "./doubts.ts";
import { chooseMoves, type Move, textOf } from "./moves.ts";
import type { Pair } from "./pair.ts";
import { findPairs } from "./pairing.ts";

/** Findings, and for each object that only changes its address, the change that holds its old state and its new plan. */
export interface Accidents {
  readonly findings: Finding[];
  readonly successors: ReadonlyMap<PlannedChange, PlannedChange>;
}

export function findRenames(context: Context): Accidents {
  const candidates = findPairs(context.plan.changes);
  if (candidates.length === 0) return { findings: [], successors: new Map() };
  const pairs = withoutLookAlikes(context.plan, candidates);
  pairs.sort((a, b) => naturally(a.from.change.address.text, b.from.change.address.text));
  const byBlocks = groupBy(
    chooseMoves(context.plan, pairs),
    ([, { from, to }]) => `${blockOf(from.text)} ${blockOf(to.text)}`,
  );
  return {
    findings: [...byBlocks.values()].map((group) => renameFinding(context, group)),
    successors: new Map(pairs.map(({ from, to }) => [from.change, to.change])),
  };
}

function blockOf(address: string): string {
  return blockAddress(parseAddress(address));
}

function renameFinding(context: Context, group: readonly [Pair, Move][]): Finding {
  const [pair, { from, to }] = group[0] as [Pair, Move];
  const moves = uniqueBy(
    group.map(([, move]) => move),
    textOf,
  );
  const single = moves.length === 1;
  const size = group.length > 1 ? ` (${counted(group.length, "resource")})` : "";
  const headline = single
    ? `${code(from.text)}${size} would be destroyed and created again as ${code(to.text)}.`
    : `${counted(moves.length, "instance")} of ${code(blockOf(from.text))} would be destroyed and created again, the first as ${code(to.text)}.`;
  const advice = single
    ? "If that is a rename, a `moved` block keeps it."
    : "If only their addresses change, `moved` blocks keep them.";
  const caution = group.every(([{ exact }]) => exact) ? "" : " Some values differ too, so check the addresses.";
  return findingOn(context, pair.to.change, "rename-without-moved", {
    address: single ? from.text : blockOf(from.text),
    message: `${headline} ${advice}${caution}`,
    fix: [`# Add to the root module:`, ...moves.map((move) => movedBlock(move.from.text, move.to.text))].join("\n"),
    risk: moves.map(textOf),
  });
}
