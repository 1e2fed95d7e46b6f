// Shares providers between the `init` runs of a review, and with later reviews.
//
// A plugin cache that several engines write to gets corrupted, and one of them may rewrite a program that another is
// running. So each `init` gets a cache of its own, with links to only those packages that it is sure to leave alone.
// What it downloads there is offered to the next. The engine still checks every package against the lock file.
import { once } from "node:events";
import { existsSync, lstatSync, mkdirSync, mkdtempSync, realpathSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { uniqueBy } from "../../support/collections.ts";
import { ignoreExpected } from "../../support/errors.ts";
import { type Environment, inheritedEnvironment } from "../environment.ts";
import { Lock } from "../lock.ts";
import type { PlannerOptions } from "../planner.ts";
import type { Engine } from "../program/engine.ts";
import { type Locked, lockedIn, withHashes } from "./lock.ts";
import type { Need } from "./needs.ts";
import { Package } from "./package.ts";
import { PluginCache } from "./plugin-cache.ts";

interface Order {
  readonly engine: Engine;
  readonly dataDir: string;
  /** The text of the lock file that `init` starts from. */
  readonly lock?: string;
  readonly needs: readonly Need[];
}

/** Runs `init` with these variables and this lock file, and tells which lock file it leaves. */
type Init<Result> = (env: Environment, lock: string | undefined) => Promise<Result>;

export class ProviderStore {
  /** Lets one `init` at a time download a provider, while those that need other providers go ahead. */
  readonly #downloads = new Lock<Need>(
    (a, b) => a.subject === b.subject && (!a.version || !b.version || a.version === b.version),
  );
  readonly #packages: Package[] = [];
  /** The needs that an `init` has met, after which the same need downloads nothing. */
  readonly #settled = new Set<string>();
  readonly #cacheWrites: Promise<void>[] = [];
  #cache?: Promise<PluginCache>;

  constructor(private readonly options: PlannerOptions) {}

  async install<Result extends { lock?: string }>(order: Order, init: Init<Result>): Promise<Result> {
    const { engine, dataDir, lock } = order;
    const pinned = lockedIn(lock).filter(({ hashes }) => hashes.length > 0);
    const isPinned = (address: string): boolean => pinned.some((entry) => entry.address === address);
    const needsWith = (entries: readonly Locked[]): Need[] =>
      [...entries.map(needOf), ...order.needs.filter(({ subject }) => !isPinned(subject))].filter(
        (need) => !this.#settled.has(keyOf(need)),
      );
    if (pinned.length > 0 || order.needs.length > 0) await this.open();

    return this.#downloads.hold(needsWith(pinned), async (narrow) => {
      const offers = (await Promise.all(pinned.map((entry) => this.#offerFor(entry, engine)))).flat();
      // Nobody has to wait for what turns out to be here already.
      const toDownload = needsWith(pinned.filter((entry) => !offers.some((offer) => offer.entry === entry)));
      narrow(toDownload);

      // In the data folder, the engine hashes a package once. On its way from a cache, it does so three times.
      for (const { found } of offers) linkInto(join(dataDir, "providers"), found);
      const ownCache = mkdtempSync(join(this.options.scratch, "plugins-"));
      const unpinned = this.#packages.filter(({ place }) => !isPinned(place.split("/", 3).join("/")));
      const linked = uniqueBy(unpinned, ({ place }) => place).filter((found) => linkInto(ownCache, found));
      const additions = offers.flatMap(({ entry, lacking }) => (lacking ? [{ entry, hash: lacking }] : []));
      // The setting only affects providers without checksums: no other is in this cache.
      const env = { TF_PLUGIN_CACHE_DIR: ownCache, TF_PLUGIN_CACHE_MAY_BREAK_DEPENDENCY_LOCK_FILE: "1" };
      const result = await init(env, lock && withHashes(lock, additions));

      for (const entry of lockedIn(result.lock)) {
        const place = placeOf(entry, engine);
        const before = pinned.find(({ address }) => address === entry.address)?.hashes ?? [];
        this.#cacheWrites.push(this.open().then((cache) => cache.markUsed(place)));
        if (!linked.some((found) => found.place === place)) this.#adopt(ownCache, place, before, entry.hashes);
      }
      for (const need of toDownload) this.#settled.add(keyOf(need));
      return result;
    });
  }

  /** Resolves once the cache folder holds what earlier runs have kept. */
  open(): Promise<PluginCache> {
    this.#cache ??= (async () => {
      const { restoreCache, signal } = this.options;
      if (restoreCache && !signal.aborted) await Promise.race([restoreCache(), once(signal, "abort")]);
      const cache = new PluginCache(inheritedEnvironment(this.options), this.options.cache);
      for (const place of cache.places()) this.#packages.push(new Package(place, join(cache.folder, place)));
      return cache;
    })();
    return this.#cache;
  }

  /** Returns the folders that it may have added to. */
  async close(): Promise<string[]> {
    if (this.#cacheWrites.length === 0) return [];
    await Promise.all(this.#cacheWrites);
    const cache = await this.open();
    await cache.prune();
    return [cache.folder];
  }

  /** At most one. */
  async #offerFor(entry: Locked, engine: Engine): Promise<{ entry: Locked; found: Package; lacking?: string }[]> {
    for (const found of this.#packages.filter(({ place }) => place === placeOf(entry, engine))) {
      const acceptance = await found.acceptedBy(entry.hashes);
      if (acceptance) return [{ entry, found, ...acceptance }];
    }
    return [];
  }

  #adopt(ownCache: string, place: string, before: readonly string[], after: readonly string[]): void {
    const path = join(ownCache, place);
    if (!existsSync(path)) return;
    const [folder, downloaded] = [realpathSync(path), !lstatSync(path).isSymbolicLink()];
    this.#packages.unshift(new Package(place, folder, { before, after, downloaded }));
    this.#cacheWrites.push(this.open().then((cache) => cache.add(place, folder, downloaded)));
  }
}

function placeOf({ address, version }: Locked, { platform }: Engine): string {
  return `${address}/${version}/${platform}`;
}

function needOf({ address, version, hashes }: Locked): Need {
  return { subject: address, version, terms: [version, ...hashes].join() };
}

function keyOf({ subject, terms }: Need): string {
  return `${subject} ${terms}`;
}

/** False where links are not to be had, as for some Windows accounts. The engine then downloads the package. */
function linkInto(cache: string, { place, folder }: Package): boolean {
  // Another run may have pruned it from the cache meanwhile.
  if (!existsSync(folder)) return false;
  try {
    mkdirSync(dirname(join(cache, place)), { recursive: true });
    symlinkSync(folder, join(cache, place), "dir");
    return true;
  } catch (error) {
    return ignoreExpected(error) ?? false;
  }
}
