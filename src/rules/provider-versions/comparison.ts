import { posix } from "node:path";
import type { AffectedTarget } from "../../targets/target.ts";
import { isOverride } from "../../terraform/file-names.ts";
import type { Diagnostic } from "../../terraform/hcl/syntax.ts";
import { parseVersion, type Version } from "../../terraform/version.ts";
import { type Inventory, type Provider, takeInventory } from "./inventory.ts";

/** The providers of a target before and after the pull request. */
export interface Comparison {
  readonly head: Inventory;
  readonly base?: Inventory;
  /** What `init` chose for the head, where it ran. */
  readonly installed: ReadonlyMap<string, Version | undefined>;
}

export function compareProviders({ head, base }: AffectedTarget, installed: ReadonlyMap<string, string>): Comparison {
  return {
    head: takeInventory(head),
    base: base && takeInventory(base),
    installed: new Map([...installed].map(([source, text]) => [source, parseVersion(text)])),
  };
}

/** The fault of the head's code behind which a constraint of the base may still stand, or may have changed. */
export function faultHiding({ head, base }: Comparison, before: Provider): Diagnostic | undefined {
  const visible = new Set(head.providers.get(before.source)?.bounds.map(({ site }) => site.prefix));
  const lost = before.bounds.filter(({ site }) => !visible.has(site.prefix));
  const fresh = head.diagnostics.filter(({ file }) => !base?.diagnostics.some((old) => old.file === file));
  if (lost.length === 0) return fresh.find(({ file }) => before.bounds.length > 0 && isOverride(posix.basename(file)));
  return head.diagnostics.find(({ file }) => file === lost[0]?.file) ?? fresh[0];
}

/** The providers that only modules from outside need, and that only a lock file which is now gone told us of. */
export function lostFromSight({ head, base }: Comparison): Provider[] {
  if (head.outside.length === 0 || head.lock.committed) return [];
  const before = [...(base?.providers.values() ?? [])];
  return before.filter(({ source, mentions }) => mentions.length === 0 && !head.providers.has(source));
}
