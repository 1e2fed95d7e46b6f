import { code } from "../../report/message.ts";
import { groupBy, uniqueBy } from "../../support/collections.ts";
import { naturally } from "../../support/natural-order.ts";
import { counted } from "../../support/text.ts";
import { parseAddress } from "../../terraform/address.ts";
import { type Concern, type PlanContext, type Rule, shared } from "../rule.ts";
import { placeAtChange } from "../shared/changes.ts";
import type { Pair } from "./candidates.ts";
import { withoutLookAlikes } from "./look-alikes.ts";
import { blockAddress, chooseMoves, formatMove, type Move, movedBlock } from "./moves.ts";
import { findPairs } from "./pairing.ts";

export const renameWithoutMoved: Rule = {
  name: "rename-without-moved",
  levels: { default: "warning", strict: "error" },
  check: {
    plan: (context) => {
      const { pairs } = findRenames(context);
      const moves = pairs.length > 0 ? chooseMoves(context.plan, pairs) : [];
      const byBlocks = groupBy(moves, ([, { from, to }]) => `${stripKeys(from.text)} ${stripKeys(to.text)}`);
      return [...byBlocks.values()].map((group) => describeRename(context, group));
    },
  },
};

/** The objects that seem only to change their address. `successors` leads from each deletion to its creation. */
export const findRenames = shared(({ plan }: PlanContext) => {
  const candidates = findPairs(plan.changes);
  const pairs = candidates.length > 0 ? withoutLookAlikes(plan, candidates) : [];
  pairs.sort((a, b) => naturally(a.from.change.address.text, b.from.change.address.text));
  return { pairs, successors: new Map(pairs.map(({ from, to }) => [from.change, to.change])) };
});

function stripKeys(address: string): string {
  return blockAddress(parseAddress(address));
}

function describeRename(context: PlanContext, group: readonly [Pair, Move][]): Concern {
  const [pair, { from, to }] = group[0] as [Pair, Move];
  const moves = uniqueBy(group, ([, move]) => formatMove(move)).map(([, move]) => move);
  const single = moves.length === 1;
  const size = group.length > 1 ? ` (${counted(group.length, "resource")})` : "";
  const headline = single
    ? `${code(from.text)}${size} would be destroyed and created again as ${code(to.text)}.`
    : `${counted(moves.length, "instance")} of ${code(stripKeys(from.text))} would be destroyed and created again, the first as ${code(to.text)}.`;
  const advice = single
    ? "If that is a rename, a `moved` block keeps it."
    : "If only their addresses change, `moved` blocks keep them.";
  const caution = group.every(([{ exact }]) => exact) ? "" : " Some values differ too, so check the addresses.";
  return placeAtChange(context, pair.to.change, {
    address: single ? from.text : stripKeys(from.text),
    message: `${headline} ${advice}${caution}`,
    fix: [`# Add to the root module:`, ...moves.map((move) => movedBlock(move.from.text, move.to.text))].join("\n"),
    risk: moves.map(formatMove),
  });
}
