// Carries providers and their schemas from one hosted runner to the next, in the Actions cache.
import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { errorMessage, spareBug } from "../support/errors.ts";
import type { Progress } from "../support/progress.ts";

const KEY_PREFIX = `plansight-providers-${process.platform}-${process.arch}-`;
const SEGMENT_TIMEOUT_MS = 120_000;

type Service = Pick<typeof import("@actions/cache"), "isFeatureAvailable" | "restoreCache" | "saveCache">;

/** Neither method rejects: without the cache, a review only takes longer. */
export class ProviderCache {
  readonly #paths: string[];
  /** What the folder held once it was restored. Absent until an engine has needed it. */
  #restored?: readonly string[];

  /** `load` imports the library on first use, since it is large and most runs never need it. */
  constructor(
    cacheFolder: string,
    private readonly progress: Progress,
    private readonly load: () => Promise<Service> = () => import("@actions/cache"),
  ) {
    this.#paths = ["providers", "schemas"].map((name) => join(cacheFolder, name));
  }

  restore(): Promise<void> {
    return this.#attempt("restored", async (service) => {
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
    await this.#attempt("saved", async (service) => {
      const [restored, contents] = [new Set(this.#restored), await this.#contents()];
      if (contents.every((path) => restored.has(path))) return;
      await service.saveCache(this.#paths, KEY_PREFIX + createHash("sha256").update(contents.join("\n")).digest("hex"));
    });
  }

  async #contents(): Promise<string[]> {
    const listings = this.#paths.filter(existsSync).map((path) => readdir(path, { recursive: true }));
    return (await Promise.all(listings)).flat().sort();
  }

  async #attempt(verb: string, work: (service: Service) => Promise<unknown>): Promise<void> {
    if (!process.env.ACTIONS_RUNTIME_TOKEN) return;
    try {
      const service = await this.load();
      if (service.isFeatureAvailable()) await work(service);
    } catch (error) {
      if (error instanceof TypeError) spareBug("using the cache of providers", error);
      this.progress.line(`The cache of providers could not be ${verb}: ${errorMessage(error)}`);
    }
  }
}
