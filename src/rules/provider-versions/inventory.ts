// What one side of a target asks of each provider, and what its lock file holds.
import { code } from "../../report/message.ts";
import { groupBy, uniqueBy } from "../../support/collections.ts";
import { listed, naturally } from "../../support/text.ts";
import type { ResolvedTarget } from "../../targets/resolved.ts";
import { allows, type Constraint, highestAllowed } from "../../terraform/constraint.ts";
import type { Block, Diagnostic, Expression } from "../../terraform/hcl/syntax.ts";
import { isLockedBy, type LockEntry } from "../../terraform/lock-file.ts";
import type { Module } from "../../terraform/module.ts";
import type { ModuleNode, OutsideCall } from "../../terraform/module-tree.ts";
import { BUILT_IN_PROVIDER, providerConfigName, requirementField, sourceOfName } from "../../terraform/providers.ts";
import { parseVersion, type Version } from "../../terraform/version.ts";
import { shared } from "../rule.ts";
import { type Bound, boundAt, combined, type Place, toPlace } from "../shared/constraints.ts";

/** A place where the code declares, configures or uses a provider. */
export interface Mention extends Place {
  readonly kind: "requirement" | "configuration" | "use";
  readonly source: string;
  readonly localName: string;
  readonly node: ModuleNode;
  readonly version?: Expression;
}

export type ProviderBound = Bound & Mention;

export interface Provider {
  readonly source: string;
  /** The root's come first. There is none for a provider that only the lock file knows. */
  readonly mentions: readonly Mention[];
  readonly bounds: readonly ProviderBound[];
  readonly constraint: Constraint;
  /** The newest version that the constraints admit. Absent if they contradict each other. */
  readonly ceiling?: Version;
  readonly locked?: Locked;
  /** The locked version, unless the constraints refuse it. */
  readonly held?: Version;
}

interface Locked extends Omit<LockEntry, "version"> {
  readonly version: Version;
}

export interface Inventory {
  readonly side: ResolvedTarget;
  readonly providers: ReadonlyMap<string, Provider>;
  /** The lock file as it is committed. One that cannot be read has no entries, since the engine would take none. */
  readonly lock: { readonly diagnostic?: Diagnostic; readonly entries: ReadonlyMap<string, Locked> };
  readonly outside: readonly OutsideCall[];
  readonly diagnostics: readonly Diagnostic[];
}

export const takeInventory = shared((side: ResolvedTarget): Inventory => {
  const { nodes, modules, outsideCalls: outside } = side.tree;
  const lock = findLocked(side);
  const found = groupBy(nodes.flatMap(findMentions), ({ source }) => source);
  const sources = [...new Set([...found.keys(), ...lock.entries.keys()])].filter((s) => s !== BUILT_IN_PROVIDER);
  const providers = new Map(sources.sort(naturally).map((s) => [s, toProvider(s, found.get(s), lock.entries.get(s))]));
  return { side, providers, lock, outside, diagnostics: modules.flatMap(({ diagnostics }) => diagnostics) };
});

/** A lock file that an earlier step of the job wrote holds nothing for the next run. */
function findLocked({ lockFile, engine }: ResolvedTarget): Inventory["lock"] {
  const diagnostic = lockFile.isCommitted ? lockFile.file?.diagnostic : undefined;
  if (!lockFile.isCommitted || diagnostic) return { diagnostic, entries: new Map() };
  const isOwn = (entry: LockEntry): number => Number(isLockedBy([entry], engine));
  const ownFirst = lockFile.entries.toSorted((a, b) => isOwn(b) - isOwn(a));
  const entries = new Map<string, Locked>();
  for (const entry of uniqueBy(ownFirst, ({ source }) => source)) {
    const version = parseVersion(entry.version ?? "");
    if (version) entries.set(entry.source, { ...entry, version });
    else return { diagnostic: { ...toPlace(entry), message: "an entry has no valid version" }, entries: new Map() };
  }
  return { entries };
}

/** The root's own line for a provider: where it first names it, or else its call of the module that does. */
export function placeInRoot({ mentions, bounds, locked }: Provider): Place | undefined {
  const [first] = mentions;
  const place = first?.node.entrance ?? bounds.find(({ node }) => !node.entrance) ?? first ?? locked;
  return place && toPlace(place);
}

function findMentions(node: ModuleNode): Mention[] {
  const { module } = node;
  const mention = (kind: Mention["kind"], name: string, { file, line }: Place, version?: Expression): Mention => {
    const localName = name.split(".")[0] ?? name;
    return { kind, source: sourceOfName(module, localName), localName, node, file, line, version };
  };
  return [
    ...[...module.requiredProviders].map(([name, entry]) =>
      mention("requirement", name, entry, requirementField(entry, "version")),
    ),
    ...[...module.providers].map(([name, block]) =>
      mention("configuration", name, block, block.attributes.get("version")?.value),
    ),
    ...servedBlocks(module).map((block) => mention("use", providerConfigName(block), block)),
  ];
}

function toProvider(source: string, mentions: readonly Mention[] = [], locked?: Locked): Provider {
  const bounds = mentions.flatMap((one) =>
    one.version ? { ...one, ...boundAt(one.file, one.version, "provider") } : [],
  );
  const constraint = combined(bounds, "provider");
  // With no constraint of ours, a module from outside may be what asks for a prerelease.
  const held = locked && (bounds.length === 0 || allows(constraint, locked.version)) ? locked.version : undefined;
  return { source, mentions, bounds, constraint, ceiling: highestAllowed(constraint), locked, held };
}

/** Every block that a provider serves. */
export function servedBlocks({ resources, others }: Module): Block[] {
  return [...resources.values(), ...others.filter(({ type }) => type === "action")];
}

/** The first few calls of modules from outside the repository, for a message. Empty if there is none. */
export function nameOutsideCalls({ outside }: Inventory): string {
  const addresses = outside.map(({ address }) => code(address));
  return listed(addresses, 3);
}
