import { posix } from "node:path";
import { groupBy } from "../support/collections.ts";
import { UserError } from "../support/errors.ts";
import { foldersAbove, isWithin, joinInside } from "../support/paths.ts";

/** The files of the repository on one side of the comparison, by repository path. Nothing outside it is read. */
export interface Snapshot {
  /** The files that git knows on this side. The CLI's head also has those not yet added, unless they are ignored. */
  readonly paths: readonly string[];
  /** Those of them that are symlinks. */
  readonly links: readonly string[];
  /** The folders of the submodules, nested ones too. Their files count as tracked, at this side's commit of each. */
  readonly submodules: readonly string[];
  /** On the base, the changed files whose content only a git filter could give, such as git-crypt's or LFS's. */
  readonly filtered: readonly string[];
  has(path: string): boolean;
  /** Whether the file's bytes, apart from line ends, are in a commit: no step of the job and no filter changed them. */
  isPublic(path: string): boolean;
  isFolder(path: string): boolean;
  /** The files directly in a folder, in the order of their names. */
  filesIn(folder: string): readonly string[];
  filesUnder(folder: string): readonly string[];
  /** `path` with every symlink on the way followed, and those links. No `path` if one leads out of the repository. */
  resolve(path: string): { readonly path?: string; readonly links: readonly string[] };
  /**
   * The content behind a path, or undefined where there is no file. On both sides, that includes files that
   * earlier steps of the job left untracked.
   * @throws UserError if the file is past the size limit, `filtered`, or outside the repository.
   */
  bytes(path: string): Buffer | undefined;
  /** Like `filesIn`, with the untracked files too: what the engine will find there in a full checkout. */
  filesOnDisk(folder: string): readonly string[];
}

/** Where a snapshot's content comes from. No path that it is given holds a symlink, except as its last part. */
export interface FileStore {
  read(path: string): Buffer | undefined;
  linkTarget(path: string): string | undefined;
  /** The names of the files in a folder, tracked or not. */
  list(folder: string): readonly string[];
}

/** As many as Linux follows. */
const MOST_LINKS = 40;

/** A snapshot over a list of paths and a store of their content. */
export class FileIndex implements Snapshot {
  readonly submodules: readonly string[];
  readonly filtered: readonly string[];
  readonly #filtered: ReadonlySet<string>;
  readonly #isPublic: Snapshot["isPublic"];
  readonly #files: ReadonlySet<string>;
  readonly #byFolder: ReadonlyMap<string, string[]>;
  readonly #folders = new Set<string>(["."]);

  constructor(
    readonly paths: readonly string[],
    private readonly store: FileStore,
    readonly links: readonly string[],
    {
      isPublic = () => true,
      submodules = [],
      filtered = [],
    }: Partial<Pick<Snapshot, "isPublic" | "submodules" | "filtered">> = {},
  ) {
    this.#isPublic = isPublic;
    this.submodules = submodules;
    this.filtered = filtered;
    this.#filtered = new Set(filtered);
    this.#files = new Set(paths);
    this.#byFolder = groupBy(paths, posix.dirname);
    for (const [folder, files] of this.#byFolder) {
      files.sort();
      for (const known of [folder, ...foldersAbove(folder)]) this.#folders.add(known);
    }
  }

  has(path: string): boolean {
    return this.#files.has(path);
  }

  isPublic(path: string): boolean {
    return this.#files.has(path) && !this.#filtered.has(path) && this.#isPublic(path);
  }

  isFolder(path: string): boolean {
    return this.#folders.has(path);
  }

  filesIn(folder: string): readonly string[] {
    return this.#byFolder.get(folder) ?? [];
  }

  filesUnder(folder: string): readonly string[] {
    return [...this.#byFolder].flatMap(([inner, files]) => (isWithin(folder, inner) ? files : []));
  }

  filesOnDisk(folder: string): readonly string[] {
    const real = this.resolve(folder).path;
    if (real === undefined) return [];
    return this.store
      .list(real)
      .map((name) => posix.join(real, name))
      .sort();
  }

  resolve(path: string): { path?: string; links: string[] } {
    const links: string[] = [];
    // No symlink lies on the way to a folder that git knows.
    const cut = this.#folders.has(posix.dirname(path)) ? path.lastIndexOf("/") : -1;
    const ahead = path.slice(cut + 1).split("/");
    let reached: string | undefined = cut > 0 ? path.slice(0, cut) : ".";
    for (let step = ahead.shift(); step !== undefined && reached !== undefined; step = ahead.shift()) {
      const next = joinInside(reached, step);
      const target = next === undefined || this.#folders.has(next) ? undefined : this.store.linkTarget(next);
      if (next === undefined || target === undefined) {
        reached = next;
      } else {
        const isAbsolute = joinInside(".", target.replaceAll("..", ".")) === undefined;
        if (links.push(next) > MOST_LINKS || isAbsolute) return { links };
        ahead.unshift(...target.replaceAll("\\", "/").split("/"));
      }
    }
    return { path: reached, links };
  }

  bytes(path: string): Buffer | undefined {
    const real = this.resolve(path).path;
    if (real === undefined) throw new UserError(`${path} is a symlink that leads out of the repository.`);
    if (this.#filtered.has(real)) throw new UserError(`${path} is stored through a git filter, which we do not run.`);
    return this.store.read(real);
  }
}
