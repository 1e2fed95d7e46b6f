// Changes that come from the engine's own arguments: `lifecycle` and `depends_on`.

import { remember } from "../../support/collections.ts";
import type { Block, Expression } from "../../terraform/hcl/syntax.ts";
import { asTraversal, attributesWithin, literalString, walk } from "../../terraform/hcl/walk.ts";
import type { Path } from "../../terraform/value.ts";
import type { BlockInstance } from "../scope/block.ts";
import type { ModuleInstance } from "../scope/instance.ts";
import { isSame, unchanged } from "../syntax/merged.ts";
import { explain } from "../values/explain.ts";
import { isNone, NONE, onBoth, type Provenance, union, unionAll } from "../values/reasons.ts";
import type { Site } from "./site.ts";

function itemsOf(block: Block | undefined, name: string): readonly Expression[] {
  const value = block?.attributes.get(name)?.value;
  return value?.kind === "tuple" ? value.items : value ? [value] : [];
}

/** Old code and JSON syntax put a reference in quotes. */
function stepsOf(reference: Expression): string[] | undefined {
  return asTraversal(reference) ?? literalString(reference)?.split(".");
}

/** The edit to `ignore_changes` that lets a difference at `path` show. */
export function noLongerIgnored(resource: BlockInstance | undefined, path: Path): Provenance {
  if (!resource) return NONE;
  const lifecycles = resource.pair.lifecycles();
  const covers = (item: Expression): boolean => {
    const steps = stepsOf(item);
    return steps?.join() === "all" || steps?.every((step, index) => step === `${path[index]}`) === true;
  };
  const ignored = itemsOf(lifecycles.base, "ignore_changes").find(covers);
  if (!ignored || itemsOf(lifecycles.head, "ignore_changes").some(covers)) return NONE;
  const { head, base } = onBoth((side) => lifecycles[side]?.attributes.get("ignore_changes"));
  if (head && base?.line === base?.endLine) return resource.pair.locate("head", head);
  return base ? resource.pair.locate("base", { file: base.file, line: ignored.line }) : NONE;
}

/** The changes that set off `replace_triggered_by`, and the entries for them that are new. */
export function triggers(resource: BlockInstance | undefined): Provenance {
  if (!resource) return NONE;
  const lifecycles = resource.pair.lifecycles();
  const reasons = itemsOf(lifecycles.head, "replace_triggered_by").map((item) => {
    const { follows } = explain(resource.valueOf(unchanged(item)));
    const firing = follows.filter(({ change }) => change.action === "update" || change.action === "replace");
    if (firing.length === 0) return NONE;
    return union(ifNew(resource, lifecycles, "replace_triggered_by", item), { ...NONE, follows: firing });
  });
  return unionAll(reasons);
}

/** The changes that a data source waits for: those of what it refers to, and what it or its modules depend on. */
export function awaited({ blocks, resource }: Site): Provenance {
  const reasons = blocks.flatMap((block) =>
    itemsOf(block.pair.blocks.head, "depends_on").map((item) => {
      const pending = pendingIn(block.module, item);
      return isNone(pending) ? NONE : union(ifNew(block, block.pair.blocks, "depends_on", item), pending);
    }),
  );
  for (const { value } of resource ? attributesWithin(resource.pair.blocks.head) : []) {
    walk(value, (node) => {
      const isResource = node.kind === "get" && node.from.kind === "name" && node.from.name !== "module";
      if (resource && isResource) reasons.push(pendingIn(resource.module, node));
    });
  }
  return unionAll(reasons);
}

const pending = new WeakMap<ModuleInstance, Map<string, Provenance>>();

function pendingIn(module: ModuleInstance, reference: Expression): Provenance {
  const steps = stepsOf(reference) ?? [];
  const name = steps.slice(0, steps[0] === "data" ? 3 : 2).join(".");
  const known = pending.get(module) ?? new Map<string, Provenance>();
  pending.set(module, known);
  const { state, follow } = module.context;
  return remember(known, name, () => unionAll(state.changesIn(module.prefix + name).map((change) => follow(change))));
}

function ifNew(
  { pair }: BlockInstance,
  bodies: { head?: Block; base?: Block },
  name: string,
  item: Expression,
): Provenance {
  const file = bodies.head?.attributes.get(name)?.file;
  const isOld = itemsOf(bodies.base, name).some((old) => isSame(old, item));
  return file && !isOld ? pair.locate("head", { file, line: item.line }) : NONE;
}
