// One unknown ARN makes a whole policy unknown in the plan, though its actions stand in the code. This reads them there.
import { randomUUID } from "node:crypto";
import { embeddedJson } from "../../plan/json.ts";
import type { Address } from "../../terraform/address.ts";
import { perShape, sortedEntries, type Traced } from "../../terraform/evaluator/values/traced.ts";
import { isList, isMap, itemsAt, UNKNOWN, type Value } from "../../terraform/value.ts";
import type { PlanContext } from "../rule.ts";
import { findBlock } from "../shared/changes.ts";

/** Stands in JSON text for an unknown part. No input can know it. */
const GAP = randomUUID();

/** The known parts of the `jsonencode` or the JSON text that an attribute is set to. Undefined where it is neither. */
export function policyInCode({ subject, tracer }: PlanContext, address: Address, attribute: string): Value | undefined {
  const block = findBlock(subject?.head, address);
  const expression = block?.type === "module" ? undefined : block?.attributes.get(attribute)?.value;
  const known = expression && tracer?.evaluate("head", address, expression, readKnownParts);
  const policy = embeddedJson(known) ?? known;
  return isMap(policy) ? policy : undefined;
}

const readKnownParts: (value: Traced) => Value = perShape(({ shape }): Value => {
  if (shape.kind === "scalar") return shape.value;
  if (shape.kind === "list") return shape.items.map(readKnownParts);
  if (shape.kind === "map") {
    return Object.fromEntries(sortedEntries(shape.entries).map(([key, item]) => [key, readKnownParts(item)]));
  }
  const { name, args = [] } = (shape.kind === "opaque" && shape.call) || {};
  if (name === "jsonencode" && args[0]) return readKnownParts(args[0]);
  if (name === "concat") return args.flatMap((list) => itemsAt(readKnownParts(list)));
  return name === "template"
    ? withGaps(embeddedJson(args.map(readKnownParts).map(toText).join("")) ?? UNKNOWN)
    : UNKNOWN;
});

function toText(value: Value): string {
  if (isList(value) || isMap(value)) return JSON.stringify(value, (_, item) => (item === UNKNOWN ? GAP : item));
  return ["string", "number", "boolean"].includes(typeof value) ? String(value) : GAP;
}

function withGaps(value: Value): Value {
  if (isList(value)) return value.map(withGaps);
  if (isMap(value)) return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, withGaps(item)]));
  return typeof value === "string" && value.includes(GAP) ? UNKNOWN : value;
}
