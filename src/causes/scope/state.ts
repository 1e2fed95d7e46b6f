// What the plan knows of each resource, by address.

import type { Plan, PlannedChange } from "../../plan/plan.ts";
import { remember } from "../../support/collections.ts";
import type { Address } from "../../terraform/address.ts";
import { formatAddress, formatModule } from "../../terraform/address.ts";
import type { Value } from "../../terraform/value.ts";
import type { Key } from "./repetition.ts";

export interface Known {
  readonly change?: PlannedChange;
  /** From the refreshed state. Those of a data source were read with the pull request's arguments. */
  readonly values?: Value;
}

export class State {
  readonly #instances = new Map<string, Map<Key, Known>>();
  readonly #moved = new Map<string, Known>();
  readonly #within = new Map<string, PlannedChange[]>();
  readonly #moduleKeys = new Map<string, Set<Key>>();
  readonly #drifted = new Map<string, Set<unknown>>();

  constructor(plan: Plan) {
    for (const { address, values } of plan.prior) this.#add(address, { values });
    for (const change of plan.changes) {
      if (change.deposed) continue;
      const { address, previousAddress, before } = change;
      const known: Known = { change, values: before ?? undefined };
      this.#add(address, known);
      if (previousAddress) this.#moved.set(previousAddress, known);
      const scopes = address.modules.flatMap((_, depth) => [callOf(address, depth), instanceOf(address, depth)]);
      for (const scope of new Set([...scopes, resourceOf(address)]))
        remember(this.#within, scope, () => []).push(change);
    }
    for (const { address, leaves } of plan.drift)
      this.#drifted.set(address.text, new Set(leaves.map(({ path }) => path[0])));
  }

  /** `resource` is an address without a key. */
  instancesOf(resource: string): ReadonlyMap<Key, Known> {
    return this.#instances.get(resource) ?? new Map();
  }

  movedFrom(address: string): Known | undefined {
    return this.#moved.get(address);
  }

  /** The changes of a resource, a module call or a module instance. */
  changesIn(address: string): readonly PlannedChange[] {
    return this.#within.get(address) ?? [];
  }

  /** The instances of a module call that hold a resource. */
  keysOfCall(call: string): Iterable<Key> {
    return this.#moduleKeys.get(call) ?? [];
  }

  hasDrifted({ address }: PlannedChange, attribute: unknown): boolean {
    return this.#drifted.get(address.text)?.has(attribute) === true;
  }

  #add(address: Address, known: Known): void {
    remember(this.#instances, resourceOf(address), () => new Map()).set(address.key, known);
    for (const [depth, { key }] of address.modules.entries()) {
      remember(this.#moduleKeys, callOf(address, depth), () => new Set()).add(key);
    }
  }
}

function resourceOf({ modules, resource }: Address): string {
  return formatAddress({ modules, resource });
}

function instanceOf({ modules }: Address, depth: number): string {
  return formatModule(modules.slice(0, depth + 1));
}

function callOf({ modules }: Address, depth: number): string {
  return formatAddress({ modules: modules.slice(0, depth), resource: `module.${modules[depth]?.name}` });
}
