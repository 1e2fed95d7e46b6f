import { listed } from "../support/text.ts";
import { inheritedFlags, variableFlags } from "../terraform/cli-args.ts";
import { failure } from "./failure.ts";
import { supports } from "./program/engine.ts";
import type { Initialised, Root } from "./root.ts";
import type { Session } from "./session.ts";

export function listWorkspaces(session: Session, root: Root, initialised: Initialised): Promise<string[]> {
  initialised.workspaces ??= root.within(session, initialised, async () => {
    const takesVariables = supports(session.engine, "workspace list -var-file");
    const listing = await session.output({
      name: "workspace list",
      args: ["-no-color", ...(takesVariables ? session.varFileArguments() : [])],
      flags: takesVariables ? variableFlags(inheritedFlags(session.inherited, "plan")) : [],
      dataDir: initialised.dataDir,
    });
    // A name has no spaces, which tells it from the lines of a warning.
    return listing
      .toString()
      .split("\n")
      .flatMap((line) => /^[* ] (\S+)\r?$/.exec(line)?.[1] ?? []);
  });
  return initialised.workspaces;
}

/** The workspace that a target plans in, unless that is the default one. */
export function workspaceOf({ job, inherited }: Session): string | undefined {
  const workspace = job.side.target.workspace || inherited.TF_WORKSPACE;
  return workspace && workspace !== "default" ? workspace : undefined;
}

/** Several backends create a workspace that is merely selected, and write a state for it. */
export function requireWorkspace(workspace: string, existing: readonly string[]): void {
  if (existing.includes(workspace)) return;
  throw failure(
    `The workspace "${workspace}" does not exist`,
    `This backend has ${listed(existing, 20) || "no workspaces"}. plansight never creates one.`,
  );
}
