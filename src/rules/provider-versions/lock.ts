import { posix } from "node:path";
import { uniqueBy } from "../../support/collections.ts";
import type { ResolvedTarget } from "../../targets/target.ts";
import { LOCK_FILE } from "../../terraform/file-names.ts";
import type { Diagnostic } from "../../terraform/hcl/syntax.ts";
import type { EngineName } from "../../terraform/module.ts";
import { type LockEntry, lockEntries, REGISTRIES } from "../../terraform/providers.ts";
import { parseVersion, type Version } from "../../terraform/version.ts";
import type { Place } from "../shared/constraints.ts";

export interface Locked extends Place {
  readonly version: Version;
  readonly address: string;
}

/** A root's committed lock file. One with a fault has no entries, since the engine would take none from it. */
export interface Lock {
  readonly path: string;
  readonly committed: boolean;
  readonly diagnostic?: Diagnostic;
  readonly entries: ReadonlyMap<string, Locked>;
}

export function lockOf({ code, root, target }: ResolvedTarget): Lock {
  const path = posix.join(root.dir, LOCK_FILE);
  // One that an earlier step of the job wrote holds nothing for the next run.
  const file = code.snapshot.has(code.snapshot.resolve(path).path ?? path) ? code.file(path) : undefined;
  if (!file || file.diagnostic)
    return { path, committed: file !== undefined, diagnostic: file?.diagnostic, entries: new Map() };

  const isOwn = ({ address }: LockEntry): number =>
    Number(address.startsWith(`${REGISTRIES[target.engine ?? "terraform"]}/`));
  const ownFirst = lockEntries(file).sort((a, b) => isOwn(b) - isOwn(a));
  const entries = new Map<string, Locked>();
  for (const { source, version: text, ...entry } of uniqueBy(ownFirst, ({ source }) => source)) {
    const version = parseVersion(text ?? "");
    if (!version) {
      const diagnostic = { file: entry.file, line: entry.line, message: "an entry has no valid version" };
      return { path, committed: true, diagnostic, entries: new Map() };
    }
    entries.set(source, { ...entry, version });
  }
  return { path, committed: true, entries };
}

/** Whether the other engine wrote this entry and `engine` passes over it. OpenTofu adopts those of HashiCorp. */
export function isForeign({ address }: Locked, engine: EngineName): boolean {
  if (engine === "terraform") return address.startsWith(`${REGISTRIES.tofu}/`);
  return address.startsWith(`${REGISTRIES.terraform}/`) && !address.startsWith(`${REGISTRIES.terraform}/hashicorp/`);
}
