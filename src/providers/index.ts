// What we know of all providers, as one table for each kind of fact. `Provider` explains each.
import type { Path } from "../terraform/value.ts";
import { aws } from "./aws.ts";
import { azurerm } from "./azurerm.ts";
import { github } from "./github.ts";
import { google } from "./google.ts";
import { kubernetes } from "./kubernetes.ts";
import { azuread, cloudflare, coderd, helm, postgresql, utilities } from "./others.ts";
import type { Provider } from "./provider.ts";
import { COMMON_PROTECTIONS } from "./switches.ts";
import { vault } from "./vault.ts";

const PROVIDERS = [
  aws,
  google,
  azurerm,
  kubernetes,
  vault,
  azuread,
  cloudflare,
  coderd,
  github,
  helm,
  postgresql,
  utilities,
];

export const UPGRADE_GUIDES = mergeTables(({ upgradeGuides }) => upgradeGuides);
export const STATEFUL_TYPES = mergeLists(({ stateful }) => stateful);
export const STATEFUL_WHEN = mergeTables(({ statefulWhen }) => statefulWhen);
export const DESTROY_SETTINGS = PROVIDERS.flatMap(({ destroySettings = [] }) => destroySettings);
export const SUCCESSOR_TYPES = mergeTables(({ successors }) => successors);
export const PROTECTIONS = [...COMMON_PROTECTIONS, ...PROVIDERS.flatMap(({ protections = [] }) => protections.flat())];
export const PROTECTORS = mergeTables(({ protectors }) => protectors);
export const EXPIRY = mergeTables(({ expiry }) => expiry);
export const FOUNDATIONS = mergeTables(({ foundations = {} }) =>
  Object.fromEntries(Object.entries(foundations).flatMap(([noun, types]) => types.map((type) => [type, noun]))),
);
export const FOUNDATION_WHEN = mergeTables(({ foundationWhen }) => foundationWhen);
export const SERVICE_TYPES = mergeLists(({ services }) => services);
export const INTERRUPTIONS = PROVIDERS.flatMap(({ interruptions = [] }) => interruptions);
export const ENGINE_VERSIONS = mergeTables(({ engineVersions }) => engineVersions);
export const ROUTINE_TYPES = mergeLists(({ routine }) => routine);
export const LOCATORS = mergeLists(({ locators }) => locators);
export const FREE_FORM_ATTRIBUTES = mergeLists(({ freeForm }) => freeForm);
export const VERSIONED_TYPES = mergeTables(({ versioned }) => versioned);
export const PURE_DATA_SOURCES = mergeLists(({ pure }) => pure);
export const UPLOADERS = mergeLists(({ uploaders }) => uploaders);
export const COPIED_ATTRIBUTES = mergeTables(({ copies }) => copies);
export const REPEATED_ARGUMENTS = mergeTables(({ repeats }) => repeats);
export const SECRET_KINDS = mergeTables(({ secretKinds }) => secretKinds);
export const FILE_READERS = mergeTables(({ fileReaders }) => fileReaders);
export const PROGRAM_RUNNERS = mergeLists(({ programRunners }) => programRunners);
export const VOLATILE_ATTRIBUTES = mergeLists(({ volatile }) => volatile);
export const IDENTIFYING_ATTRIBUTES: readonly Path[] = [
  ["id"],
  ...PROVIDERS.flatMap(({ identifying = [] }) => identifying),
];
export const INHERITED_ARGUMENTS = mergeLists(({ inherited }) => inherited);

function mergeLists(pick: (provider: Provider) => readonly string[] | undefined): ReadonlySet<string> {
  return new Set(PROVIDERS.flatMap((provider) => pick(provider) ?? []));
}

function mergeTables<Fact>(pick: (provider: Provider) => Record<string, Fact> | undefined): ReadonlyMap<string, Fact> {
  return new Map(PROVIDERS.flatMap((provider) => Object.entries(pick(provider) ?? {})));
}
