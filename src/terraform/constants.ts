// What can be known of an expression before any plan: enough for module sources, backends and paths.
import type { Expression } from "./hcl/syntax.ts";
import { asTraversal } from "./hcl/walk.ts";
import type { Module } from "./module.ts";

/** The expression that `local.NAME` or `var.NAME` stands for. */
export type Lookup = (scope: string, name: string) => Expression | undefined;

export function localsOf(module: Module): Lookup {
  return (scope, name) => (scope === "local" ? module.locals.get(name)?.value : undefined);
}

/** Locals, and variables by `values` or else by their defaults. */
export function namesOf(module: Module, values: ReadonlyMap<string, Expression> = new Map()): Lookup {
  return (scope, name) =>
    scope === "var"
      ? (values.get(name) ?? module.variables.get(name)?.attributes.get("default")?.value)
      : localsOf(module)(scope, name);
}

/** Stands in a text for a part that is computed. No path, and no setting of a backend, can hold it. */
export const COMPUTED = "\0";

/** Bounds the work on locals that are cyclic, or that double at each step. */
const MOST_STEPS = 500;

/** The text of an expression, with COMPUTED for each part that is not known. `paths` gives `path.module` and its kin. */
export function knownText(expression: Expression, lookup: Lookup, paths?: ReadonlyMap<string, string>): string {
  let steps = 0;
  const follow = (node: Expression | undefined): Expression | undefined => {
    if (node?.kind !== "get" || ++steps > MOST_STEPS) return node;
    if (node.from.kind === "name") {
      return node.from.name === "path" ? node : follow(lookup(node.from.name, textOf(node.key)));
    }
    const from = follow(node.from);
    const key = textOf(node.key);
    return from?.kind === "object" ? follow(from.entries.find((entry) => textOf(entry.key) === key)?.value) : undefined;
  };
  const textOf = (written: Expression | undefined): string => {
    const node = follow(written);
    switch (node?.kind) {
      case "get":
        return paths?.get(asTraversal(node)?.join(".") ?? "") ?? COMPUTED;
      case "literal":
        return String(node.value ?? COMPUTED);
      case "number":
        return node.digits;
      case "template":
        return node.parts.map(textOf).join("");
      case "call":
        return callText(node.name, node.args, textOf);
      default:
        return COMPUTED;
    }
  };
  return textOf(expression);
}

function callText(name: string, [first, ...rest]: readonly Expression[], textOf: (e?: Expression) => string): string {
  switch (name) {
    case "abspath":
    case "pathexpand":
    case "tostring":
      return textOf(first);
    case "dirname":
      return `${textOf(first)}/..`;
    case "join":
      return rest[0]?.kind === "tuple" ? rest[0].items.map(textOf).join(textOf(first)) : COMPUTED;
    case "format": {
      const [start, ...verbs] = textOf(first).split("%");
      const filled = verbs.map(
        (verb, at) => ("sv".includes(verb.charAt(0)) ? textOf(rest[at]) : COMPUTED) + verb.slice(1),
      );
      return start + filled.join("");
    }
    default:
      return COMPUTED;
  }
}
