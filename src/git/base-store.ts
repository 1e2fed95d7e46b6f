import { posix } from "node:path";
import { groupBy, remember } from "../support/collections.ts";
import { LIMITS, refuseIfLarger } from "../support/limits.ts";
import type { FileStore } from "./file-index.ts";
import type { Git } from "./git.ts";
import type { Snapshot } from "./snapshot.ts";

/** What the base commit has at a changed path. No `blob` where it has nothing. */
export interface BaseEntry {
  readonly blob?: string;
  readonly isLink: boolean;
}

/**
 * The checkout with the pull request taken out. What earlier steps of the job wrote there is on both sides, so it is
 * never taken for the pull request's work.
 */
export class BaseStore implements FileStore {
  readonly #contents = new Map<string, Buffer | undefined>();
  readonly #changedByFolder: ReadonlyMap<string, string[]>;

  constructor(
    private readonly git: Git,
    private readonly changed: ReadonlyMap<string, BaseEntry>,
    private readonly disk: FileStore,
    private readonly head: Snapshot,
  ) {
    this.#changedByFolder = groupBy(changed.keys(), posix.dirname);
  }

  read(path: string): Buffer | undefined {
    const entry = this.changed.get(path);
    if (!entry) return this.#isOnDisk(path) ? this.disk.read(path) : undefined;
    const { blob } = entry;
    const content = blob === undefined ? undefined : remember(this.#contents, blob, () => this.git.blobs([blob])[0]);
    refuseIfLarger(path, content?.length ?? 0, LIMITS.fileBytes);
    return content;
  }

  /** Reads many files with one process, where `read` would start one for each. */
  preload(paths: readonly string[]): void {
    const blobs = paths.flatMap((path) => this.changed.get(path)?.blob ?? []);
    const contents = this.git.blobs(blobs);
    for (const [index, blob] of blobs.entries()) this.#contents.set(blob, contents[index]);
  }

  linkTarget(path: string): string | undefined {
    const entry = this.changed.get(path);
    if (entry) return entry.isLink ? this.read(path)?.toString() : undefined;
    return this.#isOnDisk(path) ? this.disk.linkTarget(path) : undefined;
  }

  list(folder: string): string[] {
    const onDisk = this.head.resolve(folder).path === folder ? this.head.filesOnDisk(folder) : [];
    const before = (this.#changedByFolder.get(folder) ?? []).filter((path) => this.changed.get(path)?.blob);
    return [...onDisk.filter((path) => !this.changed.has(path)), ...before].map((path) => posix.basename(path));
  }

  /** A folder on the way may be a symlink now that was none before. */
  #isOnDisk(path: string): boolean {
    const folder = posix.dirname(path);
    return this.head.isFolder(folder) || this.head.resolve(folder).path === folder;
  }
}
