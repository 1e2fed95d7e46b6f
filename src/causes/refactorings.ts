// The `moved`, `import` and `removed` blocks that a pull request adds, edits or takes away.
import { remember } from "../support/collections.ts";
import { type Address, parseAddress } from "../terraform/address.ts";
import type { BlockInstance, ModuleInstance } from "../terraform/evaluator/instance.ts";
import { asGuess, NONE, type Provenance, union, unionAll } from "../terraform/evaluator/provenance.ts";
import { onBoth, SIDES, type Side } from "../terraform/evaluator/sides.ts";
import { expressionFingerprint, unchanged } from "../terraform/evaluator/syntax/merged.ts";
import { BlockPair, type ModulePair } from "../terraform/evaluator/syntax/pairs.ts";
import { explain, pairByKey } from "../terraform/evaluator/values/compare.ts";
import { asString } from "../terraform/evaluator/values/inspect.ts";
import type { Block, Expression } from "../terraform/hcl/syntax.ts";
import { literalString } from "../terraform/hcl/walk.ts";
import type { Site } from "./site.ts";

/** For each kind of block, the arguments that hold an address. */
const ENDS = { moved: ["from", "to"], import: ["to"], removed: ["from"] };

type End = "moved.from" | "moved.to" | "import.to" | "removed.from";

export class Refactorings {
  /** By argument and address. Addresses are relative, so all instances of a module share them. */
  readonly #edited = new Map<ModulePair, Map<string, Provenance>>();

  /** The new or edited blocks whose argument names the address, its resource, or a module that holds it. */
  naming(site: Site, end: End, address: Address): Provenance {
    return this.#find(site, "head", end, address);
  }

  /** The same for blocks that are taken away. That matters only where they were never applied, so it is a guess. */
  withdrawn(site: Site, ends: readonly End[], address: Address): Provenance {
    return asGuess(unionAll(ends.map((end) => this.#find(site, "base", end, address))));
  }

  #find({ modules }: Site, side: Side, end: End, address: Address): Provenance {
    const provenance = modules.flatMap((module, depth) => {
      const edited = remember(this.#edited, module.code, () => findEdited(module));
      if (edited.size === 0) return [];
      // A `removed` block names no instance.
      const steps = addressSteps({ ...address, modules: address.modules.slice(depth) }, end !== "removed.from");
      return steps.map((_, index) => edited.get(toKey(side, end, steps.slice(0, index + 1))) ?? NONE);
    });
    return unionAll(provenance);
  }
}

function toKey(side: Side, end: string, steps: readonly (string | undefined)[]): string {
  return JSON.stringify([side, end, ...steps]);
}

function addressSteps({ modules, resource, key }: Address, withKeys: boolean): string[] {
  const keyed = (instance: Address["key"]): string[] => (withKeys && instance !== undefined ? [`${instance}`] : []);
  const calls = modules.flatMap((call) => ["module", call.name, ...keyed(call.key)]);
  return [...calls, ...(resource ? resource.split(".") : []), ...keyed(key)];
}

function findEdited(module: ModuleInstance): Map<string, Provenance> {
  const edited = new Map<string, Provenance>();
  for (const [kind, ends] of Object.entries(ENDS)) {
    const identity = (block: Block): string =>
      ends
        .flatMap((end) => block.attributes.get(end) ?? [])
        .map(({ value }) => expressionFingerprint(value))
        .join();
    const blocks = onBoth((side) => module.code.modules[side]?.others.filter(({ type }) => type === kind) ?? []);
    const rows = pairByKey(onBoth((side) => blocks[side].map((block) => [identity(block), block] as const)));
    for (const row of rows.values()) {
      const pair = new BlockPair(row, module.code.locate);
      const repetition = module.repetition(pair);
      for (const key of new Set(SIDES.flatMap((side) => repetition?.keysOn(side) ?? []))) {
        const block = module.instance(pair, { head: key, base: key }) as BlockInstance;
        const settings = ["id", "identity", "lifecycle"].map((name) => explain(block.argument(name)));
        const provenance = unionAll([
          ...SIDES.map((side) => block.repetition.presence(key, side).provenance),
          ...settings,
        ]);
        for (const end of provenance === NONE ? [] : ends) {
          const steps = stepsNamedBy(pair.blocks.head.attributes.get(end)?.value, block);
          const at = toKey(row.head ? "head" : "base", `${kind}.${end}`, steps);
          edited.set(at, union(edited.get(at) ?? NONE, provenance));
        }
      }
    }
  }
  return edited;
}

function stepsNamedBy(reference: Expression | undefined, block: BlockInstance): (string | undefined)[] {
  if (reference?.kind === "name") return [reference.name];
  if (reference?.kind !== "get") return addressSteps(parseAddress(literalString(reference) ?? ""), true);
  const { head, base } = block.valueOf(unchanged(reference.key));
  return [...stepsNamedBy(reference.from, block), asString(head) ?? asString(base)];
}
