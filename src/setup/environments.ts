// Guesses a root's environments from the files around it.
import { posix } from "node:path";
import picomatch from "picomatch";
import { automaticVarFiles, isVarFile } from "../code/file-names.ts";
import { blocksOf } from "../hcl/walk.ts";
import { relativeTo } from "../support/paths.ts";
import { stemOf } from "../targets/list.ts";
import type { TargetSide } from "../targets/target.ts";
import { usesWorkspace } from "../targets/workspace-use.ts";

/** One entry of the config without its `dir`, and what is uncertain about it. */
export interface Guess {
  readonly settings: Readonly<Record<string, string | readonly string[]>>;
  /** Appended to the folder to make the target's name. */
  readonly suffix?: string;
  readonly doubt?: string;
}

const SHARED = new Set(["common", "shared", "global", "default", "defaults", "base"]);
const NOT_IN_USE = new Set(["example", "examples", "sample", "template", "tests", "fixtures"]);
const BACKEND_ENDINGS = new Set([".tfbackend", ".hcl", ".conf", ".config", ".tfvars"]);
const BACKEND_KEYS = ["key", "prefix", "address", "bucket", "container_name", "path"];

/** `files` are those that lie closer to this root than to any other. No guess means that the default target will do. */
export function guessEnvironments(side: TargetSide, files: readonly string[]): Guess[] {
  const relative = (path: string): string => relativeTo(side.target.dir, path);
  const inUse = files.filter((path) => !wordsOf(relative(path)).some((word) => NOT_IN_USE.has(word)));
  const backends = inUse.filter((path) => isBackendFile(side, path));
  const automatic = automaticVarFiles(side.code.snapshot.filesIn(side.target.dir));
  const varFiles = inUse.filter((path) => isVarFile(path) && !backends.includes(path) && !automatic.includes(path));
  const shared = varFiles.filter((path) => SHARED.has(stemOf(path))).map(relative);
  const own = varFiles.filter((path) => !SHARED.has(stemOf(path)));
  const hasWorkspaces = usesWorkspace(side) || selectsWorkspaces(side);
  const backendFiles = backends.map(relative);

  if (own.length === 0) return withoutVarFiles(shared, backendFiles, hasWorkspaces);
  const environments = own.map((path) => {
    const stem = stemOf(path);
    const backend = backendFor(stem, backendFiles);
    return {
      stem,
      file: relative(path),
      backend,
      hasOwnState: backend !== undefined && own.length <= backendFiles.length,
    };
  });
  const guesses = environments.map(({ stem, file, backend, hasOwnState }): Guess => {
    const byWorkspace = hasWorkspaces || (!hasOwnState && own.length > 1);
    return {
      settings: {
        "var-files": [...shared, file],
        ...(backend && { "backend-config": [backend] }),
        ...(byWorkspace && { workspace: stem }),
      },
      suffix: own.length > 1 ? stem : undefined,
      doubt: byWorkspace
        ? "each var file has a workspace of its name"
        : hasOwnState
          ? undefined
          : "the root is applied with this var file",
    };
  });
  return asOneEntry(guesses, shared, files.map(relative)) ?? guesses;
}

function withoutVarFiles(shared: readonly string[], backends: readonly string[], hasWorkspaces: boolean): Guess[] {
  const settings = { ...(shared.length > 0 && { "var-files": shared }), ...(hasWorkspaces && { workspaces: "*" }) };
  const doubt = hasWorkspaces ? "every workspace but the default one is in use" : undefined;
  if (backends.length === 0) return Object.keys(settings).length > 0 ? [{ settings, doubt }] : [];
  return backends.map((file) => ({
    settings: { ...settings, "backend-config": [file] },
    suffix:
      backends.length > 1
        ? wordsOf(file)
            .filter((word) => word !== "backend")
            .slice(0, -1)
            .join("-")
        : undefined,
    doubt: doubt ?? "the root is initialised with this backend file",
  }));
}

/** `each`, where the environments differ only by their names and the glob matches no other file. */
function asOneEntry(
  guesses: readonly Guess[],
  shared: readonly string[],
  files: readonly string[],
): Guess[] | undefined {
  const forms = guesses.map(({ settings: { "var-files": varFiles = [], ...rest }, suffix = "", doubt }) => {
    const marked = (text: string, mark: string): string => {
      const at = text.lastIndexOf(suffix);
      return at < 0 ? text : text.slice(0, at) + mark + text.slice(at + suffix.length);
    };
    const general = Object.entries(rest).map(([key, value]): [string, string | string[]] => [
      key,
      typeof value === "string" ? marked(value, "{stem}") : value.map((item) => marked(item, "{stem}")),
    ]);
    const each = marked(varFiles.at(-1) ?? "", "*");
    return {
      settings: { each, ...(shared.length > 0 && { "var-files": shared }), ...Object.fromEntries(general) },
      doubt,
    };
  });
  const [first] = forms;
  if (!first || forms.length < 2 || new Set(forms.map((form) => JSON.stringify(form))).size > 1) return undefined;
  const matches = picomatch(first.settings.each, { dot: true });
  return files.filter((file) => matches(file)).length === forms.length ? [first] : undefined;
}

function backendFor(stem: string, backends: readonly string[]): string | undefined {
  const words = wordsOf(stem).join(" ");
  const named = backends.filter((file) => ` ${wordsOf(file).join(" ")} `.includes(` ${words} `));
  // Of `prod.hcl` and `prod-eu.hcl`, the first is that of "prod".
  return named.sort((a, b) => a.length - b.length)[0] ?? (backends.length === 1 ? backends[0] : undefined);
}

function wordsOf(path: string): string[] {
  return path
    .toLowerCase()
    .split(/[/._-]/)
    .filter(Boolean);
}

function isBackendFile({ code, root }: TargetSide, path: string): boolean {
  const ending = posix.extname(path);
  if (!root.backend || !BACKEND_ENDINGS.has(ending)) return false;
  const file = code.file(path);
  const hasBackendKeys = file?.blocks.length === 0 && BACKEND_KEYS.some((key) => file.attributes.has(key));
  return (
    ending === ".tfbackend" ||
    (hasBackendKeys && (ending !== ".tfvars" || relativeTo(root.dir, path).includes("backend")))
  );
}

/** A `cloud` block with tags, or a `remote` backend with a prefix, has no one workspace. */
function selectsWorkspaces({ root: { backend } }: TargetSide): boolean {
  const [workspaces] = backend ? blocksOf(backend, "workspaces") : [];
  return workspaces !== undefined && !workspaces.attributes.has("name");
}
