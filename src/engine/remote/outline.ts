// A plan without values, in the engines' JSON format, from what a token without admin rights may read of a run.
import { type Message, tryParseJson } from "../messages.ts";

interface Entry {
  readonly address: string;
  readonly previous_address?: string;
  readonly deposed?: string;
  readonly mode?: string;
  readonly type?: string;
  readonly provider_name?: string;
  readonly action_reason?: string;
  readonly change: {
    readonly actions: readonly string[];
    readonly importing?: unknown;
    readonly replace_paths?: readonly (readonly unknown[])[];
  };
}

/** The sections that the rendered plan shares with the whole one. */
interface Sections {
  readonly resource_changes?: readonly Entry[];
  readonly resource_drift?: readonly Entry[];
  readonly output_changes?: Readonly<Record<string, Entry["change"]>>;
  readonly deferred_changes?: readonly { readonly resource_change: Entry }[];
  readonly action_invocations?: readonly { readonly address: string }[];
}

/** The log does not say which half of a replacement comes first. */
const ACTIONS = new Map([
  ["noop", ["no-op"]],
  ["move", ["no-op"]],
  ["import", ["no-op"]],
  ["remove", ["forget"]],
  ["replace", ["delete", "create"]],
]);

const REASONS = new Map([
  ["tainted", "replace_because_tainted"],
  ["requested", "replace_by_request"],
  ["replace_triggered_by", "replace_by_triggers"],
  ["cannot_update", "replace_because_cannot_update"],
]);

/**
 * `rendered` is the plan that the engine prints from. Its values stay out: it does not say what the workspace's
 * variables hold, so a secret among them could not be told from any other text. Undefined if neither source is whole.
 */
export function buildOutline(
  rendered: Buffer | undefined,
  log: readonly Message[],
): { json: Buffer; isEmpty: boolean } | undefined {
  const parsed = rendered && tryParseJson<Sections & { plan_format_version?: string }>(rendered);
  const sections = parsed?.plan_format_version?.startsWith("1.") ? parsed : readLogSections(log);
  if (!sections) return undefined;
  const entries = (sections.resource_changes ?? []).map(withoutValues);
  const outputs = Object.entries(sections.output_changes ?? {}).map(
    ([name, { actions }]) => [name, { actions }] as const,
  );
  const refreshed = log.flatMap(({ type, hook }) => (type === "refresh_start" && hook?.resource) || []);
  const existing = [
    ...entries.filter(({ change }) => change.actions.join() !== "create" && !change.importing),
    ...refreshed.flatMap(({ addr, resource_type }) => (addr ? { address: addr, type: resource_type } : [])),
  ];
  const plan = {
    format_version: "1.2",
    resource_changes: entries,
    resource_drift: sections.resource_drift?.map(withoutValues),
    output_changes: Object.fromEntries(outputs),
    deferred_changes: sections.deferred_changes?.map((entry) => ({
      resource_change: withoutValues(entry.resource_change),
    })),
    action_invocations: sections.action_invocations?.map(({ address }) => ({ address })),
    prior_state: {
      values: { root_module: { resources: existing.map(({ address, type = "" }) => ({ address, type })) } },
    },
  };
  const isIdle = ({ actions, importing }: Entry["change"]): boolean => actions.join() === "no-op" && !importing;
  const hasMove = entries.some(({ address, previous_address = address }) => previous_address !== address);
  const changes = [...entries.map(({ change }) => change), ...outputs.map(([, change]) => change)];
  const hasMore = plan.deferred_changes?.length || plan.action_invocations?.length;
  const isEmpty = changes.every(isIdle) && !hasMove && !hasMore;
  return { json: Buffer.from(JSON.stringify(plan)), isEmpty };
}

function withoutValues(entry: Entry): Entry {
  const { address, previous_address, deposed, mode, type, provider_name, action_reason, change } = entry;
  return {
    ...{ address, previous_address, deposed, mode, type, provider_name, action_reason },
    change: {
      actions: change.actions,
      importing: change.importing ? {} : undefined,
      // Deeper steps can be keys of a secret map.
      replace_paths: change.replace_paths?.map((path) => path.slice(0, 1)),
    },
  };
}

function readLogSections(log: readonly Message[]): Sections | undefined {
  if (!log.some(({ type }) => type === "change_summary")) return undefined;
  const listEntries = (kind: string): Entry[] =>
    log.flatMap(({ type, change }) => (type === kind && change ? toEntry(change) : []));
  const outputs = log.flatMap(({ outputs = {} }) => Object.entries(outputs));
  return {
    resource_changes: listEntries("planned_change"),
    resource_drift: listEntries("resource_drift"),
    output_changes: Object.fromEntries(outputs.map(([name, { action }]) => [name, { actions: toActions(action) }])),
    action_invocations: log.flatMap(({ type, invocation }) =>
      type === "planned_action_invocation" ? { address: invocation?.action_addr?.addr ?? "" } : [],
    ),
  };
}

function toEntry({ resource, previous_resource, action, reason, importing }: NonNullable<Message["change"]>): Entry {
  const addresses = { address: resource?.addr ?? "", previous_address: previous_resource?.addr };
  const action_reason = reason && (REASONS.get(reason) ?? reason);
  const change = { actions: toActions(action), importing };
  return { ...addresses, type: resource?.resource_type, action_reason, change };
}

function toActions(action: string = ""): string[] {
  return ACTIONS.get(action) ?? [action];
}
