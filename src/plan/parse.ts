import { code } from "../report/message.ts";
import { groupBy, uniqueBy } from "../support/collections.ts";
import { naturally } from "../support/natural-order.ts";
import { counted, listed } from "../support/text.ts";
import { parseAddress } from "../terraform/address.ts";
import { isEmpty, sameValue } from "../terraform/value.ts";
import { invocationAsChange, plannedChange, plannedOutput, readTransition } from "./change.ts";
import type { RawModule, RawResourceChange, Sections } from "./format.ts";
import { embeddedJson } from "./json.ts";
import type { Leaf, Plan, PlannedChange, PlannedOutput, PriorResource } from "./plan.ts";
import { readSections } from "./sections.ts";

/** @throws UserError for what is no usable plan. */
export function parsePlan(name: string, json: Uint8Array): Plan {
  const sections = readSections(name, json);
  const unreported = sections.deferred_changes.map(({ resource_change }) => resource_change);
  const read = (entries: RawResourceChange[], convert: typeof plannedChange): PlannedChange[] =>
    entries
      .flatMap((entry) => {
        const change = convert(entry);
        if (!change) unreported.push(entry);
        return change ?? [];
      })
      .sort((a, b) => naturally(a.address.text, b.address.text) || naturally(a.deposed ?? "", b.deposed ?? ""));

  const invocations = uniqueBy(sections.action_invocations, ({ address }) => address).map(invocationAsChange);
  const changes = read([...sections.resource_changes, ...invocations], plannedChange);
  const drift = read(sections.resource_drift, driftOf);
  const outputs = sections.output_changes.map(plannedOutput).sort((a, b) => naturally(a.name, b.name));
  const deferred = [
    ...sections.deferred_changes.map(({ resource_change }) => resource_change.address),
    ...sections.deferred_action_invocations.map(({ action_invocation }) => action_invocation.address),
  ].sort(naturally);
  return {
    changes,
    outputs: outputs.filter(({ action }) => action !== "no-op"),
    drift,
    deferred,
    prior: resourcesIn(sections.prior_state?.values?.root_module),
    unreported: [
      ...unreported.map(({ type, change }) => ({ type, ...readTransition(change) })),
      ...outputs.filter(({ action }) => action === "no-op"),
    ],
    variables: new Map(sections.variables.map(([variable, { value }]) => [variable, value])),
    configuration: sections.configuration,
    failedChecks: sections.checks.flatMap(failuresOf),
    partial: [...omissions(sections.complete, deferred), ...unknownActions(changes, outputs)],
  };
}

function driftOf(entry: RawResourceChange): PlannedChange | undefined {
  const change = plannedChange(entry);
  if (!change || change.action === "move") return undefined;
  const leaves = change.leaves.filter((leaf) => !isNoise(leaf));
  return change.action === "update" && leaves.length === 0 ? undefined : { ...change, leaves };
}

/** What a provider does to a value merely by reading it back. */
function isNoise({ before, after }: Leaf): boolean {
  return (isEmpty(before) && isEmpty(after)) || sameValue(embeddedJson(before) ?? before, embeddedJson(after) ?? after);
}

function resourcesIn(module: RawModule | null | undefined): PriorResource[] {
  const own = (module?.resources ?? []).map(
    ({ address, type, values, sensitive_values }): PriorResource => ({
      address: parseAddress(address),
      type,
      values,
      sensitive: sensitive_values,
    }),
  );
  return own.concat((module?.child_modules ?? []).flatMap(resourcesIn));
}

function failuresOf(check: Sections["checks"][number]): string[] {
  const results = check.instances.length > 0 ? check.instances : [{ ...check, problems: [] }];
  return results
    .filter(({ status }) => status === "fail" || status === "error")
    .flatMap(({ address, problems }) => {
      const failed = `${code(address.to_display)} failed`;
      return problems.length > 0 ? problems.map(({ message }) => `${failed}: ${message}`) : `${failed}.`;
    });
}

function omissions(complete: Sections["complete"], deferred: readonly string[]): string[] {
  if (deferred.length > 0) {
    return [`The engine left ${counted(deferred.length, "change")} to a later plan: ${listed(deferred.map(code))}.`];
  }
  return complete === false ? ["The engine says that the plan is incomplete, as it does with `-target`."] : [];
}

function unknownActions(changes: readonly PlannedChange[], outputs: readonly PlannedOutput[]): string[] {
  const unknown = changes.filter(({ action }) => action === "unknown");
  return [
    ...Array.from(
      groupBy(unknown, ({ engineActions }) => engineActions.join(", ")),
      ([actions, group]) =>
        `plansight cannot tell what the action ${code(actions)} does: ${listed(group.map(({ address }) => code(address.text)))}.`,
    ),
    ...outputs
      .filter(({ action }) => action === "unknown")
      .map(({ name }) => `The output ${code(name)} has an action that plansight does not know.`),
  ];
}
