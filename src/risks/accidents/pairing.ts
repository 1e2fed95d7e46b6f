// Finds a deleted and a created object that look like one. `doubts.ts` then drops the pairs that only look so.
import { formatModule } from "../../plan/address.ts";
import type { Address, PlannedChange } from "../../plan/plan.ts";
import { isMap } from "../../plan/value.ts";
import { groupBy, remember } from "../../support/collections.ts";
import { isManaged } from "../context.ts";
import { textAt } from "../values.ts";
import { blockAddress } from "./addresses.ts";
import { factsOf, type Portrait, portraitOf } from "./portrait.ts";

export interface Candidate {
  readonly change: PlannedChange;
  readonly portrait: Portrait;
}

export interface Pair {
  readonly from: Candidate;
  readonly to: Candidate;
  /** Whether all known values agree. */
  readonly exact: boolean;
}

/** Each set of unknown paths costs a pass over the deletions. Real plans have a handful for a type. */
const MOST_SHAPES = 24;

const NAME_ATTRIBUTES = ["bucket", "identifier", "cluster_identifier", "function_name", "name"];

/** What two addresses have in common after each kind of rename, the most telling first. */
const HINTS: readonly ((address: Address) => unknown)[] = [
  ({ modules, resource, key }) => [modules.map((module) => module.key), resource, key],
  ({ modules, key }) => [formatModule(modules), key],
  ({ modules, resource }) => [formatModule(modules), resource],
  blockAddress,
  ({ resource, key }) => [resource, key],
  ({ key }) => key,
  () => 0,
];

export function findPairs(changes: readonly PlannedChange[]): Pair[] {
  const comesOrGoes = changes.filter(
    (change) =>
      isManaged(change) &&
      !change.deposed &&
      ((change.action === "delete" && isMap(change.before)) || (change.action === "create" && isMap(change.after))),
  );
  return [...groupBy(comesOrGoes, ({ provider, type }) => `${provider} ${type}`).values()].flatMap((ofType) =>
    new Set(ofType.map(({ action }) => action)).size === 2 ? new Pairing(ofType).run() : [],
  );
}

/** Whether one block went from no repetition, `count` or `for_each` to another of the three. */
export function changesRepetition(from: Address, to: Address): boolean {
  const kinds = ({ modules, key }: Address): string => [...modules, { key }].map(({ key }) => typeof key).join();
  return blockAddress(from) === blockAddress(to) && kinds(from) !== kinds(to);
}

/** Pairs the deletions and creations of one type, from the surest evidence to the weakest. */
class Pairing {
  readonly #pairs: Pair[] = [];
  readonly #deleted = new Set<Candidate>();
  readonly #created = new Set<Candidate>();

  constructor(changes: readonly PlannedChange[]) {
    for (const change of changes) {
      if (change.action === "delete") this.#deleted.add({ change, portrait: portraitOf(change.before) });
      else this.#created.add({ change, portrait: portraitOf(change.after) });
    }
  }

  run(): Pair[] {
    const shapes = [...groupBy(this.#created, ({ portrait }) => portrait.unknown.join("\n")).values()];
    for (const created of shapes.sort((a, b) => b.length - a.length).slice(0, MOST_SHAPES)) this.#byValues(created);
    this.#byName();
    this.#byOrder();
    return this.#pairs;
  }

  #byValues(created: readonly Candidate[]): void {
    const unknown = created[0]?.portrait.unknown ?? [];
    const looks = new Map<Candidate, number>();
    const numbers = new Map<string, number>();
    for (const candidate of [...created, ...this.#deleted]) {
      looks.set(
        candidate,
        remember(numbers, factsOf(candidate.portrait, unknown).join("\n"), () => numbers.size),
      );
    }
    for (const hint of HINTS) {
      const keyOf = (candidate: Candidate): string =>
        JSON.stringify([looks.get(candidate), hint(candidate.change.address)]);
      for (const [from, to] of this.#groups(keyOf, created)) {
        if ((from.length === 1 && to.length === 1) || repetitionChanges(from, to)) this.#join(from, to, true);
      }
    }
  }

  /** A rename together with an edit: the object keeps its own name and three quarters of its values. */
  #byName(): void {
    const nameOf = ({ change }: Candidate): string | undefined =>
      NAME_ATTRIBUTES.map((attribute) => textAt(change.before ?? change.after, attribute)).find(Boolean);
    for (const [[from, ...otherFrom], [to, ...otherTo]] of this.#groups(nameOf)) {
      if (!from || !to || otherFrom.length + otherTo.length > 0) continue;
      const old = new Set(factsOf(from.portrait, to.portrait.unknown));
      const planned = factsOf(to.portrait, to.portrait.unknown);
      const agreeing = planned.filter((fact) => old.has(fact)).length;
      if (agreeing >= 0.75 * Math.max(old.size, planned.length)) this.#join([from], [to], false);
    }
  }

  /** `count` became `for_each`, and every instance's values changed with its key. */
  #byOrder(): void {
    const paired = new Set(this.#pairs.map(({ from }) => blockAddress(from.change.address)));
    const keyOf = ({ change }: Candidate): string | undefined =>
      paired.has(blockAddress(change.address)) ? undefined : blockAddress(change.address);
    for (const [from, to] of this.#groups(keyOf)) {
      if (from.length === to.length && repetitionChanges(from, to)) this.#join(from, to, false);
    }
  }

  /** The unpaired deletions and creations that share a key. */
  #groups(
    keyOf: (candidate: Candidate) => string | undefined,
    created: readonly Candidate[] = [...this.#created],
  ): [Candidate[], Candidate[]][] {
    const waiting = created.filter((candidate) => this.#created.has(candidate));
    if (waiting.length === 0) return [];
    const deleted = groupBy(this.#deleted, keyOf);
    return [...groupBy(waiting, keyOf)].flatMap(([key, to]): [Candidate[], Candidate[]][] => {
      const from = key === undefined ? undefined : deleted.get(key);
      return from ? [[from, to]] : [];
    });
  }

  #join(deleted: readonly Candidate[], created: readonly Candidate[], exact: boolean): void {
    for (const [index, from] of deleted.entries()) {
      const to = created[index];
      if (!to) return;
      this.#pairs.push({ from, to, exact });
      this.#deleted.delete(from);
      this.#created.delete(to);
    }
  }
}

/** Like instances of one block are interchangeable, so their order may pair them. */
function repetitionChanges(deleted: readonly Candidate[], created: readonly Candidate[]): boolean {
  const [from, to] = [deleted[0]?.change.address, created[0]?.change.address];
  const blocks = new Set([...deleted, ...created].map(({ change }) => blockAddress(change.address)));
  return blocks.size === 1 && from !== undefined && to !== undefined && changesRepetition(from, to);
}
