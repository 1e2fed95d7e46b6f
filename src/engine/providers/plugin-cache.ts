// The folder in which providers outlive a run. No engine writes to it, and a package in it is never rewritten.
import { randomUUID } from "node:crypto";
import { existsSync, readdirSync } from "node:fs";
import { copyFile, link, mkdir, rename, rm, stat, symlink, utimes } from "node:fs/promises";
import { dirname, isAbsolute, join } from "node:path";
import { ignoreExpected } from "../../support/errors.ts";
import type { Expression } from "../../terraform/hcl/syntax.ts";
import { literalString } from "../../terraform/hcl/walk.ts";
import { cliConfigFiles } from "../cli-config.ts";
import type { Environment } from "../environment.ts";
import { filesOf } from "./package.ts";

const UNUSED_MS = 14 * 24 * 3600 * 1000;
const PLACE_DEPTH = 5;

export class PluginCache {
  readonly folder: string;
  readonly #isOurs: boolean;

  constructor(env: Environment, ourCache: string) {
    const users = usersPluginCache(env);
    this.folder = users ?? join(ourCache, "providers");
    this.#isOurs = users === undefined;
  }

  places(): string[] {
    return placesIn(this.folder);
  }

  /** Adds a package in one step, so that another run never sees half of it. A cache that refuses is no fault. */
  async add(place: string, source: string, downloaded: boolean): Promise<void> {
    const destination = join(this.folder, place);
    // A link to a mirror saves nothing. The user's own cache gets one all the same, as it would from the engine.
    if (existsSync(destination) || (this.#isOurs && !downloaded)) return;
    const partial = join(this.folder, `.partial-${randomUUID()}`);
    try {
      await mkdir(dirname(destination), { recursive: true });
      if (downloaded) await duplicate(source, partial);
      else await symlink(source, partial, "dir");
      await rename(partial, destination);
    } catch (error) {
      ignoreExpected(error);
      await rm(partial, { recursive: true, force: true }).catch(ignoreExpected);
    }
  }

  /** Keeps a package from being pruned, by this run or by another that shares the cache. */
  async markUsed(place: string): Promise<void> {
    if (this.#isOurs) await utimes(join(this.folder, place), new Date(), new Date()).catch(ignoreExpected);
  }

  /** Deletes from our own cache what no run has used for two weeks. */
  async prune(): Promise<void> {
    for (const place of this.#isOurs ? this.places() : []) {
      const folder = join(this.folder, place);
      const discarded = join(this.folder, `.partial-${randomUUID()}`);
      try {
        if (Date.now() - (await stat(folder)).mtimeMs < UNUSED_MS) continue;
        await rename(folder, discarded);
        await rm(discarded, { recursive: true });
      } catch (error) {
        ignoreExpected(error);
      }
    }
  }
}

/** The packages in a plugin cache, as "HOST/NAMESPACE/TYPE/VERSION/PLATFORM". */
export function placesIn(cache: string): string[] {
  const namesIn = (folder: string): string[] => {
    try {
      return readdirSync(join(cache, folder)).filter((name) => !name.startsWith("."));
    } catch (error) {
      return ignoreExpected(error) ?? [];
    }
  };
  let places = namesIn(".");
  for (let depth = 1; depth < PLACE_DEPTH; depth++) {
    places = places.flatMap((place) => namesIn(place).map((name) => `${place}/${name}`));
  }
  return places.filter((place) => namesIn(place).some((name) => name.startsWith("terraform-provider-")));
}

async function duplicate(source: string, destination: string): Promise<void> {
  for (const file of await filesOf(source)) {
    const [from, to] = [join(source, file), join(destination, file)];
    await mkdir(dirname(to), { recursive: true });
    await link(from, to).catch(() => copyFile(from, to));
  }
}

/** A relative one would be another folder for each root, inside the checkout. */
function usersPluginCache(env: Environment): string | undefined {
  const folder = env.TF_PLUGIN_CACHE_DIR || configuredPluginCache(env);
  return folder && isAbsolute(folder) ? folder : undefined;
}

function configuredPluginCache(env: Environment): string | undefined {
  const files = [...cliConfigFiles(env, "tofu"), ...cliConfigFiles(env, "terraform")];
  const [setting] = files.flatMap(({ attributes }) => attributes.get("plugin_cache_dir") ?? []);
  // The engines expand $NAME and ${NAME} here, and the second reads as an interpolation.
  const expanded = (part: Expression): string => {
    if (part.kind === "template") return part.parts.map(expanded).join("");
    if (part.kind === "name") return env[part.name] ?? "";
    return (literalString(part) ?? "").replace(/\$(\w+)/g, (_, name) => env[name] ?? "");
  };
  return setting ? expanded(setting.value) : undefined;
}
