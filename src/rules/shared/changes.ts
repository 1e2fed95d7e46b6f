// What the rules about plans share: where a change stands, and which of its values may be shown.
import { formatPath } from "../../plan/path.ts";
import type { PlannedChange, Transition } from "../../plan/plan.ts";
import { cutPath } from "../../redaction/changes/attributes.ts";
import type { Redactor } from "../../redaction/redactor.ts";
import { code } from "../../report/message.ts";
import type { Cause } from "../../report/report.ts";
import { listed } from "../../support/text.ts";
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

/** Puts a concern at the edit behind some of the change's values, else as `placeAtChange` does. */
export function placeAtValues(
  context: PlanContext,
  change: PlannedChange,
  paths: readonly Path[],
  concern: Concern,
): Concern {
  // A change that the base makes too has no causes.
  const [cause] = (context.traces.get(change)?.causes.length && context.tracer?.linesBehind(change, paths)) || [];
  const about = { ...nameValues(context, change, paths), ...concern };
  return cause
    ? { address: change.address.text, ...placeAtCause(cause), ...about }
    : placeAtChange(context, change, about);
}

/** Says which values a concern is about, as the report writes their paths. */
export function nameValues(
  { redactor }: PlanContext,
  change: PlannedChange,
  paths: readonly Path[],
): Pick<Concern, "attributes"> {
  if (paths.length === 0) return {};
  const masks = redactor.findMasks(change);
  // A leaf knows where its element was before, and so which of its old keys are hidden.
  const cut = (path: Path): Path => cutPath(masks, path, change.leaves.find((leaf) => leaf.path === path)?.beforePath);
  return { attributes: [...new Set(paths.map((path) => formatPath(cut(path))))] };
}

export function placeAtCause({ file, line, side }: Cause): Pick<Concern, "file" | "line" | "side"> {
  return { file, line, ...(side === "base" && { side }) };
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

export function destroys(change: PlannedChange): boolean {
  return isManaged(change) && change.engineActions.includes("delete");
}

/** "destroyed", or "replaced, because …". */
export function describeFate(change: PlannedChange): string {
  return change.action === "replace" && !change.deposed ? `replaced${reasonToReplace(change)}` : "destroyed";
}

function reasonToReplace({ reason, replacePaths }: PlannedChange): string {
  if (reason === "replace_because_tainted") return ", because it is tainted";
  if (reason === "replace_by_triggers") return ", because of `replace_triggered_by`";
  if (reason === "replace_by_request") return ", because of `-replace`";
  // Deeper steps can be keys of a secret map.
  const attributes = new Set(replacePaths.map((path) => code(formatPath(path.slice(0, 1)))));
  return attributes.size > 0 ? `, because ${listed([...attributes], 3)} cannot change in place` : "";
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
