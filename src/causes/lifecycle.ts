// Changes that come from the engine's own arguments: `lifecycle` and `depends_on`.
import { remember } from "../support/collections.ts";
import type { BlockInstance, ModuleInstance } from "../terraform/evaluator/instance.ts";
import { isNone, NONE, type Provenance, union, unionAll } from "../terraform/evaluator/provenance.ts";
import { type Either, onBoth } from "../terraform/evaluator/sides.ts";
import { isSame, unchanged } from "../terraform/evaluator/syntax/merged.ts";
import { explain } from "../terraform/evaluator/values/compare.ts";
import type { Block, Expression } from "../terraform/hcl/syntax.ts";
import { asTraversal, attributesWithin, literalString, walk } from "../terraform/hcl/walk.ts";
import type { Path } from "../terraform/value.ts";
import type { PlanView } from "./plan-view.ts";
import type { Site } from "./site.ts";

function listedItems(block: Block | undefined, name: string): readonly Expression[] {
  const value = block?.attributes.get(name)?.value;
  return value?.kind === "tuple" ? value.items : value ? [value] : [];
}

/** Old code and JSON syntax put a reference in quotes. */
function referenceSteps(reference: Expression): string[] | undefined {
  return asTraversal(reference) ?? literalString(reference)?.split(".");
}

/** The paths under `ignore_changes`. The keyword `all` is a path too. */
export function listIgnored(lifecycle: Block | undefined): Path[] {
  return listedItems(lifecycle, "ignore_changes").flatMap((item) => {
    const steps = referenceSteps(item);
    return steps ? [steps.map((step) => (/^\d+$/.test(step) ? Number(step) : step))] : [];
  });
}

/** The edit to `ignore_changes` that lets a difference at `path` show. */
export function noLongerIgnored(resource: BlockInstance | undefined, path: Path): Provenance {
  if (!resource) return NONE;
  const lifecycles = resource.pair.lifecycles();
  const covers = (item: Expression): boolean => {
    const steps = referenceSteps(item);
    return steps?.join() === "all" || steps?.every((step, index) => step === `${path[index]}`) === true;
  };
  const ignored = listedItems(lifecycles.base, "ignore_changes").find(covers);
  if (!ignored || listedItems(lifecycles.head, "ignore_changes").some(covers)) return NONE;
  const { head, base } = onBoth((side) => lifecycles[side]?.attributes.get("ignore_changes"));
  if (head && base?.line === base?.endLine) return resource.pair.locate("head", head);
  return base ? resource.pair.locate("base", { file: base.file, line: ignored.line }) : NONE;
}

/** The changes that set off `replace_triggered_by`, and the entries for them that are new. */
export function triggers(resource: BlockInstance | undefined): Provenance {
  if (!resource) return NONE;
  const lifecycles = resource.pair.lifecycles();
  const provenance = listedItems(lifecycles.head, "replace_triggered_by").map((item) => {
    const { follows } = explain(resource.valueOf(unchanged(item)));
    const firing = follows.filter(({ change }) => change.action === "update" || change.action === "replace");
    if (firing.length === 0) return NONE;
    return union(ifNew(resource, lifecycles, "replace_triggered_by", item), { ...NONE, follows: firing });
  });
  return unionAll(provenance);
}

/** The changes that a data source waits for: those of what it refers to, and what it or its modules depend on. */
export function awaited({ plan, blocks, resource }: Site): Provenance {
  const provenance = blocks.flatMap((block) =>
    listedItems(block.pair.blocks.head, "depends_on").map((item) => {
      const pending = pendingChanges(plan, block.module, item);
      return isNone(pending) ? NONE : union(ifNew(block, block.pair.blocks, "depends_on", item), pending);
    }),
  );
  for (const { value } of resource ? attributesWithin(resource.pair.blocks.head) : []) {
    walk(value, (node) => {
      const isResource = node.kind === "get" && node.from.kind === "name" && node.from.name !== "module";
      if (resource && isResource) provenance.push(pendingChanges(plan, resource.module, node));
    });
  }
  return unionAll(provenance);
}

const pending = new WeakMap<ModuleInstance, Map<string, Provenance>>();

function pendingChanges(plan: PlanView, module: ModuleInstance, reference: Expression): Provenance {
  const steps = referenceSteps(reference) ?? [];
  const name = steps.slice(0, steps[0] === "data" ? 3 : 2).join(".");
  const known = remember(pending, module, () => new Map<string, Provenance>());
  return remember(known, name, () =>
    unionAll(plan.changesIn(module.prefix + name).map((change) => plan.follow(change))),
  );
}

function ifNew({ pair }: BlockInstance, bodies: Either<Block>, name: string, item: Expression): Provenance {
  const file = bodies.head?.attributes.get(name)?.file;
  const isOld = listedItems(bodies.base, name).some((old) => isSame(old, item));
  return file && !isOld ? pair.locate("head", { file, line: item.line }) : NONE;
}
