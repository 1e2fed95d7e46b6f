// One unpacked provider, and whether a lock file accepts it.
import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { ignoreExpected } from "../../support/errors.ts";

/** What an `init` of this run established about a package that it installed. */
export interface Installation {
  /** The hashes in the lock file before and after. */
  readonly before: readonly string[];
  readonly after: readonly string[];
  /** False for a folder of a filesystem mirror, which has no archive whose hash could be checked. */
  readonly downloaded: boolean;
}

export class Package {
  #hash?: Promise<string | undefined>;

  /** `place` is "HOST/NAMESPACE/TYPE/VERSION/PLATFORM", as in every plugin cache. */
  constructor(
    readonly place: string,
    readonly folder: string,
    private readonly installation?: Installation,
  ) {}

  /**
   * Undefined unless a lock entry with these hashes is known to accept the package. A lock file from another platform
   * has only the archive's hash. If the engine has just checked the same archive against no other hashes than these,
   * the entry accepts it too, and `lacking` is the hash that the engine would add after one more download.
   */
  async acceptedBy(hashes: readonly string[]): Promise<{ lacking?: string } | undefined> {
    const { before = [], after = [], downloaded = false } = this.installation ?? {};
    const listsAll = (scheme: string, known: readonly string[]): boolean => {
      const candidates = known.filter((hash) => hash.startsWith(scheme));
      return candidates.length > 0 && candidates.every((hash) => hashes.includes(hash));
    };
    // The engine has put the package's hash among these, which saves reading up to a gigabyte.
    if (listsAll("h1:", after)) return {};
    this.#hash ??= hashOfFolder(this.folder).catch(ignoreExpected);
    const own = await this.#hash;
    if (own === undefined) return undefined;
    if (hashes.includes(own)) return {};
    const checkedAsArchive = downloaded && !before.includes(own);
    return checkedAsArchive && listsAll("zh:", before.length > 0 ? before : after) ? { lacking: own } : undefined;
  }
}

/** The files of a package, by their paths within it. */
export async function filesOf(folder: string): Promise<string[]> {
  const files: string[] = [];
  for (const path of await readdir(folder, { recursive: true })) {
    if ((await stat(join(folder, path))).isFile()) files.push(path.replaceAll("\\", "/"));
  }
  return files.sort();
}

/** Go's `dirhash.Hash1`. */
async function hashOfFolder(folder: string): Promise<string> {
  const summary = createHash("sha256");
  for (const file of await filesOf(folder)) {
    const content = createHash("sha256");
    for await (const chunk of createReadStream(join(folder, file), { highWaterMark: 1 << 22 })) content.update(chunk);
    summary.update(`${content.digest("hex")}  ${file}\n`);
  }
  return `h1:${summary.digest("base64")}`;
}
