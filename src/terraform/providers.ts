// Which provider a name in a module stands for, and what a lock file says of it.
import type { Attribute, Block, Expression } from "./hcl/syntax.ts";
import { literalString } from "./hcl/walk.ts";
import type { EngineName, Module } from "./module.ts";

export const BUILT_IN_PROVIDER = "terraform.io/builtin/terraform";

/** Where each engine looks for a source that names no host. */
export const REGISTRIES: Record<EngineName, string> = {
  terraform: "registry.terraform.io",
  tofu: "registry.opentofu.org",
};

/** A source as the report writes it: in lower case, and without the default registry of either engine. */
export function normalSource(source: string): string {
  const parts = source.toLowerCase().split("/");
  if (parts.length === 1) return parts[0] === "terraform" ? BUILT_IN_PROVIDER : `hashicorp/${parts[0]}`;
  return (Object.values(REGISTRIES).includes(parts[0] ?? "") ? parts.slice(1) : parts).join("/");
}

/** One field of an entry in `required_providers`. The old form, `aws = "~> 5.0"`, is a version alone. */
export function requirementField(entry: Attribute, field: "source" | "version"): Expression | undefined {
  if (entry.value.kind !== "object") return field === "version" ? entry.value : undefined;
  return entry.value.entries.find(({ key }) => literalString(key) === field)?.value;
}

/** The source behind a local name. A name that the module does not declare is one of HashiCorp's. */
export function sourceOfName(module: Module, localName: string): string {
  const entry = module.requiredProviders.get(localName);
  return normalSource(literalString(entry && requirementField(entry, "source")) ?? localName);
}

/** The provider configuration of a `resource`, `data` or `ephemeral` block: `NAME` or `NAME.ALIAS`. */
export function providerConfigName(resource: Block): string {
  const chosen = resource.attributes.get("provider");
  return (chosen && configNamedBy(chosen.value)) ?? resource.labels[0]?.split("_")[0] ?? "";
}

/** The source of the provider of a `resource`, `data` or `ephemeral` block. */
export function resourceProvider(module: Module, resource: Block): string {
  return sourceOfName(module, providerConfigName(resource).split(".")[0] ?? "");
}

/** Reads `aws.west`, OpenTofu's `aws.west[each.key]`, and either in quotes, as JSON syntax and old code have it. */
export function configNamedBy(reference: Expression): string | undefined {
  if (reference.kind === "name") return reference.name;
  if (reference.kind !== "get") return literalString(reference)?.split("[")[0];
  if (reference.from.kind !== "name") return configNamedBy(reference.from);
  return `${reference.from.name}.${literalString(reference.key)}`;
}
