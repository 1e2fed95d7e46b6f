// A policy as the code spells it out. One unknown ARN makes all of it unknown in the plan, though its actions stand in the code.

import { randomUUID } from "node:crypto";
import { embeddedJson } from "../../plan/json.ts";
import type { Address } from "../../terraform/address.ts";
import type { Expression } from "../../terraform/hcl/syntax.ts";
import { asTraversal, literalString } from "../../terraform/hcl/walk.ts";
import { isList, isMap, itemsAt, UNKNOWN, type Value } from "../../terraform/value.ts";
import type { PlanContext } from "../rule.ts";
import { moduleAt } from "../shared/changes.ts";

/** Stands in JSON text for an unknown part. No input can know it. */
const GAP = randomUUID();
const MOST_LOCALS = 100;

/** The known parts of the `jsonencode` or the JSON text that an attribute is set to. Undefined where it is neither. */
export function policyInCode({ subject, tracer }: PlanContext, address: Address, attribute: string): Value | undefined {
  const module = moduleAt(subject?.head, address.modules);
  const locals = new Map<string, Value>();

  function local(name: string): Value {
    const expression = module?.locals.get(name)?.value;
    if (expression && !locals.has(name) && locals.size < MOST_LOCALS) {
      locals.set(name, UNKNOWN).set(name, known(expression));
    }
    return locals.get(name) ?? UNKNOWN;
  }

  function known(node: Expression): Value {
    if (node.kind === "call" && node.name === "jsonencode") return node.args[0] ? known(node.args[0]) : UNKNOWN;
    const value = literalString(node) ?? tracer?.evaluate("head", address, node);
    if (value !== undefined && value !== UNKNOWN) return value;
    const [scope, name, ...rest] = asTraversal(node) ?? [];
    if (scope === "local" && name !== undefined && rest.length === 0) return local(name);
    switch (node.kind) {
      case "tuple":
        return node.items.map(known);
      case "object":
        return Object.fromEntries(node.entries.map(({ key, value }) => [literalString(key), known(value)]));
      case "call":
        return node.name === "concat" && !node.expands ? node.args.flatMap((list) => itemsAt(known(list))) : UNKNOWN;
      case "conditional": {
        const condition = known(node.condition);
        return typeof condition === "boolean" ? known(condition ? node.whenTrue : node.whenFalse) : UNKNOWN;
      }
      case "template":
        return withGaps(embeddedJson(node.parts.map(textOf).join("")) ?? UNKNOWN);
      default:
        return UNKNOWN;
    }
  }

  function textOf(part: Expression): string {
    const value = known(part);
    if (isList(value) || isMap(value)) return JSON.stringify(value, (_, item) => (item === UNKNOWN ? GAP : item));
    return ["string", "number", "boolean"].includes(typeof value) ? String(value) : GAP;
  }

  const expression = module?.resources.get(address.resource)?.attributes.get(attribute)?.value;
  const policy = expression && known(expression);
  return isMap(policy) ? policy : undefined;
}

function withGaps(value: Value): Value {
  if (isList(value)) return value.map(withGaps);
  if (isMap(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withGaps(item)]));
  return typeof value === "string" && value.includes(GAP) ? UNKNOWN : value;
}
