// Roots whose state, and perhaps whose runs, are in HCP Terraform or Terraform Enterprise.
import type { Module } from "../../code/module.ts";
import { failure } from "../failure.ts";
import type { Result } from "../plan.ts";
import type { Session } from "../session.ts";

export function isRemoteBackend(type: string | undefined): boolean {
  return type === "cloud" || type === "remote";
}

export function hasRemoteBackend({ backend }: Module): boolean {
  return isRemoteBackend(backend?.type === "backend" ? backend.labels[0] : backend?.type);
}

export function planRemotely(session: Session): Promise<Result> {
  return refuse(session);
}

export function listRemoteWorkspaces(session: Session): Promise<string[]> {
  return refuse(session);
}

/** Even `init` may create a workspace there, and a saved plan is a run that can be applied. */
async function refuse({ engine }: Session): Promise<never> {
  throw failure(
    'A root with a cloud block or backend "remote" cannot be planned',
    `Run ${engine.name} in an earlier step, and pass the JSON of its plan as plan-file.`,
  );
}
