// Carries providers and their schemas from one hosted runner to the next, in the Actions cache.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import type { ActionsCache } from "./cache.ts";

const KEY_PREFIX = `plansight-providers-${process.platform}-${process.arch}-`;
const SEGMENT_TIMEOUT_MS = 120_000;

/** Neither method rejects: without the cache, a review only takes longer. */
export class ProviderCache {
  readonly #paths: string[];
  /** What the folder held once it was restored. Absent until an engine has needed it. */
  #restored?: readonly string[];

  constructor(
    cacheFolder: string,
    private readonly cache: ActionsCache,
  ) {
    this.#paths = ["providers", "schemas"].map((name) => join(cacheFolder, name));
  }

  async restore(): Promise<void> {
    await this.cache.use("The cache of providers could not be restored", async (service) => {
      // A runner that keeps its disk has its own copy, which is quicker and must not be overwritten.
      if ((await this.#contents()).length > 0) return;
      this.#restored = [];
      await service.restoreCache(this.#paths, KEY_PREFIX, [KEY_PREFIX], { segmentTimeoutInMs: SEGMENT_TIMEOUT_MS });
      this.#restored = await this.#contents();
    });
  }

  /** Saves a new entry if the run has added anything. */
  async save(): Promise<void> {
    if (!this.#restored) return;
    await this.cache.use("The cache of providers could not be saved", async (service) => {
      const [restored, contents] = [new Set(this.#restored), await this.#contents()];
      if (contents.every((path) => restored.has(path))) return;
      await service.saveCache(this.#paths, KEY_PREFIX + createHash("sha256").update(contents.join("\n")).digest("hex"));
    });
  }

  async #contents(): Promise<string[]> {
    const listings = this.#paths.filter(existsSync).map((path) => readdir(path, { recursive: true }));
    return (await Promise.all(listings)).flat().sort();
  }
}
