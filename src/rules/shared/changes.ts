// What the rules about plans share: where a change stands, and which of its values may be shown.
import type { PlannedChange, Transition } from "../../plan/plan.ts";
import type { Redactor } from "../../redaction/redactor.ts";
import type { ResolvedTarget } from "../../targets/resolved.ts";
import type { Address } from "../../terraform/address.ts";
import type { Block } from "../../terraform/hcl/syntax.ts";
import type { Module } from "../../terraform/module.ts";
import { childAt, type Path, type Value } from "../../terraform/value.ts";
import type { Concern, PlanContext } from "../rule.ts";
import { toPlace } from "./constraints.ts";

/** Puts a concern at the change's first cause, else at its block. */
export function placeAtChange({ subject, traces }: PlanContext, change: PlannedChange, concern: Concern): Concern {
  const { address } = change;
  const cause = traces.get(change)?.causes[0];
  const onHead = cause ?? findBlock(subject?.head, address);
  const place = onHead ?? findBlock(subject?.base, address);
  const isOnBase = cause?.side === "base" || place !== onHead;
  return { address: address.text, ...(place && toPlace(place)), ...(isOnBase && { side: "base" }), ...concern };
}

/** The block at an address, or the call of the module that takes it out of the repository. */
export function findBlock(side: ResolvedTarget | undefined, { modules, resource }: Address): Block | undefined {
  let [module, call]: [Module?, Block?] = [side?.root];
  for (const { name } of modules) {
    call = module?.calls.get(name);
    module = side?.tree.called(call);
    if (!module) return call;
  }
  return resource === "" ? call : module?.resources.get(resource);
}

export function isManaged({ address }: { readonly address: Address }): boolean {
  return !address.resource.startsWith("data.") && !address.resource.startsWith("ephemeral.");
}

/** Whether a real object comes of the change or is altered by it. */
export function writes(change: PlannedChange): boolean {
  return isManaged(change) && change.engineActions.some((action) => action === "create" || action === "update");
}

/** Whether the engine marks the place, or one that holds it, as sensitive. */
export function isMarked(marks: Value | undefined, path: Path): boolean {
  return path.reduce((inner, step) => (inner === true ? inner : childAt(inner, step)), marks) === true;
}

/** `text`, which was read from the value at `path`, if people may see it. */
export function showIfPublic(
  redactor: Redactor,
  transition: Transition,
  side: "before" | "after",
  path: Path,
  text: string,
): string | undefined {
  if (!redactor.hides(transition, side, path)) return redactor.showText(text) === text ? text : undefined;
  // One secret in a policy does not hide its other values.
  return redactor.show(transition, side, path).includes(JSON.stringify(text)) ? text : undefined;
}
