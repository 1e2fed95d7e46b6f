// The dependency lock file.
import { posix } from "node:path";
import type { Code } from "./code.ts";
import { LOCK_FILE } from "./file-names.ts";
import { parseFile } from "./hcl/parse.ts";
import type { HclFile } from "./hcl/syntax.ts";
import { findBlocks, literalString, stringAt, subexpressions } from "./hcl/walk.ts";
import type { EngineName } from "./module.ts";
import { normalSource, REGISTRIES } from "./providers.ts";

export interface LockEntry {
  /** As the report writes it. */
  readonly source: string;
  /** The source with its registry, in lower case. */
  readonly address: string;
  /** Absent where the entry has none that we can read. */
  readonly version?: string;
  /** `h1:` is of the unpacked package for one platform, and `zh:` of a release's archive. */
  readonly hashes: readonly string[];
  /** Where in the file's text the list of hashes opens. */
  readonly hashesAt: number;
  readonly file: string;
  /** The line of `version`. */
  readonly line: number;
}

export interface LockFile {
  readonly path: string;
  /** As the engine will find it, which may be the work of an earlier step of the job. */
  readonly file?: HclFile;
  readonly isCommitted: boolean;
  /** A file that both engines have written to may list one provider under two registries. */
  readonly entries: readonly LockEntry[];
}

export function readLockFile(code: Code, dir: string): LockFile {
  const path = posix.join(dir, LOCK_FILE);
  const file = code.file(path);
  const isCommitted = file !== undefined && code.snapshot.has(code.snapshot.resolve(path).path ?? path);
  return { path, file, isCommitted, entries: file ? parseLockEntries(file) : [] };
}

/** Takes a file, or the text of one that an engine has written. */
export function parseLockEntries(lockFile: HclFile | string = ""): LockEntry[] {
  const parsed = typeof lockFile === "string" ? parseFile(LOCK_FILE, lockFile) : lockFile;
  return findBlocks(parsed, "provider").map((block) => {
    const address = block.labels[0]?.toLowerCase() ?? "";
    const list = block.attributes.get("hashes")?.value;
    const hashes = (list ? subexpressions(list) : []).flatMap((hash) => literalString(hash) ?? []);
    const { file, line } = block.attributes.get("version") ?? block;
    const version = stringAt(block, "version");
    return { source: normalSource(address), address, version, hashes, hashesAt: list?.start ?? 0, file, line };
  });
}

/** Whether an engine has written to the lock file, as its registry shows. */
export function isLockedBy(entries: readonly LockEntry[], engine: EngineName): boolean {
  return entries.some(({ address }) => address.startsWith(`${REGISTRIES[engine]}/`));
}
