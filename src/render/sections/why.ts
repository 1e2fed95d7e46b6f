// The "Why" of a change, in a few short lines.
import { type Change, type NewVersion, type TargetReport, UNKNOWN_TEXT } from "../../report/report.ts";
import { counted } from "../../support/text.ts";
import type { Line } from "../document/document.ts";
import { messageLine, name, names } from "../document/spans.ts";
import { namedTransition, sortAttributes, transition } from "./values.ts";

export type Drift = TargetReport["drift"][number];

const LISTED = 3;

/** The engine's `action_reason`s. Those that another line already tells are empty. */
const REASONS = new Map([
  ["replace_because_cannot_update", ""],
  ["replace_because_tainted", "it is tainted"],
  ["replace_by_request", "requested with `-replace`"],
  ["replace_by_triggers", "triggered by `replace_triggered_by`"],
  ["delete_because_no_resource_config", "no longer in the configuration"],
  ["delete_because_no_module", "its module is gone"],
  ["delete_because_wrong_repetition", "`count` or `for_each` was added or removed"],
  ["delete_because_count_index", "its index is beyond `count`"],
  ["delete_because_each_key", "its key is no longer in `for_each`"],
  ["delete_because_no_move_target", "moved to an address that is not in the configuration"],
  ["delete_because_enabled_false", "`enabled` is false"],
  ["read_because_config_unknown", "read during apply, when its arguments are known"],
  ["read_because_dependency_pending", "read during apply, after what it depends on"],
  ["read_because_check_nested", "read again during apply, for a `check` block"],
]);

export function whyOf(change: Change, versions: readonly NewVersion[], drift: Drift | undefined): Line[] {
  return [
    ...(drift
      ? [[...(drift.attributes?.length ? [...names(drift.attributes, LISTED), " "] : []), drifted(drift)]]
      : []),
    ...(change.follows.length > 0 ? [["follows ", ...names(change.follows, 2)]] : []),
    ...forcing(change),
    ...reasonOf(change),
    ...versions.slice(0, LISTED).flatMap((version) => describeVersion(version, change)),
    ...(change.action === "update" && !versions.some(({ variables }) => variables.length > 0) ? updates(change) : []),
    ...remarks(change),
  ];
}

export function drifted({ action }: Drift): string {
  return action === "delete" ? "deleted outside Terraform" : "changed outside Terraform";
}

function replacementOrder({ engineActions: [first, second] }: Change): string {
  if (first === "forget" || second === "forget") return "the old object is kept, but no longer managed";
  return `(destroyed ${first === "create" ? "after" : "before"} the new one exists)`;
}

function forcing(change: Change): Line[] {
  const { forcing: byPath } = sortAttributes(change);
  const lines = change.forcedBy.slice(0, LISTED).map((forced): Line => {
    const leaves = byPath.get(forced) ?? [];
    const [leaf] = leaves;
    const single = leaf && leaves.length === 1 && leaf.line === undefined;
    // A follower's line above already says where the unknown value comes from.
    const values = single && !(leaf.after === UNKNOWN_TEXT && change.follows.length > 0) ? transition(leaf) : [];
    return [
      name(single ? leaf.path : forced),
      " cannot change in place",
      ...(values.length > 0 ? [": ", ...values] : []),
    ];
  });
  const rest = change.forcedBy.slice(LISTED);
  return rest.length > 0 ? [...lines, ["nor can ", ...names(rest, LISTED)]] : lines;
}

function reasonOf({ why, reason, follows }: Change): Line[] {
  if (why) return [messageLine(why)];
  if (!reason || follows.length > 0) return [];
  const known = REASONS.get(reason);
  if (known === undefined) return [[name(reason)]];
  return known ? [messageLine(known)] : [];
}

function describeVersion({ name: version, reason, variables }: NewVersion, { action }: Change): Line[] {
  const cause = { new: "", content: " from changed content", tfvars: " from changed variables" }[reason];
  const opening = [reason === "new" ? "first version" : "new version", ...(version ? [" ", name(version)] : []), cause];
  const shown = reason === "new" ? [] : variables;
  const toldByLabel = action === "update" && reason === "tfvars" && !version && shown.length > 0;
  return [
    ...(toldByLabel ? [] : [opening]),
    ...shown.slice(0, LISTED).map((variable) => namedTransition(variable.name, variable)),
    ...(shown.length > LISTED ? [[`and ${counted(shown.length - LISTED, "more variable")}`]] : []),
  ];
}

function updates(change: Change): Line[] {
  const { known, unknown } = sortAttributes(change);
  if (known.length === 0) {
    const paths = unknown.map(({ path }) => path);
    return paths.length > 0 ? [[...names(paths, LISTED), " known after apply"]] : [];
  }
  const lines = known
    .slice(0, LISTED)
    .map((leaf) =>
      leaf.line === undefined ? namedTransition(leaf.path, leaf) : [name(leaf.path), `, line ${leaf.line}`],
    );
  return known.length > LISTED ? [...lines, [`and ${counted(known.length - LISTED, "more", "more")}`]] : lines;
}

function remarks(change: Change): Line[] {
  const { action, engineActions, previousAddress, importing, deposed } = change;
  return [
    action === "replace" && [replacementOrder(change)],
    action === "forget" && ["the object is kept, but no longer managed"],
    action === "unknown" && ["the engine plans ", ...names(engineActions, 5), ", which plansight does not know"],
    previousAddress !== undefined && ["moved from ", name(previousAddress)],
    importing && action !== "import" && ["imported first"],
    deposed !== undefined && ["the deposed object ", name(deposed), ", left by an earlier replacement"],
  ].filter((line) => Array.isArray(line));
}
