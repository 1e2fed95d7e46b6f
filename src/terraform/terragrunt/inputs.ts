import { asString, childValues, sortedEntries } from "../evaluator/values/inspect.ts";
import type { Shape, Traced } from "../evaluator/values/traced.ts";
import { scalar } from "../evaluator/values/traced.ts";
import type { Expression, ExpressionShape } from "../hcl/syntax.ts";
import { BigNumber } from "../value.ts";
import { DEPENDENCY_OUTPUTS } from "./config.ts";
import { PRIVATE_FUNCTIONS } from "./functions.ts";

/** The known parts as constants, and a call in place of each part that is not known. */
export function toExpression(value: Traced): Expression {
  const at = (shape: ExpressionShape): Expression => ({ ...shape, line: 1, endLine: 1, start: 0, end: 0 });
  const { shape } = value;
  if (shape.kind === "list") return at({ kind: "tuple", items: shape.items.map(toExpression) });
  if (shape.kind === "map") {
    return at({
      kind: "object",
      entries: sortedEntries(shape.entries).map(([key, child]) => ({
        key: toExpression(scalar(key)),
        value: toExpression(child),
      })),
    });
  }
  if (shape.kind !== "scalar") return at({ kind: "call", name: "unknown", args: [], expands: false });
  const { value: held } = shape;
  return at(
    typeof held === "number" || held instanceof BigNumber
      ? { kind: "number", digits: asString(value) ?? "" }
      : { kind: "literal", value: held },
  );
}

/** Whether anything went into a value that stands in no commit, apart from a dependency's outputs that are not sensitive. */
export function usesPrivateValue(
  value: Traced,
  isSensitiveOutput: (dir: string | undefined, name: string | undefined) => boolean,
): boolean {
  const seen = new Set<Shape>();
  const visit = (one: Traced, key?: Traced): boolean => {
    const { shape } = one;
    if (shape.kind === "error") return true;
    const { name = "", args = [] } = (shape.kind === "opaque" && shape.call) || {};
    if (name === DEPENDENCY_OUTPUTS) return isSensitiveOutput(asString(args[0]), asString(key));
    if (seen.has(shape)) return false;
    seen.add(shape);
    // What is opaque for a reason that we do not know may be anything.
    if (PRIVATE_FUNCTIONS.has(name) || (shape.kind === "opaque" && !shape.call)) return true;
    return [...args, ...childValues(one)].some((inner, index) =>
      visit(inner, name === "get" && index === 0 ? args[1] : undefined),
    );
  };
  return visit(value);
}
