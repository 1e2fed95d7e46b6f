// What we know of all providers, as one table for each kind of fact. `Provider` explains each.
import { aws } from "./aws.ts";
import { azurerm } from "./azurerm.ts";
import { google } from "./google.ts";
import { kubernetes } from "./kubernetes.ts";
import { cloudflare, coderd, helm, utilities } from "./others.ts";
import type { Provider } from "./provider.ts";

const PROVIDERS = [aws, google, azurerm, kubernetes, cloudflare, coderd, helm, utilities];

export const UPGRADE_GUIDES = mergeTables(({ upgradeGuides }) => upgradeGuides);
export const STATEFUL_TYPES = mergeLists(({ stateful }) => stateful);
export const STATEFUL_WHEN = mergeTables(({ statefulWhen }) => statefulWhen);
export const DESTROY_SETTINGS = PROVIDERS.flatMap(({ destroySettings = [] }) => destroySettings);
export const VERSIONED_TYPES = mergeTables(({ versioned }) => versioned);
export const POLICY_ATTRIBUTES = PROVIDERS.flatMap(({ policies = {} }) =>
  Object.entries(policies).flatMap(([attribute, types]) => types.map((type) => ({ type, attribute }))),
);
export const DEFAULT_POLICIES = mergeTables(({ defaultPolicies }) => defaultPolicies);
export const ROLES = mergeTables(({ roles }) => roles);
export const GRANTS = mergeTables(({ grants }) => grants);
export const FIREWALLS = mergeTables(({ firewalls }) => firewalls);
export const HOLDERS = PROVIDERS.flatMap(({ holders = [] }) => holders);
export const PURE_DATA_SOURCES = mergeLists(({ pure }) => pure);
export const UPLOADERS = mergeLists(({ uploaders }) => uploaders);
export const COPIED_ATTRIBUTES = mergeTables(({ copies }) => copies);
export const INHERITED_ARGUMENTS = mergeLists(({ inherited }) => inherited);

function mergeLists(pick: (provider: Provider) => readonly string[] | undefined): ReadonlySet<string> {
  return new Set(PROVIDERS.flatMap((provider) => pick(provider) ?? []));
}

function mergeTables<Fact>(pick: (provider: Provider) => Record<string, Fact> | undefined): ReadonlyMap<string, Fact> {
  return new Map(PROVIDERS.flatMap((provider) => Object.entries(pick(provider) ?? {})));
}
