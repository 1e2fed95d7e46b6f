// Where a snapshot's content comes from: the disk, and git's objects.
import { lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join, posix } from "node:path";
import { groupBy, remember } from "../support/collections.ts";
import { errorMessage } from "../support/errors.ts";
import { LIMITS, refuseIfLarger } from "../support/limits.ts";
import type { Blob } from "./git.ts";
import type { FileStore } from "./snapshot.ts";

export const LINK_MODE = "120000";

/** The files of the checkout, as the engine will find them. */
export class DiskStore implements FileStore {
  readonly #stats = new Map<string, Stats | undefined>();

  constructor(readonly checkout: string) {}

  read(path: string): Buffer | undefined {
    const stats = this.#stat(path);
    if (!stats?.isFile()) return undefined;
    refuseIfLarger(path, stats.size, LIMITS.fileBytes);
    return readFileSync(join(this.checkout, path));
  }

  linkTarget(path: string): string | undefined {
    return this.#stat(path)?.isSymbolicLink() ? readlinkSync(join(this.checkout, path)) : undefined;
  }

  list(folder: string): string[] {
    if (folder !== "." && !this.#stat(folder)?.isDirectory()) return [];
    const entries = readdirSync(join(this.checkout, folder), { withFileTypes: true });
    return entries.filter((entry) => !entry.isDirectory()).map((entry) => entry.name);
  }

  exists(path: string): boolean {
    return this.#stat(path) !== undefined;
  }

  #stat(path: string): Stats | undefined {
    return remember(this.#stats, path, () => {
      try {
        return lstatSync(join(this.checkout, path), { throwIfNoEntry: false });
      } catch {
        // Any string in the code is tried as a path, and some are too long for one.
        return undefined;
      }
    });
  }
}

/** Files that nearly every run reads. */
export const CODE = /\.(tf|tofu|tfvars|hcl)(\.json)?$/;
/** Files that a target's code often reads many of. */
const DATA = /\.(json|ya?ml|tftpl|tpl|tmpl)$/;
const FILES_PER_BATCH = 500;

/**
 * Files from git's objects, laid over another store. The head has those that a sparse checkout leaves out. The base
 * has those that changed, so what earlier steps of the job wrote is on both sides and is never taken for a change.
 */
export class BlobStore implements FileStore {
  readonly #contents = new Map<string, Buffer>();
  readonly #byFolder: ReadonlyMap<string, string[]>;

  /** A path without a blob has no file. `showsThrough` says in which folders the files of `under` count. */
  constructor(
    private readonly blobs: ReadonlyMap<string, Blob | undefined>,
    private readonly under: FileStore,
    private readonly showsThrough: (folder: string) => boolean = () => true,
  ) {
    this.#byFolder = groupBy(blobs.keys(), posix.dirname);
    this.#load([...blobs.keys()].filter((path) => CODE.test(path) || blobs.get(path)?.mode === LINK_MODE));
  }

  read(path: string): Buffer | undefined {
    if (!this.blobs.has(path)) return this.showsThrough(posix.dirname(path)) ? this.under.read(path) : undefined;
    const blob = this.blobs.get(path);
    try {
      if (blob && !this.#contents.has(blob.id)) this.#load(this.#batchWith(path));
    } catch (error) {
      // Callers take a UserError to be about the file, and may go on without it. This has to end the run.
      throw new Error(`${path} could not be read from git. ${errorMessage(error)}`);
    }
    const content = blob && this.#contents.get(blob.id);
    refuseIfLarger(path, content?.length ?? 0, LIMITS.fileBytes);
    return content;
  }

  linkTarget(path: string): string | undefined {
    if (!this.blobs.has(path)) return this.showsThrough(posix.dirname(path)) ? this.under.linkTarget(path) : undefined;
    return this.blobs.get(path)?.mode === LINK_MODE ? this.read(path)?.toString() : undefined;
  }

  list(folder: string): string[] {
    const others = this.showsThrough(folder) ? this.under.list(folder) : [];
    const own = (this.#byFolder.get(folder) ?? []).filter((path) => this.blobs.get(path));
    const kept = others.filter((name) => !this.blobs.has(posix.join(folder, name)));
    return [...kept, ...own.map((path) => posix.basename(path))];
  }

  /** Each batch costs a process, and in a partial clone a fetch. */
  #batchWith(path: string): string[] {
    const alike = DATA.test(path) ? [...this.blobs.keys()].filter((other) => DATA.test(other)) : [path];
    const start = alike.indexOf(path) - (alike.indexOf(path) % FILES_PER_BATCH);
    return alike.slice(start, start + FILES_PER_BATCH);
  }

  #load(paths: readonly string[]): void {
    const wanted = paths.flatMap((path) => this.blobs.get(path) ?? []);
    for (const [git, blobs] of groupBy(wanted, (blob) => blob.git)) {
      for (const [id, content] of git.readBlobs(blobs.map((blob) => blob.id))) this.#contents.set(id, content);
    }
  }
}
