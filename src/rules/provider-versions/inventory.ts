// What one side of a target asks of each provider, and what its lock file holds.

import { code } from "../../report/message.ts";
import { groupBy } from "../../support/collections.ts";
import { naturally } from "../../support/natural-order.ts";
import { listed } from "../../support/text.ts";
import type { ResolvedTarget } from "../../targets/target.ts";
import { allows, type Constraint, highestAllowed } from "../../terraform/constraint.ts";
import type { Diagnostic, Expression } from "../../terraform/hcl/syntax.ts";
import { BUILT_IN_PROVIDER, providerConfigName, requirementField, sourceOfName } from "../../terraform/providers.ts";
import type { Version } from "../../terraform/version.ts";
import { shared } from "../rule.ts";
import { type Bound, boundAt, combined, type Place } from "../shared/constraints.ts";
import { type OutsideCall, outsideCalls, type Site, servedBlocks, sitesOf } from "../shared/sites.ts";
import { type Lock, type Locked, lockOf } from "./lock.ts";

/** A place where the code declares, configures or uses a provider. */
export interface Mention extends Place {
  readonly kind: "requirement" | "configuration" | "use";
  readonly source: string;
  readonly localName: string;
  readonly site: Site;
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

export interface Inventory {
  readonly side: ResolvedTarget;
  readonly providers: ReadonlyMap<string, Provider>;
  readonly lock: Lock;
  readonly outside: readonly OutsideCall[];
  readonly diagnostics: readonly Diagnostic[];
}

export const takeInventory = shared((side: ResolvedTarget): Inventory => {
  const sites = sitesOf(side);
  const lock = lockOf(side);
  const found = groupBy(sites.flatMap(findMentions), ({ mention }) => mention.source);
  const sources = [...new Set([...found.keys(), ...lock.entries.keys()])].filter((s) => s !== BUILT_IN_PROVIDER);
  return {
    side,
    providers: new Map(sources.sort(naturally).map((s) => [s, providerFrom(s, found.get(s) ?? [], lock)])),
    lock,
    outside: outsideCalls(side),
    diagnostics: sites.flatMap(({ module }) => module.diagnostics),
  };
});

/** The root's own line for a provider: where it first names it, or else its call of the module that does. */
export function placeInRoot({ mentions, bounds, locked }: Provider): Place | undefined {
  const [first] = mentions;
  const place = first?.site.entrance ?? bounds.find(({ site }) => !site.entrance) ?? first ?? locked;
  return place && { file: place.file, line: place.line };
}

interface Found {
  readonly mention: Mention;
  readonly version?: Expression;
}

function findMentions(site: Site): Found[] {
  const { module } = site;
  const found = (kind: Mention["kind"], name: string, { file, line }: Place, version?: Expression): Found => {
    const localName = name.split(".")[0] ?? name;
    return { mention: { kind, source: sourceOfName(module, localName), localName, site, file, line }, version };
  };
  return [
    ...[...module.requiredProviders].map(([name, entry]) =>
      found("requirement", name, entry, requirementField(entry, "version")),
    ),
    ...[...module.providers].map(([name, block]) =>
      found("configuration", name, block, block.attributes.get("version")?.value),
    ),
    ...servedBlocks(module).map((block) => found("use", providerConfigName(block), block)),
  ];
}

function providerFrom(source: string, found: readonly Found[], lock: Lock): Provider {
  const bounds = found.flatMap(({ mention, version }) =>
    version ? [{ ...mention, ...boundAt(mention.file, version, "provider") }] : [],
  );
  const constraint = combined(bounds, "provider");
  const locked = lock.entries.get(source);
  return {
    source,
    mentions: found.map(({ mention }) => mention),
    bounds,
    constraint,
    ceiling: highestAllowed(constraint),
    locked,
    // A module from outside may be what asks for a prerelease.
    held: locked && (bounds.length === 0 || allows(constraint, locked.version)) ? locked.version : undefined,
  };
}

/** The first few calls of modules from outside the repository, for a message. Empty if there is none. */
export function nameOutsideCalls({ outside }: Inventory): string {
  const addresses = outside.map(({ address }) => code(address));
  return listed(addresses, 3);
}
