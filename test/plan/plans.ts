// Plan JSON in the engines' format, for cases that need no engine.
import { parsePlan } from "../../src/plan/parse.ts";

/** The actions follow from the sides, unless `more` sets them. Its other keys go into the entry's `change`. */
export function entry(address, before, after, more = {}) {
  const { previous_address, deposed, mode = "managed", type = address.split(".")[0], ...change } = more;
  const actions = [before === null ? "create" : after === null ? "delete" : "update"];
  return {
    address,
    previous_address,
    deposed,
    mode,
    type,
    provider_name: "registry.terraform.io/acme/acme",
    change: { actions, before, after, after_unknown: {}, before_sensitive: {}, after_sensitive: {}, ...change },
  };
}

export function planText(entries = [], more = {}) {
  const head = { format_version: "1.2", terraform_version: "1.15.5", planned_values: { root_module: {} } };
  return JSON.stringify({ ...head, resource_changes: entries, timestamp: "2026-01-01T00:00:00Z", ...more });
}

export function read(text) {
  return parsePlan("plan.json", Buffer.from(text));
}

export function planOf(entries, more) {
  return read(planText(entries, more));
}

/** The plan's `variables`, from their values by name. */
export function variables(values) {
  return { variables: Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }])) };
}

export function priorState(...resources) {
  return { prior_state: { values: { root_module: { resources } } } };
}
