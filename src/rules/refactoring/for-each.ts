// The `for_each` that takes the place of a shifted `count`, with the key that it gives each item.

import { formatPath } from "../../plan/path.ts";
import type { Transition } from "../../plan/plan.ts";
import { parseAddress } from "../../terraform/address.ts";
import type { Block, Expression } from "../../terraform/hcl/syntax.ts";
import { asTraversal, attributesWithin, walk } from "../../terraform/hcl/walk.ts";
import { childAt, isList, isMap, type Value } from "../../terraform/value.ts";
import type { PlanContext } from "../rule.ts";
import { moduleAt, unveiled } from "../shared/changes.ts";
import type { Shift } from "./shifts.ts";

export interface ForEach {
  /** The list and the expression to write, where the code gives them away. */
  readonly form?: { readonly list: string; readonly expression: string };
  /** By index after the change. Undefined if people may not see them all. */
  readonly keys?: ReadonlyMap<number, string>;
}

export function countedBlock({ subject }: PlanContext, { counted }: Shift): Block | undefined {
  const { modules, resource } = parseAddress(counted);
  if (resource !== "") return moduleAt(subject?.head, modules)?.resources.get(resource);
  return moduleAt(subject?.head, modules.slice(0, -1))?.calls.get(modules.at(-1)?.name ?? "");
}

/** What a block indexes with `count.index`. */
export function listsIn(block: Block): Expression[] {
  const lists: Expression[] = [];
  const isIndex = (node: Expression | undefined): boolean =>
    node !== undefined && asTraversal(node)?.join(".") === "count.index";
  for (const attribute of attributesWithin(block)) {
    walk(attribute.value, (node) => {
      if (node.kind === "get" && isIndex(node.key)) lists.push(node.from);
      if (node.kind === "call" && node.args[0] && isIndex(node.args[1])) lists.push(node.args[0]);
    });
  }
  return lists;
}

export function forEachFor(context: PlanContext, shift: Shift): ForEach {
  const block = countedBlock(context, shift);
  const { modules, resource } = parseAddress(shift.counted);
  const scope = { text: shift.counted, modules: resource === "" ? modules.slice(0, -1) : modules, resource };
  for (const list of block ? listsIn(block) : []) {
    const names = asTraversal(list);
    const items = names && context.tracer?.evaluate("head", scope, list);
    if (!names || !isList(items)) continue;
    const text = formatPath(names);
    for (const field of isMap(items[0]) ? Object.keys(items[0]).sort(namesFirst) : [undefined]) {
      const keys = keysOf(shift, (index) => (field === undefined ? items[index] : childAt(items[index], field)));
      if (keys)
        return {
          form: { list: text, expression: expressionFor(text, items, field) },
          keys: ifVisible(context, shift, keys),
        };
    }
  }
  const values = new Map([...shift.after].map(([item, index]) => [index, String(item)]));
  return { keys: [...values.values()].every(makesAKey) ? ifVisible(context, shift, values) : undefined };
}

/** A key must be part of the item's value in the plan. That ties it to the item, and tells whether it is secret. */
function keysOf({ after }: Shift, keyAt: (index: number) => Value | undefined): Map<number, string> | undefined {
  const keys = new Map<number, string>();
  for (const [item, index] of after) {
    const key = keyAt(index);
    if ((typeof key !== "string" && typeof key !== "number") || !String(item).includes(String(key))) return undefined;
    keys.set(index, String(key));
  }
  return new Set(keys.values()).size === keys.size ? keys : undefined;
}

function ifVisible(
  { redactor }: PlanContext,
  { instances, path }: Shift,
  keys: Map<number, string>,
): Map<number, string> | undefined {
  const visible = ([index, key]: [number, string]): boolean =>
    unveiled(redactor, instances.get(index) as Transition, "after", path, key) !== undefined;
  return [...keys].every(visible) ? keys : undefined;
}

function expressionFor(list: string, items: readonly Value[], field: string | undefined): string {
  if (field === undefined && typeof items[0] === "string") return `toset(${list})`;
  return `{ for item in ${list} : ${formatPath(field === undefined ? ["item"] : ["item", field])} => item }`;
}

function namesFirst(a: string, b: string): number {
  return Number(b === "name") - Number(a === "name");
}

/** A script or a policy tells items apart too, but nobody wants it in an address. */
function makesAKey(value: string): boolean {
  return value.length <= 100 && !value.includes("\n") && !value.includes("{");
}
