// One entry of the plan, from the engine's form to ours.

import type { Action } from "../report/report.ts";
import { parseAddress } from "../terraform/address.ts";
import { normalSource } from "../terraform/providers.ts";
import { childAt, childEntries, isList, isMap, type Path, type Step, UNKNOWN, type Value } from "../terraform/value.ts";
import type { RawChange, RawInvocation, RawResourceChange } from "./format.ts";
import { diffLeaves } from "./leaves.ts";
import type { PlannedChange, PlannedOutput, Transition } from "./plan.ts";

const ACTIONS = new Map<string, Action | "no-op">([
  ["no-op", "no-op"],
  ["open", "no-op"],
  ["create", "create"],
  ["read", "read"],
  ["update", "update"],
  ["delete", "delete"],
  ["forget", "forget"],
  ["delete,create", "replace"],
  ["create,delete", "replace"],
  ["create,forget", "replace"],
  ["forget,create", "replace"],
]);

/** Undefined where nothing happens. */
export function plannedChange(raw: RawResourceChange): PlannedChange | undefined {
  const action = actionOf(raw);
  if (!action) return undefined;
  const transition = readTransition(raw.change);
  const replacePaths = (raw.change.replace_paths ?? []).map((steps) => plainPath(steps, transition));
  // A forgotten object stays as it is.
  const leaves = action === "forget" ? [] : diffLeaves(transition.before, transition.after, replacePaths);
  return {
    address: parseAddress(raw.address),
    previousAddress: hasMoved(raw) ? (raw.previous_address as string) : undefined,
    deposed: raw.deposed || undefined,
    type: raw.type,
    provider: normalSource(raw.provider_name ?? ""),
    action,
    engineActions: raw.change.actions,
    importing: raw.change.importing !== null,
    reason: raw.action_reason || undefined,
    replacePaths,
    leaves,
    ...transition,
  };
}

export function plannedOutput([name, change]: [string, RawChange]): PlannedOutput {
  return { name, action: ACTIONS.get(change.actions.join()) ?? "unknown", ...readTransition(change) };
}

/** A provider's action runs code whose effect no plan shows, so it is a change of a kind that we do not know. */
export function invocationAsChange(raw: RawInvocation): RawResourceChange {
  return {
    address: raw.address,
    type: raw.type ?? "",
    provider_name: raw.provider_name,
    change: {
      actions: ["invoke"],
      before: null,
      before_sensitive: null,
      after: raw.config_values,
      after_unknown: raw.config_unknown,
      after_sensitive: raw.config_sensitive,
      importing: null,
    },
  };
}

export function readTransition(change: RawChange): Transition {
  return {
    before: change.before,
    after: withUnknowns(change.after, change.after_unknown) ?? null,
    beforeSensitive: change.before_sensitive,
    afterSensitive: change.after_sensitive,
  };
}

function actionOf(raw: RawResourceChange): Action | undefined {
  const action = ACTIONS.get(raw.change.actions.join()) ?? "unknown";
  // Dropping a data source from the state is the engine's bookkeeping, which it does not count either.
  if (action === "delete" && raw.mode === "data") return undefined;
  if (action !== "no-op") return action;
  if (raw.change.importing !== null) return "import";
  return hasMoved(raw) ? "move" : undefined;
}

function hasMoved({ address, previous_address }: RawResourceChange): boolean {
  return Boolean(previous_address) && previous_address !== address;
}

/** Writes into `value`, which is fresh from the parser. */
function withUnknowns(value: Value | undefined, unknown: Value): Value | undefined {
  if (unknown === true) return UNKNOWN;
  let whole = value;
  for (const [step, marks] of childEntries(unknown)) {
    const child = childAt(whole, step);
    const filled = withUnknowns(child, marks);
    if (filled === child) continue;
    if (!isList(whole) && !isMap(whole)) whole = isList(unknown) ? [] : {};
    if (step === "__proto__") whole = { ...(whole as object), [step]: filled as Value };
    else (whole as Record<Step, Value | undefined>)[step] = filled;
  }
  return whole;
}

/** The engine names an element of a set by its value, which may be a secret. Our paths stop at the set. */
function plainPath(steps: readonly Value[], { before, after }: Transition): Path {
  const path: Step[] = [];
  let sides: (Value | undefined)[] = [before, after];
  for (const step of steps) {
    if (typeof step !== "number" && (typeof step !== "string" || sides.some(isList))) break;
    path.push(step);
    sides = sides.map((side) => childAt(side, step));
  }
  return path;
}
