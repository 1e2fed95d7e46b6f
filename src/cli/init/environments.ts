// Guesses a root's environments from the files around it.
import { posix } from "node:path";
import { relativeTo } from "../../support/paths.ts";
import type { ResolvedTarget } from "../../targets/target.ts";
import { automaticVarFiles, isVarFile } from "../../terraform/file-names.ts";
import { asOneEntry } from "./each-entry.ts";
import type { Guess } from "./guess.ts";
import { distinctNames, groupEnvironments } from "./var-file-sets.ts";

const NOT_IN_USE = new Set(["example", "examples", "sample", "template", "tests", "fixtures"]);
const BACKEND_ENDINGS = new Set([".tfbackend", ".hcl", ".conf", ".config", ".tfvars"]);
const BACKEND_KEYS = ["key", "prefix", "address", "bucket", "container_name", "path"];

/** `files` are those that lie closer to this root than to any other. No guess means that the default target will do. */
export function guessEnvironments(side: ResolvedTarget, files: readonly string[], hasWorkspaces: boolean): Guess[] {
  const relative = (path: string): string => relativeTo(side.target.dir, path);
  const inUse = files.filter((path) => !wordsOf(relative(path)).some((word) => NOT_IN_USE.has(word)));
  const backends = inUse.filter((path) => isBackendFile(side, path));
  const automatic = automaticVarFiles(side.code.snapshot.filesIn(side.target.dir));
  const varFiles = inUse.filter((path) => isVarFile(path) && !backends.includes(path) && !automatic.includes(path));
  const environments = groupEnvironments(varFiles.map(relative));
  const backendFiles = backends.map(relative);
  if (environments.length === 0) return withoutVarFiles(varFiles.map(relative), backendFiles, hasWorkspaces);

  const guesses = environments.map(({ name, varFiles }): Guess => {
    const backend = backendFor(name, backendFiles);
    const sharers = environments.filter((other) => backendFor(other.name, backendFiles) === backend);
    const hasOwnState = backend !== undefined && sharers.length === 1;
    const byWorkspace = hasWorkspaces || (!hasOwnState && environments.length > 1);
    const doubt = byWorkspace ? "each var file has a workspace of its name" : "the root is applied with these files";
    return {
      settings: {
        "var-files": varFiles,
        ...(backend && { "backend-config": [backend] }),
        ...(byWorkspace && { workspace: name }),
      },
      suffix: environments.length > 1 ? name : undefined,
      doubt: byWorkspace || !hasOwnState || !namesIt(backend, name) ? doubt : undefined,
    };
  });
  return asOneEntry(guesses, files.map(relative)) ?? guesses;
}

function withoutVarFiles(shared: readonly string[], backends: readonly string[], hasWorkspaces: boolean): Guess[] {
  const settings = { ...(shared.length > 0 && { "var-files": shared }), ...(hasWorkspaces && { workspaces: "*" }) };
  const doubt = hasWorkspaces ? "every workspace but the default one is in use" : undefined;
  if (backends.length === 0) return Object.keys(settings).length > 0 ? [{ settings, doubt }] : [];
  const names = distinctNames(backends);
  return backends.map((file, index) => ({
    settings: { ...settings, "backend-config": [file] },
    suffix: backends.length > 1 ? names[index] : undefined,
    doubt: doubt ?? "the root is initialised with this backend file",
  }));
}

function backendFor(name: string, backends: readonly string[]): string | undefined {
  // Of `prod.hcl` and `prod-eu.hcl`, the first is that of "prod".
  const [named] = backends.filter((file) => namesIt(file, name)).sort((a, b) => a.length - b.length);
  return named ?? (backends.length === 1 ? backends[0] : undefined);
}

function namesIt(file: string, name: string): boolean {
  return ` ${wordsOf(file).join(" ")} `.includes(` ${wordsOf(name).join(" ")} `);
}

function wordsOf(path: string): string[] {
  return path
    .toLowerCase()
    .split(/[/._-]/)
    .filter(Boolean);
}

function isBackendFile({ code, root }: ResolvedTarget, path: string): boolean {
  const ending = posix.extname(path);
  if (!root.backend || !BACKEND_ENDINGS.has(ending)) return false;
  const file = code.file(path);
  const hasBackendKeys = file?.blocks.length === 0 && BACKEND_KEYS.some((key) => file.attributes.has(key));
  return (
    ending === ".tfbackend" ||
    (hasBackendKeys && (ending !== ".tfvars" || relativeTo(root.dir, path).includes("backend")))
  );
}
