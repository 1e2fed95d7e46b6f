import { remember } from "../support/collections.ts";
import type { ProviderStore } from "./providers/store.ts";
import { Root } from "./root.ts";

/** Targets of one root come close together, and hundreds of roots would fill a runner's disk with modules. */
const MOST_IDLE = 16;

/** The roots that are in use, and the last few that were. */
export class Roots {
  readonly #roots = new Map<string, { root: Root; users: number }>();

  constructor(private readonly store: ProviderStore) {}

  async use<Result>(folder: string, work: (root: Root) => Promise<Result>): Promise<Result> {
    const entry = remember(this.#roots, folder, () => ({ root: new Root(folder, this.store), users: 0 }));
    entry.users++;
    try {
      return await work(entry.root);
    } finally {
      entry.users--;
      const idle = [...this.#roots].filter(([, { users }]) => users === 0);
      const [oldestFolder, oldest] = (idle.length > MOST_IDLE && idle[0]) || [];
      if (oldestFolder) this.#roots.delete(oldestFolder);
      await oldest?.root.discard();
    }
  }
}
