import { lstatSync, readdirSync, readFileSync, readlinkSync, type Stats } from "node:fs";
import { join } from "node:path";
import { remember } from "../support/collections.ts";
import { LIMITS, refuseIfLarger } from "../support/limits.ts";
import type { FileStore } from "./file-index.ts";

/** The files of the checkout, as the engine will find them. */
export class DiskStore implements FileStore {
  readonly #stats = new Map<string, Stats | undefined>();

  constructor(private readonly checkout: string) {}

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
