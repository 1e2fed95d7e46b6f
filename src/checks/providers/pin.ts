// The text that gives a provider another constraint.

import type { Module } from "../../code/module.ts";
import { requirementField } from "../../code/providers.ts";
import type { Attribute } from "../../hcl/syntax.ts";
import { blocksOf, stringOf } from "../../hcl/walk.ts";
import { explained, isJson, setting } from "../fix.ts";
import { type Inventory, type Mention, type Provider, placeInRoot } from "./inventory.ts";

/** Replaces the line of `at`, or else the root's entry. A root without one gets a new entry. */
export function pinning(
  { side }: Inventory,
  provider: Provider,
  pin: string,
  { at, prose }: { at?: Mention; prose?: string },
): string {
  const own = provider.mentions.find(({ kind, site }) => kind === "requirement" && !site.entrance);
  const mention = at ?? provider.bounds.find(({ site }) => !site.entrance) ?? own;
  if (mention) return explained(mention.file, prose, rewritten(mention, pin));

  const { root } = side;
  const list = root.files
    .flatMap((file) => blocksOf(file, "terraform"))
    .flatMap((block) => blocksOf(block, "required_providers"))
    .at(0);
  const file = list?.file ?? placeInRoot(provider)?.file ?? "";
  const entry = newEntry(file, freeName(root, provider), provider.source, pin);
  // A module may have only one such list.
  if (list) return explained(file, `${prose ?? ""} Add this to required_providers in ${file}:`.trim(), entry);
  if (isJson(file)) return `"terraform": { "required_providers": { ${entry} } }`;
  return explained(file, prose, `terraform {\n  required_providers {\n    ${entry}\n  }\n}`);
}

function rewritten({ kind, site, localName, source, file }: Mention, pin: string): string {
  const entry = site.module.requiredProviders.get(localName);
  if (kind !== "requirement" || !entry || hasOwnLine(entry)) return setting(file, "version", pin);
  const text = site.module.files.find(({ path }) => path === entry.file)?.text ?? "";
  const others = (entry.value.kind === "object" ? entry.value.entries : [])
    .filter(({ key }) => stringOf(key) === "configuration_aliases")
    .map(({ key, value }) => text.slice(key.start, value.end));
  return newEntry(file, localName, stringOf(requirementField(entry, "source")) ?? source, pin, others);
}

function hasOwnLine(entry: Attribute): boolean {
  const line = requirementField(entry, "version")?.line ?? entry.line;
  return line > entry.line && line < entry.endLine;
}

function newEntry(file: string, name: string, source: string, pin: string, others: readonly string[] = []): string {
  const fields = [setting(file, "source", source), setting(file, "version", pin), ...others].join(", ");
  return `${isJson(file) ? `${JSON.stringify(name)}:` : `${name} =`} { ${fields} }`;
}

function freeName(root: Module, { source, mentions }: Provider): string {
  const name = mentions[0]?.localName ?? source.split("/").at(-1) ?? source;
  return root.requiredProviders.has(name) ? source.split("/").slice(-2).join("-") : name;
}
