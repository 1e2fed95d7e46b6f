import type { Block, Expression } from "../hcl/syntax.ts";
import { stringOf, traversalOf } from "../hcl/walk.ts";
import type { Module } from "./module.ts";

export function isLocalSource(source: string): boolean {
  return ["./", "../", ".\\", "..\\"].some((start) => source.startsWith(start));
}

/** The path in a call's `source`, if it is a local one. OpenTofu lets it use locals and variables. */
export function localSourceOf(call: Block, caller: Module): string | undefined {
  const source = constantText(call.attributes.get("source")?.value, caller, new Set());
  return source !== undefined && isLocalSource(source) ? source : undefined;
}

function constantText(expression: Expression | undefined, module: Module, open: Set<Expression>): string | undefined {
  if (!expression || open.has(expression)) return undefined;
  const inner = (part: Expression | undefined): string | undefined =>
    constantText(part, module, new Set([...open, expression]));
  if (expression.kind === "template") {
    const parts = expression.parts.map(inner);
    return parts.includes(undefined) ? undefined : parts.join("");
  }
  const [scope, name = "", ...keys] = traversalOf(expression) ?? [];
  if (keys.length > 0) return undefined;
  if (scope === "local") return inner(module.locals.get(name)?.value);
  if (scope === "var") return inner(module.variables.get(name)?.attributes.get("default")?.value);
  return stringOf(expression);
}
