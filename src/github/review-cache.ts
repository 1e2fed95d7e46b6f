// Carries a review from one run of a pull request to the next, in the Actions cache.
// A plan's own code may be able to write to that cache, so an entry counts only by its digest, which the comment holds.
import { createHash } from "node:crypto";
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { ActionsCache } from "./cache.ts";

const FILE = "plansight-review.json";

export class ReviewCache {
  readonly #prefix: string;

  constructor(
    private readonly cache: ActionsCache,
    private readonly temp: string,
    pullRequest: number,
    commentId: string,
  ) {
    this.#prefix = `plansight-review-${pullRequest}-${hash(commentId).slice(0, 8)}-`;
  }

  /** Returns the text's digest, if it was saved. */
  save(text: string): Promise<string | undefined> {
    const digest = hash(text);
    return this.cache.use("The review could not be stored", (service) =>
      this.#inOwnFolder(async () => {
        await writeFile(FILE, text);
        return (await service.saveCache([FILE], this.#prefix + digest)) === -1 ? undefined : digest;
      }),
    );
  }

  /** The text with this digest, if it is whole and the latest. A later review may have failed to write its comment. */
  restore(digest: string): Promise<string | undefined> {
    const key = this.#prefix + digest;
    return this.cache.use("The stored review could not be read", (service) =>
      this.#inOwnFolder(async () => {
        if ((await service.restoreCache([FILE], this.#prefix, [this.#prefix], { lookupOnly: true })) !== key) return;
        if ((await service.restoreCache([FILE], key)) !== key) return;
        const text = await readFile(FILE, "utf8");
        return hash(text) === digest ? text : undefined;
      }),
    );
  }

  /**
   * The library finds an entry only by the same path, and unpacks it relative to the workspace. Runners differ in
   * their folders, so an empty one stands in for the workspace. Nothing that reads the checkout may run meanwhile.
   */
  async #inOwnFolder<Result>(work: () => Promise<Result>): Promise<Result> {
    const [folder, cwd] = [await mkdtemp(join(this.temp, "plansight-review-")), process.cwd()];
    const workspace = process.env.GITHUB_WORKSPACE ?? cwd;
    process.chdir(folder);
    process.env.GITHUB_WORKSPACE = process.cwd();
    try {
      return await work();
    } finally {
      process.chdir(cwd);
      process.env.GITHUB_WORKSPACE = workspace;
      await rm(folder, { recursive: true, force: true });
    }
  }
}

function hash(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}
