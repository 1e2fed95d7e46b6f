// The `provider` block behind a resource.

import type { PlannedChange } from "../plan/plan.ts";
import type { BlockInstance } from "../terraform/evaluator/instance.ts";
import { type Either, NONE, onBoth, type Provenance, union, unionAll } from "../terraform/evaluator/provenance.ts";
import { reached, type Traced } from "../terraform/evaluator/values/traced.ts";
import type { Block } from "../terraform/hcl/syntax.ts";
import { configNamedBy, providerConfigName } from "../terraform/providers.ts";
import type { Site } from "./site.ts";

interface Configuration {
  readonly block?: BlockInstance;
  /** The edits that choose another block, or that add or remove it. */
  readonly choice: Provenance;
}

export function providerArgument(site: Site, change: PlannedChange, name: string): Either<Traced> {
  const { block, choice } = configurationOf(site, change);
  return onBoth((side) => {
    const value = block?.pair.written[side] && block.argument(name)[side];
    return value && reached(value, choice);
  });
}

export function providerEdits(site: Site, change: PlannedChange): Provenance {
  const { block, choice } = configurationOf(site, change);
  return union(choice, block?.edits() ?? NONE);
}

function configurationOf({ module: innermost, resource, foreign }: Site, { type }: PlannedChange): Configuration {
  let names = onBoth((side) =>
    resource ? providerConfigName(resource.pair.blocks[side]) : (type.split("_")[0] ?? ""),
  );
  const choices = [resource && names.head !== names.base ? lineOf(resource, "provider") : NONE];
  let call = foreign;
  let module = innermost;
  for (;;) {
    if (call) {
      const { blocks } = call.pair;
      const passed = onBoth((side) => passedAs(blocks[side], names[side]));
      if (passed.head !== passed.base && names.head === names.base) choices.push(lineOf(call, "providers"));
      names = passed;
      module = call.module;
    }
    const pair = module.code.block("providers", names.head, names.base);
    if (pair || !module.call) {
      const block = module.instance(pair, { head: undefined, base: undefined });
      return { block, choice: union(unionAll(choices), pair?.addedOrRemoved ?? NONE) };
    }
    call = module.call;
  }
}

/** The caller's name for a provider configuration of the called module. */
function passedAs(call: Block, name: string): string {
  const providers = call.attributes.get("providers")?.value;
  const entry = providers?.kind === "object" && providers.entries.find(({ key }) => configNamedBy(key) === name);
  return (entry && configNamedBy(entry.value)) || name;
}

function lineOf({ pair }: BlockInstance, name: string): Provenance {
  const { head, base } = onBoth((side) => pair.blocks[side].attributes.get(name));
  return head ? pair.locate("head", head) : base ? pair.locate("base", base) : NONE;
}
