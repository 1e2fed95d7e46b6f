// Whether a target was planned against the state that it is meant for.
import { stringify } from "yaml";
import type { Traces } from "../causes/trace.ts";
import { hasRemoteBackend } from "../engine/remote/backend.ts";
import type { Plan } from "../plan/plan.ts";
import { finding } from "../report/finding.ts";
import { code } from "../report/message.ts";
import type { Finding } from "../report/report.ts";
import { isManaged } from "../rules/plan/context.ts";
import { listed } from "../support/text.ts";
import type { AffectedTarget, ResolvedTarget } from "../targets/target.ts";
import { usesWorkspace } from "../targets/workspace-use.ts";
import type { Run } from "./run.ts";

/** The workspaces that a root has beside the default one, which is all that was planned. */
export interface OtherWorkspaces {
  readonly message: string;
  readonly fix: string;
}

/** Asks the engine only for a root that looks at its workspace and was given none. */
export async function otherWorkspaces(run: Run, side: ResolvedTarget): Promise<OtherWorkspaces | undefined> {
  const { dir, workspace, env } = side.target;
  // Such a backend has no default workspace that could be planned by mistake.
  if (hasRemoteBackend(side.root)) return undefined;
  if ((workspace ?? env.TF_WORKSPACE ?? run.options.planner.env.TF_WORKSPACE) || !usesWorkspace(side)) return undefined;
  const answer = await run.planner.workspaces({ side, checkout: run.options.checkout });
  const names = "names" in answer ? answer.names.filter((name) => name !== "default") : [];
  if (names.length === 0) return undefined;
  return {
    message: `This root uses ${code("terraform.workspace")}, and only the default workspace was planned. It also has ${listed(names.map(code), 20)}.`,
    fix: `# In ${run.head.configFile.path}:\n${stringify({ targets: [{ dir, workspaces: names }] })}`,
  };
}

/** Without a `plan` nothing changes, and the state can be empty only if every resource may have no instance. */
export function mayBeEmpty({ code: all, root }: ResolvedTarget, plan: Plan | undefined): boolean {
  if (plan)
    return (
      !plan.prior.some(isManaged) && plan.changes.every(({ action }) => ["create", "read", "import"].includes(action))
    );
  const blocks = all.tree(root).flatMap((module) => [...module.resources.values(), ...module.calls.values()]);
  const isOptional = ({ attributes }: (typeof blocks)[number]): boolean =>
    attributes.has("count") || attributes.has("for_each");
  return (
    blocks.some(isOptional) && [...root.resources.values()].filter(({ type }) => type === "resource").every(isOptional)
  );
}

/** For a target whose state is empty. */
export function noPriorState(
  subject: AffectedTarget,
  plan: Plan | undefined,
  traces: Traces,
  others?: OtherWorkspaces,
): Finding[] {
  const { head, base, isNew } = subject;
  const wasDeclared = plan?.changes.some((change) => {
    const [call] = change.address.modules;
    const block = call ? base?.root.calls.get(call.name) : base?.root.resources.get(change.address.resource);
    // An instance that this pull request's own `count` or module brings about is not expected in the state.
    const trace = traces.get(change);
    return change.action === "create" && block && !trace?.why && !(call && trace?.causes.length && !trace.isGuess);
  });
  if (!others && (isNew || !wasDeclared)) return [];
  const place = head.target.declaredAt ?? head.root.backend;
  return [
    finding("no-prior-state", {
      risk: [],
      target: head.target.name,
      file: place?.file,
      line: place?.line,
      message: others
        ? `The default workspace ${plan ? "has" : "seems to have"} an empty state. ${others.message}`
        : "The state is empty although the base branch has resources here, so the backend or the workspace is probably wrong.",
      fix: others?.fix,
    }),
  ];
}
