// Plans one target: `init`, `plan` and, where something changes, `show`.
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { inheritedFlags, shortfalls } from "../terraform/cli-args.ts";
import { readModules } from "../terraform/downloaded.ts";
import { recordedBackendType } from "./backend-record.ts";
import type { Leftovers } from "./checkout/leftovers.ts";
import type { Environment } from "./environment.ts";
import { EngineFailure, failure } from "./failure.ts";
import { withChecksumHint } from "./init.ts";
import { noteInstallation } from "./installation.ts";
import { Lock } from "./lock.ts";
import { announcesChange, archivesWritten, changesAnnounced, deletionsOutside } from "./output/messages.ts";
import type { Outcome } from "./planner.ts";
import { hasRemoteBackend, isRemoteBackend, refuseUnreadBackend } from "./remote/backend.ts";
import { planRemotely } from "./remote/plan.ts";
import type { Initialised, Root } from "./root.ts";
import type { Session } from "./session.ts";
import { showJson } from "./show.ts";
import { listWorkspaces, requireWorkspace, workspaceOf } from "./workspaces.ts";

export type Result =
  | Pick<Outcome & { kind: "planned" }, "kind" | "json" | "valuesMissing" | "announced" | "modules">
  | Pick<Outcome & { kind: "unchanged" }, "kind" | "drift">;

interface Local {
  readonly session: Session;
  readonly root: Root;
  readonly leftovers: Leftovers;
  /** Known to exist. */
  readonly workspace: string | undefined;
  readonly more?: Environment;
}

/** How an engine says that it lacks something which `init` installs. */
const NOT_INITIALISED = [
  "Failed to load plugin schemas",
  "Inconsistent dependency lock file",
  "unavailable provider",
  "Missing required provider",
  "Module source has changed",
  "Module version requirements have changed",
  "Module not installed",
];

export class Plans {
  readonly #archiveFolders = new Lock<string>((a, b) => a === b);

  async plan(session: Session, root: Root, leftovers: Leftovers): Promise<Result> {
    session.partial.push(...shortfalls(inheritedFlags(session.inherited, "plan")));
    if (hasRemoteBackend(session.job.side.root)) {
      return planRemotely(session, root, async (workspace) => {
        const shared = await root.initialise(session, { workspace });
        // Should the workspace turn to remote execution just now, -out would queue a run that can be applied.
        return this.#planLocally(
          { session, root, leftovers, workspace, more: { TF_FORCE_LOCAL_BACKEND: "1" } },
          shared,
        );
      });
    }
    refuseUnreadBackend(session.job.side.root);
    const workspace = workspaceOf(session);
    const shared = await root.initialise(session);
    refuseRemoteBackend(shared.dataDir);
    if (workspace) requireWorkspace(workspace, await listWorkspaces(session, root, shared));
    return this.#planLocally({ session, root, leftovers, workspace }, shared);
  }

  async #planLocally(local: Local, shared: Initialised): Promise<Result> {
    const { session, root, workspace } = local;
    try {
      return await this.#planIn(local, shared);
    } catch (error) {
      // The shared init saw one workspace's state and one target's variables. This state may hold resources of other
      // providers, and a downloaded module may choose its own modules by a variable.
      const mayDiffer = workspace || session.job.side.target.varFiles.length > 0;
      if (!(mayDiffer && error instanceof EngineFailure && error.mentions(...NOT_INITIALISED))) throw error;
      return this.#planIn(local, await root.initialise(session, { workspace, alone: true }));
    }
  }

  async #planIn({ session, root, leftovers, workspace, more }: Local, initialised: Initialised): Promise<Result> {
    const { dataDir } = initialised;
    noteInstallation(session, initialised);
    const planFile = join(session.options.scratch, `${randomUUID()}.tfplan`);
    const env = { ...session.env, ...more, ...(workspace && { TF_WORKSPACE: workspace }) };
    const args = ["-input=false", "-lock=false", "-no-color", "-json", "-detailed-exitcode", `-out=${planFile}`];
    const flags = inheritedFlags(session.inherited, "plan");

    const work = async (): Promise<Result> => {
      if (!initialised.modules.point()) {
        session.notes.push(
          "The root's .terraform folder holds other modules than the code asks for, so values that contain " +
            "path.module of a downloaded module show a temporary folder. Run init, or remove .terraform/modules.",
        );
      }
      const reply = await this.#withArchiveFolders(session, () =>
        session.stream({ name: "plan", args: [...args, ...session.varFileArguments()], dataDir, env, flags }),
      );
      const { code, messages, diagnostics } = reply;
      for (const archive of archivesWritten(messages)) leftovers.archives.add(archive);
      // A Go program that panics exits with 2 as well.
      const isComplete = messages.some(({ type }) => type === "change_summary") && existsSync(planFile);
      if ((code !== 0 && code !== 2) || !isComplete || diagnostics.some(({ severity }) => severity === "error")) {
        throw withChecksumHint(session, session.failureOf("plan", reply, diagnostics));
      }
      for (const warning of diagnostics) session.diagnostics.push(warning);
      if (code === 0 && !announcesChange(messages)) return { kind: "unchanged", drift: deletionsOutside(messages) };
      const json = await showJson(session, planFile, { dataDir, env });
      return {
        kind: "planned",
        json,
        announced: changesAnnounced(messages),
        modules: readModules(initialised.modules.folders),
      };
    };
    return root.within(session, initialised, work).finally(() => rm(planFile, { force: true }));
  }

  /** Two plans of a module with an `archive_file` would write the same file while the other is hashing it. */
  #withArchiveFolders<Reply>({ job, installed, folder }: Session, work: () => Promise<Reply>): Promise<Reply> {
    if (!installed.has("hashicorp/archive")) return work();
    const modules = job.side.code
      .tree(job.side.root)
      .filter(({ resources }) => [...resources.keys()].some((name) => name.startsWith("data.archive_file.")));
    // The root's folder is claimed for its downloaded modules.
    return this.#archiveFolders.hold([folder, ...modules.map(({ dir }) => join(job.checkout, dir))], work);
  }
}

/** For a backend that our parser has missed. */
function refuseRemoteBackend(dataDir: string): void {
  const type = recordedBackendType(dataDir);
  if (isRemoteBackend(type)) {
    throw failure(`The ${type} backend of this root could not be read`, "A plan saved there could be applied.");
  }
}
