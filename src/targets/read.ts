import type { Snapshot } from "../git/snapshot.ts";
import { code } from "../report/message.ts";
import { remember } from "../support/collections.ts";
import { foldersAbove } from "../support/paths.ts";

/** A file that a target reads, or a folder and what it reads under it. */
export interface Read {
  readonly path: string;
  /** Narrows a folder, given a path relative to it. */
  readonly only?: (inner: string) => boolean;
  /** A clause for `plansight targets`. */
  readonly why: string;
}

/** A set of changed files that tells quickly which of them a read touches. */
export class ChangedFiles {
  readonly #all: ReadonlySet<string>;
  readonly #under: ReadonlyMap<string, string[]>;
  readonly #linksUnder = new Map<Snapshot, Map<string, string[]>>();

  constructor(readonly paths: readonly string[]) {
    this.#all = new Set(paths);
    this.#under = byFoldersAbove(paths);
  }

  has(path: string): boolean {
    return this.#all.has(path);
  }

  /** Each changed file that is read, directly or through symlinks, with the first reason. */
  touchedBy(reads: readonly Read[], snapshot: Snapshot): Map<string, string> {
    const linksUnder = remember(this.#linksUnder, snapshot, () => byFoldersAbove(snapshot.links));
    const touched = new Map<string, string>();
    const followed = new Set<string>();
    const pending = [...reads];
    for (const { path: named, only, why } of pending) {
      const { path, links } = snapshot.resolve(named);
      const touch = (file: string): string => remember(touched, file, () => why);
      links.filter((link) => this.has(link)).forEach(touch);
      if (path === undefined) continue;

      const isRead = (file: string): boolean => !only || only(path === "." ? file : file.slice(path.length + 1));
      // A changed folder on the way is a submodule, or a symlink that is gone.
      [path, ...foldersAbove(path)].filter((step) => this.has(step)).forEach(touch);
      this.#under.get(path)?.filter(isRead).forEach(touch);
      for (const link of linksUnder.get(path) ?? []) {
        if (followed.has(link) || !isRead(link)) continue;
        followed.add(link);
        pending.push({ path: link, why: `${why}, through the symlink ${code(link)}` });
      }
    }
    return touched;
  }
}

function byFoldersAbove(paths: readonly string[]): Map<string, string[]> {
  const under = new Map<string, string[]>();
  for (const path of paths) for (const folder of foldersAbove(path)) remember(under, folder, () => []).push(path);
  return under;
}
