// How a target has its root initialised, and which targets can share that.

import type { ResolvedTarget } from "../targets/target.ts";
import { type Flag, inheritedFlags, variableFlags } from "../terraform/cli-args.ts";
import { attributesWithin, findBlocks, walk } from "../terraform/hcl/walk.ts";
import { type Environment, moduleAccess } from "./environment.ts";
import type { InitCommand } from "./init.ts";
import { supports } from "./program/engine.ts";
import type { Session } from "./session.ts";

export interface InitRequest {
  /** The workspace that `init` opens in place of the default one. It must be known to exist. */
  readonly workspace?: string;
  /** For that workspace and this target's variables alone. Otherwise it serves the other workspaces too. */
  readonly alone?: true;
  readonly withoutBackend?: true;
}

export function initCommand(session: Session, request: InitRequest, dataDir: string, more: Environment): InitCommand {
  const { job, options, engine } = session;
  const { workspace, withoutBackend } = request;
  const backendConfig = job.side.target.backendConfig.map((setting) =>
    "file" in setting ? session.fromRoot(setting.file) : `${setting.key}=${setting.value}`,
  );
  return {
    dataDir,
    args: [
      ...(withoutBackend ? ["-backend=false"] : backendConfig.map((setting) => `-backend-config=${setting}`)),
      ...(supports(engine, "init -var-file") ? session.varFileArguments() : []),
    ],
    flags: initFlags(session, request),
    env: {
      ...session.env,
      ...moduleAccess(session.env, options.moduleToken),
      ...more,
      ...(workspace && { TF_WORKSPACE: workspace }),
    },
  };
}

/** Equal for two targets that one `init` can serve. */
export function initKey({ engine, job: { side } }: Session, request: InitRequest): string {
  const { backendConfig, env, varFiles } = side.target;
  const variables = request.alone || initReadsVariables(side) ? varFiles : [];
  return JSON.stringify([
    engine.path,
    request.alone && [request.workspace],
    request.withoutBackend,
    backendConfig,
    env,
    variables,
  ]);
}

/** Terraform's `init` takes no `-var` before 1.15, so jobs give those to `plan` alone or to every command. */
export function initFlags({ inherited, engine, job }: Session, { alone }: InitRequest = {}): Flag[] {
  const flags = inheritedFlags(inherited, "init");
  if (!supports(engine, "init -var-file") || !(alone || initReadsVariables(job.side))) return flags;
  const forPlan = variableFlags(inheritedFlags(inherited, "plan")).filter(({ variable }) => variable !== "TF_CLI_ARGS");
  return [...forPlan, ...flags];
}

/** Whether the backend, the encryption or a module's source refers to anything. */
function initReadsVariables({ code, root }: ResolvedTarget): boolean {
  const settings = root.files.flatMap((file) => findBlocks(file, "terraform")).flatMap((block) => block.blocks);
  const calls = code.tree(root).flatMap((module) => [...module.calls.values()]);
  const attributes = [
    ...settings.filter(({ type }) => type !== "required_providers").flatMap(attributesWithin),
    ...calls.flatMap(({ attributes }) => ["source", "version"].flatMap((name) => attributes.get(name) ?? [])),
  ];
  let refers = false;
  for (const { value } of attributes) {
    walk(value, ({ kind }) => {
      refers ||= kind === "name" || kind === "unreadable";
    });
  }
  return refers;
}
