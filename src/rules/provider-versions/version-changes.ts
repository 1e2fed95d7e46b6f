// Which providers a pull request adds, removes or moves, and by which lines.

import type { Cause, ProviderMove } from "../../report/report.ts";
import { naturally } from "../../support/natural-order.ts";
import { allows } from "../../terraform/constraint.ts";
import { compareVersions, formatVersion } from "../../terraform/version.ts";
import { type CodeContext, shared } from "../rule.ts";
import { combinedText, type Place, subtractBounds } from "../shared/constraints.ts";
import { type Step, stepBetween, stepFromRange, targetVersion } from "../shared/version-steps.ts";
import { type Comparison, compareProviders, faultHiding } from "./comparison.ts";
import { type Inventory, type Provider, placeInRoot } from "./inventory.ts";
import { releaseNotes } from "./release-notes.ts";

/** A provider that both sides have, at different versions. */
export interface VersionChange extends Step {
  readonly source: string;
  readonly before: Provider;
  readonly after: Provider;
  /** The changed lines, the most telling one first. */
  readonly causes: readonly Cause[];
}

export const analyseProviders = shared(({ subject, installed }: CodeContext) => {
  const comparison = compareProviders(subject, installed);
  return { comparison, changes: findVersionChanges(comparison) };
});

/** The changed lines behind each provider that moves, by source. */
export function findProviderLines(context: CodeContext): Map<string, readonly Cause[]> {
  return new Map(analyseProviders(context).changes.map(({ source, causes }) => [source, causes]));
}

export function findVersionChanges(comparison: Comparison): VersionChange[] {
  return [...(comparison.base?.providers.keys() ?? [])].flatMap((source) => {
    const [before, after] = sidesOf(comparison, source);
    const step = before && after && stepOf(before, after, comparison);
    return step ? [{ ...step, source, before, after, causes: causesOf(before, after) }] : [];
  });
}

/** The report's `providers`. */
export function listProviders(context: CodeContext): ProviderMove[] {
  const { comparison, changes } = analyseProviders(context);
  const { head, base } = comparison;
  const sources = new Set([...head.providers.keys(), ...(base?.providers.keys() ?? [])]);
  return [...sources].sort(naturally).flatMap((source): ProviderMove[] => {
    const move = changes.find((candidate) => candidate.source === source);
    const [before, after] = move ? [move.before, move.after] : sidesOf(comparison, source);
    const sides = { source, from: wantedVersion(before), to: wantedVersion(after) };
    if (move) return [{ ...sides, bump: move.bump, url: releaseNotes(move)?.url }];
    if (after && !before) return mayHide(base, after) ? [] : [{ ...sides, bump: "added" }];
    return before && !after && !mayHide(head, before) ? [{ ...sides, bump: "removed" }] : [];
  });
}

/** The locked version, else the constraints, else nothing. */
export function wantedVersion(provider: Provider | undefined): string | null {
  return provider?.held ? formatVersion(provider.held) : combinedText(provider?.bounds ?? []) || null;
}

/** Whether a side that does not show a provider may need it all the same. */
function mayHide(inventory: Inventory | undefined, { mentions }: Provider): boolean {
  if (!inventory) return false;
  const { diagnostics, lock, outside } = inventory;
  return diagnostics.length > 0 || (mentions.length === 0 && outside.length > 0 && lock.entries.size === 0);
}

/** A provider as each side would install it. */
function sidesOf(comparison: Comparison, source: string): [Provider?, Provider?] {
  const { head, base, installed } = comparison;
  const [before, after] = [base?.providers.get(source), head.providers.get(source)];
  if (before && !after && installed.has(source) && faultHiding(comparison, before)) {
    // The engine could read what we could not.
    return [before, { ...before, bounds: [], held: undefined, locked: undefined }];
  }
  if (!base || !before || !after) return [before, after];
  if (isLeftOver(head, after) !== isLeftOver(base, before)) {
    return isLeftOver(head, after) ? [before, undefined] : [undefined, after];
  }
  // With one lock file unreadable, only the constraints can be compared.
  if (head.lock.diagnostic) return [{ ...before, held: undefined, locked: undefined }, after];

  const chosen = installed.get(source);
  if (chosen && after.held && compareVersions(chosen, after.held) !== 0) {
    // The engine passed over the entry, as it does with one that the other engine wrote.
    const alike = before.locked?.address === after.locked?.address;
    return [alike ? { ...before, held: undefined } : before, { ...after, held: undefined }];
  }
  // A base whose lock file is stale was last applied with the locked version.
  return [after.held && before.locked ? { ...before, held: before.locked.version } : before, after];
}

/** Whether a lock file lists a provider that no code can be asking for. */
function isLeftOver({ outside, diagnostics }: Inventory, { mentions }: Provider): boolean {
  return mentions.length === 0 && outside.length === 0 && diagnostics.length === 0;
}

function stepOf(before: Provider, after: Provider, comparison: Comparison): Step | undefined {
  const isValid = ({ bounds }: Provider): boolean => bounds.every(({ constraint }) => constraint);
  const readable = isValid(after) && !faultHiding(comparison, before);
  const aim = readable ? targetVersion(after.constraint) : undefined;
  const exact = after.held ?? (readable ? undefined : comparison.installed.get(after.source));
  // Without an exact version, a side counts as the newest that it admits, so `~> 5.4` to `~> 5.6` moves nothing.
  const to = exact ?? aim;
  if (!to) return undefined;
  if (before.held) return stepBetween(before.held, to);
  if (!exact || !allows(before.constraint, exact)) return stepFromRange(before.constraint, to);
  // A first lock file records a version that was allowed all along, unless the constraints now shut a major out.
  const narrowing = aim && stepFromRange(before.constraint, aim);
  return narrowing?.bump === "downgrade" && narrowing.breaking ? { ...narrowing, to } : undefined;
}

function causesOf(before: Provider, after: Provider): Cause[] {
  const on =
    (side: Cause["side"]) =>
    ({ file, line }: Place): Cause => ({ file, line, side });
  const edited = subtractBounds(after.bounds, before.bounds).map(on("head"));
  const dropped = edited.length > 0 ? [] : subtractBounds(before.bounds, after.bounds).map(on("base"));
  const relocked = after.locked && JSON.stringify(after.locked.version) !== JSON.stringify(before.locked?.version);
  const causes = [
    ...edited,
    ...(after.locked && relocked ? [on("head")(after.locked)] : []),
    ...dropped,
    ...(before.locked && !after.locked ? [on("base")(before.locked)] : []),
  ];
  const fallback = after.locked ?? placeInRoot(after);
  return causes.length === 0 && fallback ? [on("head")(fallback)] : causes;
}
