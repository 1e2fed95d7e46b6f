// The `versions` list of a coderd_template, in which a position means nothing.

import { groupBy } from "../../support/collections.ts";
import { naturally } from "../../support/natural-order.ts";
import { childAt, isList, itemsAt, textAt, type Value } from "../../terraform/value.ts";

export interface TemplateVersion {
  readonly index: number;
  /** Unknown exactly when the provider will create the version. */
  readonly id?: Value;
  readonly name?: string;
  readonly directory?: string;
  readonly hash?: string;
  /** Undefined while the set, or a name in it, is unknown. */
  readonly variables?: ReadonlyMap<string, { readonly index: number; readonly value?: Value }>;
}

export function versionsIn(template: Value): TemplateVersion[] {
  const versions = childAt(template, "versions");
  return (isList(versions) ? versions : []).map((version, index) => ({
    index,
    id: childAt(version, "id"),
    name: textAt(version, "name"),
    directory: textAt(version, "directory"),
    hash: textAt(version, "directory_hash"),
    variables: variablesIn(version),
  }));
}

function variablesIn(version: Value): TemplateVersion["variables"] {
  const variables = new Map<string, { index: number; value?: Value }>();
  for (const [index, variable] of itemsAt(version, "tf_vars").entries()) {
    const name = textAt(variable, "name");
    if (name === undefined) return undefined;
    variables.set(name, { index, value: childAt(variable, "value") });
  }
  return variables;
}

/** The provider goes by the id, the hash and name, then the hash and order. The rest finds where edited content came from. */
const LIKENESSES: readonly ((version: TemplateVersion) => Value | undefined)[] = [
  ({ id }) => id,
  ({ hash, name }) => hash && name && `${hash}/${name}`,
  ({ hash }) => hash,
  ({ name }) => name,
  ({ directory }) => directory,
  () => true,
];

/** The earlier version that each planned one is, or takes the place of. */
export function predecessors(
  before: readonly TemplateVersion[],
  after: readonly TemplateVersion[],
): Map<TemplateVersion, TemplateVersion> {
  const found = new Map<TemplateVersion, TemplateVersion>();
  const left = new Set(before);
  for (const likeness of LIKENESSES) {
    const candidates = groupBy(left, likeness);
    for (const version of after) {
      const key = likeness(version);
      const earlier = key && !found.has(version) ? candidates.get(key)?.shift() : undefined;
      if (!earlier) continue;
      found.set(version, earlier);
      left.delete(earlier);
    }
  }
  return found;
}

/** The names of the variables that are added, changed or removed. */
export function changedVariables(before: TemplateVersion | undefined, after: TemplateVersion): string[] {
  const [old, planned] = [before?.variables, after.variables];
  if (!planned) return [];
  return [...new Set([...(old?.keys() ?? []), ...planned.keys()])]
    .filter((name) => old?.get(name)?.value !== planned.get(name)?.value)
    .sort(naturally);
}
