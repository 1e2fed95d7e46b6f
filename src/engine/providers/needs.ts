// What an `init` will ask for, as far as the code in the repository tells.
import { groupBy } from "../../support/collections.ts";
import type { ResolvedTarget } from "../../targets/resolved.ts";
import { literalString, stringAt } from "../../terraform/hcl/walk.ts";
import { isLockedBy, type LockEntry } from "../../terraform/lock-file.ts";
import type { Module } from "../../terraform/module.ts";
import { BUILT_IN_PROVIDER, requirementField, resourceProvider, sourceOfName } from "../../terraform/providers.ts";
import { type Engine, providerAddress } from "../program/engine.ts";

/** Something that `init` has to resolve. Two needs with the same subject and terms resolve to the same packages. */
export interface Need {
  /** A provider's address, or the source of a remote module, which may bring providers of its own. */
  readonly subject: string;
  /** Absent where the engine has yet to choose one. */
  readonly version?: string;
  readonly terms: string;
}

export function findProviderNeeds({ tree }: ResolvedTarget, engine: Engine, locked: readonly LockEntry[]): Need[] {
  const bySource = groupBy(tree.modules.flatMap(listProviderUses), ({ source }) => source);
  bySource.delete(BUILT_IN_PROVIDER);
  const providers = [...bySource].map(([source, uses]) => {
    const versions = locked.filter((entry) => entry.source === source).map(({ version }) => version);
    const terms = [...new Set([...uses.map(({ constraint }) => constraint), ...versions])];
    return { subject: providerAddress(source, engine), terms: terms.filter(Boolean).sort().join() };
  });
  if (isLockedBy(locked, engine.name)) return providers;
  const remoteModules = tree.outsideCalls.map(({ block }) => ({
    subject: stringAt(block, "source") ?? "",
    terms: stringAt(block, "version") ?? "",
  }));
  return [...providers, ...remoteModules];
}

/** Each provider that the modules use, and each constraint on it. */
export function listProviderConstraints({ modules }: ResolvedTarget["tree"]): string[] {
  const uses = modules.flatMap(listProviderUses).filter(({ source }) => source !== BUILT_IN_PROVIDER);
  return [
    ...new Set(uses.flatMap(({ source, constraint }) => [source, constraint ? `${source} ${constraint}` : source])),
  ].sort();
}

function listProviderUses(module: Module): { source: string; constraint?: string }[] {
  return [
    ...[...module.requiredProviders].map(([name, entry]) => ({
      source: sourceOfName(module, name),
      constraint: literalString(requirementField(entry, "version")),
    })),
    ...[...module.providers.values()].map((block) => ({
      source: sourceOfName(module, block.labels[0] ?? ""),
      constraint: stringAt(block, "version"),
    })),
    ...[...module.resources.values()].map((block) => ({ source: resourceProvider(module, block) })),
  ];
}
