import { formatPath } from "../plan/path.ts";
import type { PlannedChange } from "../plan/plan.ts";
import { DESTROY_SETTINGS, STATEFUL_TYPES, STATEFUL_WHEN } from "../providers/index.ts";
import type { DestroySetting, Effect } from "../providers/provider.ts";
import { code } from "../report/message.ts";
import { listed } from "../support/text.ts";
import { formatAddress } from "../terraform/address.ts";
import { isEmpty, UNKNOWN, type Value, valueAt } from "../terraform/value.ts";
import { findRenames } from "./refactoring/rename-without-moved.ts";
import type { Concern, PlanContext, Rule } from "./rule.ts";
import { isManaged, placeAtChange } from "./shared/changes.ts";

const SENTENCES: Record<Exclude<Effect, "kept">, string> = {
  "no-snapshot": "No final snapshot is taken",
  forced: "Deletion is forced, with all that it holds",
  "no-recovery": "It goes at once, with no time to recover it",
  protected: "Deletion protection is on, so the apply would fail",
};

/** The effects enter a finding's key in this order. */
const EFFECTS = Object.keys(SENTENCES);
const SETTINGS = DESTROY_SETTINGS.toSorted((a, b) => EFFECTS.indexOf(a.effect) - EFFECTS.indexOf(b.effect));

export const statefulDestroy: Rule = {
  name: "stateful-destroy",
  levels: { default: "error" },
  check: { plan: findLostData },
};

function findLostData(context: PlanContext): Concern[] {
  return context.plan.changes.flatMap((change) => {
    if (!change.engineActions.includes("delete") || !isManaged(change)) return [];
    const { type, before } = change;
    const when = STATEFUL_WHEN.get(type);
    const isListed = STATEFUL_TYPES.has(type) || context.config.stateful.includes(type);
    if (!isListed && !when?.values.includes(valueAt(before, when.path))) return [];
    // A destroy goes by the settings in the state, and not by those in the code.
    const settings = SETTINGS.filter((one) => (one.types?.includes(type) ?? true) && isOn(one, before));
    if (settings.some(({ effect }) => effect === "kept")) return [];
    const successor = findRenames(context).successors.get(change);
    const sentences = [headline(change), ...settings.map((setting) => sentenceOn(setting, change))];
    const renamed = successor && code(successor.address.text);
    if (renamed) sentences.push(`It seems to be renamed to ${renamed}: a \`moved\` block keeps it.`);
    const dangers = settings.map(({ effect }) => effect).filter((effect) => effect !== "protected");
    return placeAtChange(context, change, {
      message: sentences.join(" "),
      fix: change.reason === "delete_because_no_resource_config" && !successor ? removedBlock(change) : undefined,
      // A `moved` block can put another object at an address that was accepted.
      risk: [change.action, change.previousAddress ?? "", change.deposed ?? "", ...dangers],
    });
  });
}

/** Undefined where the attribute is absent or unknown. */
function isOn({ path, when }: DestroySetting, values: Value): boolean | undefined {
  const value = valueAt(values, path);
  if (value === undefined || value === UNKNOWN) return undefined;
  return typeof when === "string" ? isEmpty(value) === (when === "empty") : when.includes(value);
}

function headline(change: PlannedChange): string {
  const address = code(change.address.text);
  const subject = change.deposed ? `An old copy of ${address}, left by an unfinished replacement,` : address;
  const fate = change.action === "replace" && !change.deposed ? `replaced${reasonToReplace(change)}` : "destroyed";
  return `${subject} holds data and would be ${fate}.`;
}

function reasonToReplace({ reason, replacePaths }: PlannedChange): string {
  if (reason === "replace_because_tainted") return ", because it is tainted";
  if (reason === "replace_by_triggers") return ", because of `replace_triggered_by`";
  if (reason === "replace_by_request") return ", because of `-replace`";
  // Deeper steps can be keys of a secret map.
  const attributes = new Set(replacePaths.map((path) => code(formatPath(path.slice(0, 1)))));
  return attributes.size > 0 ? `, because ${listed([...attributes], 3)} cannot change in place` : "";
}

function sentenceOn(setting: DestroySetting, change: PlannedChange): string {
  const sentence = `${SENTENCES[setting.effect as keyof typeof SENTENCES]} (${code(formatPath(setting.path))}).`;
  return isOn(setting, change.after) === false
    ? `${sentence} The new setting counts only once it is applied, so apply it by itself first.`
    : sentence;
}

function removedBlock({ address }: PlannedChange): string {
  const from = formatAddress({ modules: address.modules.map(({ name }) => ({ name })), resource: address.resource });
  return `# To stop managing it and keep its data, add this to the root module:
removed {
  from = ${from}
  lifecycle {
    destroy = false
  }
}`;
}
