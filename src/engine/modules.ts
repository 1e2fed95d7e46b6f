// Fetches one module by itself, without providers or a backend: from the cache folder, or else with the engine's `get`.

import { createHash } from "node:crypto";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { remember } from "../support/collections.ts";
import { ignoreExpected } from "../support/errors.ts";
import { isLocalSource } from "../terraform/code.ts";
import { type FetchedModule, type ModuleRequest, requestKey } from "../terraform/downloaded.ts";
import { parseFile } from "../terraform/hcl/parse.ts";
import { findBlocks, stringAt } from "../terraform/hcl/walk.ts";
import { findExactVersion, publicSource } from "../terraform/module-source.ts";
import { DownloadedModules } from "./checkout/module-paths.ts";
import { EngineFailure } from "./diagnostics.ts";
import { moduleAccess } from "./environment.ts";
import { tryParseJson } from "./messages.ts";
import { writeAtomically } from "./providers/plugin-cache.ts";
import { createScratchRoot } from "./providers/store.ts";
import type { Session } from "./session.ts";

const CALL = "fetched";

/** Each fetch runs an engine and git, and a pull request may move dozens of modules. */
const MOST_AT_ONCE = 4;

export class Modules {
  readonly #fetched = new Map<string, Promise<FetchedModule | undefined>>();
  readonly #limit = pLimit(MOST_AT_ONCE);

  /** Undefined if it cannot be had. The engine's reason is dropped, since it quotes the source with its credentials. */
  async get(request: ModuleRequest, start: () => Promise<Session>): Promise<FetchedModule | undefined> {
    try {
      const session = await start();
      // A target's own variables may hold the credentials.
      const key = JSON.stringify([session.engine.name, session.side.target.env, requestKey(request)]);
      return await remember(this.#fetched, key, () => this.#limit(fetchModule, session, request));
    } catch (error) {
      return error instanceof EngineFailure ? undefined : ignoreExpected(error);
    }
  }
}

async function fetchModule(session: Session, request: ModuleRequest): Promise<FetchedModule | undefined> {
  const file = findCacheFile(session, request);
  const cached = tryParseJson<FetchedModule>((file && (await readFile(file).catch(ignoreExpected))) ?? "");
  if (cached?.packageId) return cached;
  const { module, isFixed } = await download(session, request);
  if (file && isFixed) await writeAtomically(file, JSON.stringify(module), 0o600).catch(ignoreExpected);
  return module;
}

/** Undefined for a branch or a range, which may stand for other code tomorrow. */
function findCacheFile({ engine, options }: Session, request: ModuleRequest): string | undefined {
  const version = findExactVersion(request);
  if (!version) return undefined;
  const name = createHash("sha256").update(JSON.stringify([engine.name, publicSource(request.source), version]));
  return join(options.cache, "modules", `${name.digest("hex")}.json`);
}

async function download(
  session: Session,
  request: ModuleRequest,
): Promise<{ module?: FetchedModule; isFixed: boolean }> {
  const cwd = createScratchRoot(session, "module-");
  const dataDir = join(cwd, ".terraform");
  try {
    await writeFile(join(cwd, "main.tf.json"), JSON.stringify({ module: { [CALL]: request } }));
    const env = { ...session.env, ...moduleAccess(session.env, session.options.moduleToken) };
    // The call lacks its inputs and providers, so the engine may fail after it has fetched everything.
    await session.run({ name: "get", args: ["-no-color"], cwd, dataDir, env });
    const modules = new DownloadedModules(cwd, dataDir);
    const module = modules.read().get(CALL);
    return { module, isFixed: module !== undefined && !modules.followsBranch() && callsExactVersions(module) };
  } finally {
    await rm(cwd, { recursive: true, force: true });
  }
}

/** Whether each module under this one was fetched, and is asked for at an exact version. */
function callsExactVersions({ files, calls }: FetchedModule): boolean {
  const blocks = Object.entries(files).flatMap(([name, text]) =>
    text.includes("module") ? findBlocks(parseFile(name, text), "module") : [],
  );
  return blocks.every((block) => {
    const called = calls[block.labels[0] ?? ""];
    const request = { source: stringAt(block, "source") ?? "", version: stringAt(block, "version") };
    return called && (isLocalSource(request.source) || findExactVersion(request)) && callsExactVersions(called);
  });
}
