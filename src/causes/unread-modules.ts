// Traces through a module whose code we do not have. The plan lists what each of its expressions refers to, though not how.

import type { PlannedChange } from "../plan/plan.ts";
import { type Address, formatAddress, parseAddress } from "../terraform/address.ts";
import type { BlockInstance } from "../terraform/evaluator/instance.ts";
import { asGuess, isNone, NONE, type Provenance, union, unionAll } from "../terraform/evaluator/provenance.ts";
import { contradicts, explain } from "../terraform/evaluator/values/compare.ts";
import { toValue } from "../terraform/evaluator/values/inspect.ts";
import { childAt, childEntries, isList, type Step, UNKNOWN, type Value, valueAt } from "../terraform/value.ts";
import type { PlanView } from "./plan-view.ts";
import type { Site } from "./site.ts";

/** The arguments of the call that may reach an attribute, and the changes in the module that it reads. */
export function traceThroughModule(site: Site, call: BlockInstance, change: PlannedChange, name: Step): Provenance {
  const { plan, modules } = site;
  const expression = valueAt(plan.configuration.entryOf(change.address), ["expressions", name]);
  // The plan lists neither a computed attribute nor a `dynamic` block.
  if (expression === undefined) return childAt(change.after, name) === UNKNOWN ? NONE : asGuess(call.edits());
  const argument = argumentsBehind({ plan, call, depth: modules.length }, change.address, expression);
  const provenance = argument.map((one) => {
    if (typeof one !== "string") return one;
    const { head, base } = call.argument(one);
    const after: Value = childAt(change.after, name) ?? null;
    const before: Value = childAt(change.before, name) ?? null;
    const areKnown = head && base && toValue(head) !== undefined && toValue(base) !== undefined;
    const isPassedOn = areKnown && after !== UNKNOWN && !contradicts(head, after) && !contradicts(base, before);
    return isPassedOn ? explain({ head, base }) : asGuess(explain({ head, base }));
  });
  // If an argument reaches the attribute unaltered, that explains the change, and a new module version is not blamed.
  const certain = provenance.filter((one) => !isNone(one) && !one.isGuess);
  return unionAll(certain.length > 0 ? certain : [...provenance, sourceEdits(call)]);
}

/** The same for an output of the module instance at `address`. */
export function traceOutput(plan: PlanView, call: BlockInstance, address: string, name: string): Provenance {
  const at = parseAddress(address);
  const expression = valueAt(plan.configuration.entryOf(at), ["outputs", name, "expression"]);
  const found =
    expression === undefined
      ? [call.edits()]
      : argumentsBehind({ plan, call, depth: at.modules.length }, at, expression);
  const provenance = found.map((one) => (typeof one === "string" ? explain(call.argument(one)) : one));
  // Through a local or an inner module, it may read any of the module's changes.
  const isLost = expression === undefined || findReferences(expression).some((one) => /^(local|module)\./.test(one));
  const changes = isLost ? plan.changesIn(address).slice(0, MOST_FOLLOWED) : [];
  return asGuess(unionAll([sourceEdits(call), ...provenance, ...changes.map((change) => plan.follow(change))]));
}

/** The edits that choose other code for the module. */
export function sourceEdits(call: BlockInstance | undefined): Provenance {
  if (!call) return NONE;
  return asGuess(union(explain(call.argument("source")), explain(call.argument("version"))));
}

/** Names of the call's arguments, and reasons that need no argument. `depth` counts the modules down to the called one. */
function argumentsBehind(
  { plan, call, depth }: { plan: PlanView; call: BlockInstance; depth: number },
  at: Omit<Address, "text">,
  expression: Value | undefined,
): (string | Provenance)[] {
  const { modules } = at;
  const named = new Set(findReferences(expression).map((reference) => referencedName(reference)));
  return [...named].flatMap((reference): (string | Provenance)[] => {
    const [scope, name = ""] = reference.split(".");
    if (scope === "path" || scope === "terraform" || scope === "count") return [];
    if (scope === "local" || scope === "module" || scope === "data" || scope === "each") return [asGuess(call.edits())];
    if (scope !== "var") {
      const changes = plan.changesIn(formatAddress({ modules, resource: reference })).slice(0, MOST_FOLLOWED);
      return [asGuess(unionAll(changes.map((change) => plan.follow(change))))];
    }
    if (modules.length === depth) return [name];
    const caller = { modules: modules.slice(0, -1), resource: "" };
    const path = ["module_calls", modules.at(-1)?.name ?? "", "expressions", name];
    const passed = valueAt(plan.configuration.entryOf(caller), path);
    return argumentsBehind({ plan, call, depth }, caller, passed);
  });
}

/** The plan does not say which instance of a repeated resource is read, so we follow the first few. */
const MOST_FOLLOWED = 10;

/** `var.size` of `var.size[0].disk`. */
function referencedName(reference: string): string {
  return (reference.split("[")[0] ?? "").split(".").slice(0, 2).join(".");
}

/** In an argument, or in the arguments of nested blocks. */
function findReferences(expression: Value | undefined): string[] {
  const references = childAt(expression, "references");
  if (isList(references)) return references.filter((reference) => typeof reference === "string");
  if (childAt(expression, "constant_value") !== undefined) return [];
  return childEntries(expression).flatMap(([, child]) => findReferences(child));
}
