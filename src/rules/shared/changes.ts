import type { PlannedChange, Transition } from "../../plan/plan.ts";
import type { Redactor } from "../../redaction/redactor.ts";
import type { Finding } from "../../report/report.ts";
import type { ResolvedTarget } from "../../targets/target.ts";
import type { Address } from "../../terraform/address.ts";
import type { Block } from "../../terraform/hcl/syntax.ts";
import type { Module } from "../../terraform/module.ts";
import { childAt, type Path, type Value } from "../../terraform/value.ts";
import type { Concern, PlanContext } from "../rule.ts";

/** Puts a concern at the change's first cause, else at its block. */
export function placeAtChange(context: PlanContext, change: PlannedChange, concern: Concern): Concern {
  return { address: change.address.text, ...locateChange(context, change), ...concern };
}

function locateChange(
  { subject, traces }: PlanContext,
  change: PlannedChange,
): Pick<Finding, "file" | "line" | "side"> {
  const cause = traces.get(change)?.causes[0];
  if (cause) return { file: cause.file, line: cause.line, ...(cause.side === "base" && { side: "base" }) };
  const head = findBlock(subject?.head, change.address);
  if (head) return { file: head.file, line: head.line };
  const base = findBlock(subject?.base, change.address);
  return base ? { file: base.file, line: base.line, side: "base" } : {};
}

/** The block of a resource, or the call of the module that takes it out of the repository. */
function findBlock(side: ResolvedTarget | undefined, { modules, resource }: Address): Block | undefined {
  let module = side?.root;
  for (const { name } of modules) {
    const call = module?.calls.get(name);
    module = module && call && side?.code.called(module, call);
    if (!module) return call;
  }
  return module?.resources.get(resource);
}

/** The code of a module, if it lies in the repository. */
export function moduleAt(side: ResolvedTarget | undefined, modules: Address["modules"]): Module | undefined {
  return modules.reduce((module, { name }) => {
    const call = module?.calls.get(name);
    return module && call && side?.code.called(module, call);
  }, side?.root);
}

export function isManaged({ address }: { readonly address: Address }): boolean {
  return !address.resource.startsWith("data.") && !address.resource.startsWith("ephemeral.");
}

/** Whether a real object comes of the change or is altered by it. */
export function writes(change: PlannedChange): boolean {
  return isManaged(change) && change.engineActions.some((action) => action === "create" || action === "update");
}

// Reading a plan's values, which are whatever the provider made them.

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
