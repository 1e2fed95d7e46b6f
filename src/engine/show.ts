// Turns a saved plan into JSON.
import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { varFilesOf } from "../targets/var-files.ts";
import { inheritedFlags, variableFlags } from "../terraform/cli-args.ts";
import { failure } from "./failure.ts";
import { supports } from "./program/engine.ts";
import { lockedIn } from "./providers/lock.ts";
import { installAlone } from "./providers/standalone.ts";
import type { ProviderStore } from "./providers/store.ts";
import { showSavedRun } from "./remote/saved.ts";
import type { Root } from "./root.ts";
import type { SavedPlan } from "./saved-plan.ts";
import type { Command, Session } from "./session.ts";

export async function showJson(
  session: Session,
  plan: string,
  where: Pick<Command, "dataDir" | "cwd" | "env">,
): Promise<Buffer> {
  const { engine, job, folder } = session;
  const isInRoot = (where.cwd ?? folder) === folder;
  // OpenTofu needs variables only for the root's `encryption`, and Terraform for the sources of the plan's modules.
  const takesVariables = supports(engine, "show -var-file") && (isInRoot || engine.name === "terraform");
  const varFiles = isInRoot
    ? session.varFileArguments()
    : varFilesOf(job.side).map(({ path }) => `-var-file=${join(job.checkout, path)}`);
  const json = await session.output({
    ...where,
    name: "show",
    args: ["-json", "-no-color", ...(takesVariables ? varFiles : []), plan],
    flags: takesVariables ? variableFlags(inheritedFlags(session.inherited, "plan")) : [],
  });
  // A script in front of the engine, or a complaint about the CLI configuration, may print lines first.
  const start = json[0] === "{".charCodeAt(0) ? 0 : json.indexOf("\n{") + 1;
  if (json.length === 0) throw failure(`${engine.name} show printed nothing`);
  return json.subarray(start);
}

/** Reads a plan that another step saved, for which the engine needs the plan's providers. */
export async function showSaved(session: Session, root: Root, store: ProviderStore, saved: SavedPlan): Promise<Buffer> {
  const { path: plan, lock, run } = saved;
  if (run) return showSavedRun(session, run);
  // Terragrunt runs the engine in a folder of its own, and saves the plan there.
  for (const cwd of [session.folder, dirname(plan)]) {
    const dataDir = resolve(cwd, session.inherited.TF_DATA_DIR || ".terraform");
    if (existsSync(dataDir)) return showJson(session, plan, { cwd, dataDir });
  }

  if (lock !== undefined) {
    const providers = lockedIn(lock).map(({ address, version }) => ({ address, constraint: version, version }));
    const { cwd, dataDir } = await installAlone(session, store, providers, lock);
    return showJson(session, plan, { cwd, dataDir });
  }
  const initialised = await root.initialise(session, { withoutBackend: true });
  return root.within(session, initialised, () => showJson(session, plan, { dataDir: initialised.dataDir }));
}
