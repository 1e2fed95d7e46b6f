// The table of a target's changes.
import {
  type Action,
  type AttributeChange,
  type Cause,
  type Change,
  type NewVersion,
  UNKNOWN_TEXT,
} from "../../report/report.ts";
import { groupBy, uniqueBy } from "../../support/collections.ts";
import { counted } from "../../support/text.ts";
import { type Block, fold, type Line, type Rank, type Row, table } from "../document/document.ts";
import { messageLine, name, names } from "../document/spans.ts";
import { describeEffect, type Effect, isDangerous, placeKey, type RenderPlace } from "../effects.ts";
import { namedTransition, sortAttributes, transition } from "./attributes.ts";
import {
  type Drift,
  type Entry,
  groupByRoot,
  KEYS_PER_DANGEROUS_ROW,
  nameInstances,
  publishesVersion,
  withoutKeys,
} from "./entries.ts";

const HEAD = ["", "Resource", "Why", "Caused by"];
/** Harmless rows past this many are folded. */
const OPEN_ROWS = 25;
const KEYS_PER_ROW = 5;
const CAUSES = 3;
/** Attributes, versions or variables that the "Why" cell names. */
const LISTED = 3;

const ACTION_LABELS: Record<Action, Line> = {
  unknown: [{ icon: "❓" }, { strong: "Unknown", tone: "danger" }],
  delete: [{ icon: "🔴" }, { strong: "Destroy", tone: "danger" }],
  replace: [{ icon: "🟠" }, { strong: "Replace", tone: "danger" }],
  forget: [{ strong: "Forget", tone: "caution" }],
  create: ["Create"],
  update: ["Update"],
  invoke: [{ strong: "Invoke", tone: "caution" }],
  import: ["Import"],
  move: ["Move"],
  read: ["Read"],
};

export interface ChangeContext {
  renderPlace: RenderPlace;
  /** How many targets have these same changes. */
  copies: number;
  /** The lines with followers whose effect no row has described yet, by `placeKey`. */
  unshownEffects: Map<string, Effect>;
  /** Whether any change has a known origin. If none has, a paragraph says so for all rows. */
  traced: boolean;
}

export function changeTables(entries: readonly Entry[], context: ChangeContext): Block[] {
  const open: Row[] = [];
  const folded: Row[] = [];
  const toRow = (entry: Entry, leader?: Row): Row => ({
    cells: renderCells(entry, context),
    part: { rank: rankEntry(entry), turn: open.length + folded.length, changes: entry.changes.length * context.copies },
    under: leader?.part,
  });
  for (const [root, members] of groupByRoot(entries)) {
    const followers = members.filter((member) => member !== root);
    const urgent = [root, ...followers].some(({ change }) => isDangerous(change.action));
    const rootRows = urgent || open.length < OPEN_ROWS ? open : folded;
    const leader = toRow(root);
    rootRows.push(leader);
    for (const follower of followers) {
      const rows =
        rootRows === open && (isDangerous(follower.change.action) || open.length < OPEN_ROWS) ? open : folded;
      rows.push(toRow(follower, rows === rootRows ? leader : undefined));
    }
  }
  const hidden = folded.reduce((sum, { part }) => sum + (part?.changes ?? 0), 0) / context.copies;
  return [table(HEAD, open), fold([`${counted(hidden, "more change")}, none destructive`], [table(HEAD, folded)])];
}

function rankEntry(entry: Entry): Rank {
  const { action } = entry.change;
  if (isDangerous(action)) return action === "replace" ? "replace" : "destroy";
  if (action === "forget" || action === "invoke") return "caveat";
  return publishesVersion(entry) ? "version" : "change";
}

function renderCells(entry: Entry, context: ChangeContext): Line[][] {
  const { change, changes, versions, drift } = entry;
  const dangerous = isDangerous(change.action);
  const addresses = changes.map(({ address }) => address);
  return [
    [renderLabel(entry)],
    [nameInstances(addresses, dangerous ? KEYS_PER_DANGEROUS_ROW : KEYS_PER_ROW)],
    renderWhy(commonChange(entry), versions, drift),
    renderCauses(entry, context),
  ];
}

function renderLabel(entry: Entry): Line {
  const { action, routine, uncertain } = entry.change;
  const may = `May\u00a0${action}`;
  if (uncertain) return action === "replace" && !routine ? [{ icon: "🟠" }, { strong: may, tone: "danger" }] : [may];
  if (routine) return ["Replace"];
  return publishesVersion(entry) && action === "update" ? ["New\u00a0version"] : ACTION_LABELS[action];
}

/** What holds for each instance of a row. */
function commonChange({ change, changes }: Entry): Change {
  if (changes.length === 1) return change;
  const sameInAll = (of: (change: Change) => unknown): boolean => {
    const first = JSON.stringify(of(change));
    return changes.every((other) => JSON.stringify(of(other)) === first);
  };
  const valueless = new Set(sortAttributes(change).unknown);
  return {
    ...change,
    importId: undefined,
    previousAddress: change.previousAddress && withoutKeys(change.previousAddress),
    follows: sameInAll(({ follows }) => follows) ? change.follows : [...new Set(change.follows.map(withoutKeys))],
    attributes: change.attributes.map((leaf, index) =>
      valueless.has(leaf) || sameInAll(({ attributes }) => attributes[index]) ? leaf : { path: leaf.path },
    ),
  };
}

function renderCauses({ change, changes }: Entry, { renderPlace, unshownEffects, traced }: ChangeContext): Line[] {
  const all = changes.flatMap((member) => member.causes);
  const causes = uniqueBy(all, placeKey);
  if (causes.length === 0) {
    if (change.origin === "pr") return [["this pull request"]];
    return change.origin === "unknown" && traced ? [["origin unknown"]] : [];
  }
  const lines = causes.slice(0, CAUSES).flatMap((cause): Line[] => {
    const effect = change.follows.length === 0 ? unshownEffects.get(placeKey(cause)) : undefined;
    const place = [renderPlace(cause), ...renderLineInModule(cause)];
    if (!effect) return [place];
    unshownEffects.delete(placeKey(cause));
    return [place, [describeEffect(effect)]];
  });
  return causes.length > CAUSES ? [...lines, [`and ${counted(causes.length - CAUSES, "more line")}`]] : lines;
}

function renderLineInModule({ inModule }: Cause): Line {
  if (!inModule) return [];
  return [" (", name(`${inModule.file}:${inModule.line}`), ` in the ${inModule.side === "base" ? "old " : ""}module)`];
}

/** The engine's `action_reason`s. One that another line of the cell covers is empty. */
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

/** The "Why" cell, in a few short lines. */
function renderWhy(change: Change, versions: readonly NewVersion[], drift: Drift | undefined): Line[] {
  const drifted = drift?.attributes?.length ? [...names(drift.attributes, LISTED), " "] : [];
  return [
    ...(drift ? [[...drifted, describeDrift(drift)]] : []),
    ...(change.follows.length > 0
      ? [[change.action === "invoke" ? "triggered by " : "follows ", ...names(change.follows, 2)]]
      : []),
    ...describeForcing(change),
    ...describeReason(change),
    ...versions.slice(0, LISTED).flatMap((version) => describeVersion(version, change)),
    ...(change.action === "update" && !versions.some(({ variables }) => variables.length > 0)
      ? describeUpdates(change)
      : []),
    ...listRemarks(change),
  ];
}

export function describeDrift({ action }: Drift): string {
  return action === "delete" ? "deleted outside Terraform" : "changed outside Terraform";
}

function replacementOrder({ engineActions: [first, second] }: Change): string {
  if (first === "forget" || second === "forget") return "the old object is kept, but no longer managed";
  return `(destroyed ${first === "create" ? "after" : "before"} the new one exists)`;
}

function describeForcing(change: Change): Line[] {
  const { forcing: byPath } = sortAttributes(change);
  const lines = change.forcedBy.slice(0, LISTED).map((forced): Line => {
    const leaves = byPath.get(forced) ?? [];
    const [leaf] = leaves;
    const single = leaf && leaves.length === 1 && leaf.line === undefined;
    // A follower's line above already says where the unknown value comes from.
    const values = single && !(leaf.after === UNKNOWN_TEXT && change.follows.length > 0) ? transition(leaf) : [];
    const label = name(single ? leaf.path : forced);
    return [label, " cannot change in place", ...(values.length > 0 ? [": ", ...values] : [])];
  });
  const rest = change.forcedBy.slice(LISTED);
  return rest.length > 0 ? [...lines, ["nor can ", ...names(rest, LISTED)]] : lines;
}

function describeReason({ why, reason, follows }: Change): Line[] {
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
  const isSaidByLabel = action === "update" && reason === "tfvars" && !version && shown.length > 0;
  return [
    ...(isSaidByLabel ? [] : [opening]),
    ...shown.slice(0, LISTED).map((variable) => namedTransition(variable.name, variable)),
    ...(shown.length > LISTED ? [[`and ${counted(shown.length - LISTED, "more variable")}`]] : []),
  ];
}

function describeUpdates(change: Change): Line[] {
  const { known, unknown } = sortAttributes(change);
  if (known.length === 0) {
    const paths = unknown.map(({ path }) => path);
    return paths.length > 0 ? [[...names(paths, LISTED), " known after apply"]] : [];
  }
  const describe = (leaf: AttributeChange): Line =>
    leaf.line === undefined ? namedTransition(leaf.path, leaf) : [name(leaf.path), `, line ${leaf.line}`];
  const lines = known.slice(0, LISTED).map(describe);
  return known.length > LISTED ? [...lines, [`and ${counted(known.length - LISTED, "more", "more")}`]] : lines;
}

function listRemarks(change: Change): Line[] {
  const { action, engineActions, previousAddress, importing, importId, deposed, provisioners = [] } = change;
  return [
    action === "replace" && [replacementOrder(change)],
    action === "forget" && ["the object is kept, but no longer managed"],
    action === "unknown" && ["the engine plans ", ...names(engineActions, 5), ", which plansight does not know"],
    previousAddress !== undefined && ["moved from ", name(previousAddress)],
    importing && action !== "import" && ["imported first"],
    importId !== undefined && ["with the id ", name(importId)],
    ...Array.from(
      groupBy(provisioners, ({ when }) => when),
      ([when, alike]) => [
        when ? "runs " : "may run ",
        ...names([...new Set(alike.map(({ type }) => type))], LISTED),
        when ? ` on ${when}` : "",
      ],
    ),
    deposed !== undefined && ["the deposed object ", name(deposed), ", left by an earlier replacement"],
  ].filter((line) => Array.isArray(line));
}
