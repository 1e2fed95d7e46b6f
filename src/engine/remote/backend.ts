// What a `cloud` block or `backend "remote"` says. We need it before any engine runs: `init` creates a missing workspace.
import { COMPUTED, knownText } from "../../terraform/constants.ts";
import type { Expression } from "../../terraform/hcl/syntax.ts";
import type { Module } from "../../terraform/module.ts";
import { EngineFailure } from "../diagnostics.ts";
import type { Session } from "../session.ts";
import { lookupOf, settingsOf } from "./settings.ts";

export interface RemoteBackend {
  readonly type: "cloud" | "remote";
  /** In lower case, with any port. */
  readonly host: string;
  readonly organization: string;
  readonly token?: string;
  readonly name?: string;
  readonly prefix?: string;
  readonly project?: string;
  readonly tags: readonly { readonly key: string; readonly value?: string }[];
}

export function isRemoteBackend(type: string | undefined): boolean {
  return type === "cloud" || type === "remote";
}

export function hasRemoteBackend({ backend }: Module): boolean {
  return isRemoteBackend(backend?.type === "backend" ? backend.labels[0] : backend?.type);
}

/** For a root in which we have found no such backend: one may stand where our parser has failed. */
export function refuseUnreadBackend({ files }: Module): void {
  const { diagnostic } =
    files.find(({ diagnostic, text }) => diagnostic && /\bcloud"?[\s:]*\{|\bbackend\W+remote\b/.test(text)) ?? {};
  if (!diagnostic) return;
  const detail = "It seems to hold the backend, and init would create a workspace that is missing.";
  const { file, line, message } = diagnostic;
  throw new EngineFailure([{ severity: "error", summary: `This file cannot be read: ${message}`, detail, file, line }]);
}

/** A host's name as the engines compare it. Undefined for anything but a name and a port. */
export function normalHost(text: string): string | undefined {
  return !/[/\\@?#]/.test(text) && URL.canParse(`https://${text}`) ? new URL(`https://${text}`).host : undefined;
}

export function resolveRemoteBackend(session: Session): RemoteBackend {
  const { inherited: env, engine, job } = session;
  const block = job.side.root.backend;
  const type = block?.type === "cloud" ? "cloud" : "remote";
  const title = type === "cloud" ? "The cloud block" : 'The backend "remote"';
  const refuse = (summary: string, detail = ""): never => {
    throw new EngineFailure([{ severity: "error", summary, detail, file: block?.file, line: block?.line }]);
  };
  const settings = settingsOf(session);
  const lookup = lookupOf(session);
  const known = (value: Expression, name: string): string => {
    const text = knownText(value, lookup);
    if (!text.includes(COMPUTED)) return text;
    const why = "plansight has to know the workspace before init, which would create a missing one.";
    return refuse(`${title} computes its ${name}`, `${why} Use text, variables, locals and templates of them.`);
  };
  const setting = (name: string, variable?: string): string | undefined => {
    const value = settings.get(name);
    const isSet = value && !(value.kind === "literal" && value.value === null);
    return (isSet && known(value, name)) || (type === "cloud" && variable && env[variable]) || undefined;
  };
  const missing = (name: string, variable: string): never =>
    refuse(`${title} names no ${name}`, `Set it there, or in ${type === "cloud" ? variable : "backend-config"}.`);

  const usualHost = engine.name === "terraform" ? "app.terraform.io" : undefined;
  const hostname = setting("hostname", "TF_CLOUD_HOSTNAME") ?? usualHost ?? missing("hostname", "TF_CLOUD_HOSTNAME");
  const tags = settings.get("workspaces.tags");
  const readTags = (value: Expression): RemoteBackend["tags"] => {
    if (value.kind === "tuple") return value.items.map((item) => ({ key: known(item, "tags") }));
    if (value.kind === "object") {
      return value.entries.map((entry) => ({ key: known(entry.key, "tags"), value: known(entry.value, "tags") }));
    }
    return refuse(`${title} computes its tags`, "Write them as a list or a map.");
  };
  return {
    type,
    host: normalHost(hostname) ?? refuse(`${title} has a hostname that is not valid`, "Give it without https://."),
    organization: setting("organization", "TF_CLOUD_ORGANIZATION") ?? missing("organization", "TF_CLOUD_ORGANIZATION"),
    token: setting("token"),
    name: setting("workspaces.name"),
    prefix: setting("workspaces.prefix"),
    project: setting("workspaces.project", "TF_CLOUD_PROJECT"),
    tags: tags && tags.kind !== "literal" ? readTags(tags) : [],
  };
}
