// The fewest `moved` blocks that carry out a set of renames.

import { Configuration } from "../../plan/configuration.ts";
import type { Plan } from "../../plan/plan.ts";
import { type Address, parseAddress } from "../../terraform/address.ts";
import { isManaged } from "../shared/changes.ts";
import { listPrefixes, type Prefix } from "./addresses.ts";
import type { Pair } from "./candidates.ts";

export interface Move {
  readonly from: Prefix;
  readonly to: Prefix;
}

/** Each move that would take the old address to the new one, from a whole module down to the one instance. */
export function movesFor(pair: Pair): Move[] {
  const [old, planned] = [listPrefixes(pair.from.change.address), listPrefixes(pair.to.change.address)];
  const moves: Move[] = [];
  for (let from = old.pop(), to = planned.pop(); from && to; from = old.pop(), to = planned.pop()) {
    moves.unshift({ from, to });
    if (from.step !== to.step) break;
  }
  return moves;
}

export function formatMove({ from, to }: Move): string {
  return `${from.text} ${to.text}`;
}

/** For each pair, the widest move that the engine accepts and that takes nothing else to a wrong place. */
export function chooseMoves(plan: Plan, pairs: readonly Pair[]): Map<Pair, Move> {
  const configuration = new Configuration(plan);
  const existing = countUnder(plan.prior.filter(isManaged).map(({ address }) => address));
  const deleted = countUnder(plan.changes.filter(({ action }) => action === "delete").map(({ address }) => address));
  const leaving = countUnder(pairs.map(({ from }) => from.change.address));
  const arriving = countUnder(pairs.map(({ to }) => to.change.address));
  const served = count(pairs.flatMap((pair) => movesFor(pair).map(formatMove)));

  const isUndeclared = ({ from, to }: Move, pair: Pair): boolean =>
    configuration.entryOf(parseAddress(from.text)) === undefined ||
    (pair.from.change.reason === "delete_because_no_module" &&
      (from.key !== undefined || to.text.startsWith(`${from.text}[`)));
  const fits = (move: Move, pair: Pair): boolean =>
    isUndeclared(move, pair) &&
    (existing.get(move.from.text) ?? 0) <= (deleted.get(move.from.text) ?? 0) &&
    !existing.has(move.to.text) &&
    leaving.get(move.from.text) === served.get(formatMove(move)) &&
    arriving.get(move.to.text) === served.get(formatMove(move));

  return new Map(
    pairs.map((pair) => {
      const moves = movesFor(pair);
      return [pair, moves.find((move) => fits(move, pair)) ?? (moves.at(-1) as Move)];
    }),
  );
}

function countUnder(addresses: readonly Address[]): Map<string, number> {
  return count(addresses.flatMap((address) => listPrefixes(address).map(({ text }) => text)));
}

function count(texts: readonly string[]): Map<string, number> {
  const counts = new Map<string, number>();
  for (const text of texts) counts.set(text, (counts.get(text) ?? 0) + 1);
  return counts;
}
