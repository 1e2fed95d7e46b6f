// Turns a saved plan into JSON.
import { existsSync } from "node:fs";
import { readFile, stat } from "node:fs/promises";
import { basename, dirname, resolve } from "node:path";
import { unzipSync } from "fflate";
import { LOCK_FILE } from "../code/providers.ts";
import { LIMITS, refuseIfLarger } from "../support/limits.ts";
import { failure } from "./failure.ts";
import { inheritedFlags, variableFlags } from "./inherited-flags.ts";
import { supports } from "./program/engine.ts";
import { lockedIn } from "./providers/lock.ts";
import { installAlone } from "./providers/standalone.ts";
import type { ProviderStore } from "./providers/store.ts";
import { isSavedRun, showSavedRun } from "./remote/saved.ts";
import type { Root } from "./root.ts";
import type { Command, Session } from "./session.ts";

export async function showJson(
  session: Session,
  plan: string,
  where: Pick<Command, "dataDir" | "cwd" | "env">,
): Promise<Buffer> {
  // OpenTofu may need variables to decrypt the plan.
  const takesVariables = supports(session.engine, "show -var-file") && (where.cwd ?? session.folder) === session.folder;
  const json = await session.output({
    ...where,
    name: "show",
    args: ["-json", "-no-color", ...(takesVariables ? session.varFileArguments() : []), plan],
    flags: takesVariables ? variableFlags(inheritedFlags(session.inherited, "plan")) : [],
  });
  // A script in front of the engine, or a complaint about the CLI configuration, may print lines first.
  const start = json[0] === "{".charCodeAt(0) ? 0 : json.indexOf("\n{") + 1;
  if (json.length === 0) throw failure(`${session.engine.name} show printed nothing`);
  return json.subarray(start);
}

/** Reads a plan that another step saved, for which the engine needs the plan's providers. */
export async function showSaved(session: Session, root: Root, store: ProviderStore, saved: string): Promise<Buffer> {
  const plan = resolve(session.job.checkout, saved);
  refuseIfLarger(basename(plan), (await stat(plan)).size, LIMITS.planBytes);
  const bytes = await readFile(plan);
  if (isSavedRun(bytes.subarray(0, 100).toString())) return showSavedRun(session, bytes);
  // Terragrunt runs the engine in a folder of its own, and saves the plan there.
  for (const cwd of [session.folder, dirname(plan)]) {
    const dataDir = resolve(cwd, session.inherited.TF_DATA_DIR || ".terraform");
    if (existsSync(dataDir)) return showJson(session, plan, { cwd, dataDir });
  }

  const lock = lockFileIn(bytes);
  if (lock !== undefined) {
    const providers = lockedIn(lock).map(({ address, version }) => ({ address, constraint: version, version }));
    const { cwd, dataDir } = await installAlone(session, store, providers, lock);
    return showJson(session, plan, { cwd, dataDir });
  }
  const initialised = await root.initialise(session, { withoutBackend: true });
  return root.within(session, initialised, () => showJson(session, plan, { dataDir: initialised.dataDir }));
}

/** A saved plan is an archive that holds the lock file it was made with, unless it is encrypted. */
function lockFileIn(plan: Uint8Array): string | undefined {
  try {
    const files = unzipSync(plan, {
      filter: (file) => file.name === LOCK_FILE && file.originalSize < LIMITS.fileBytes,
    });
    return files[LOCK_FILE] && Buffer.from(files[LOCK_FILE]).toString();
  } catch {
    return undefined;
  }
}
