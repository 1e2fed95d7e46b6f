// The targets of one side: those that the config names, and a default one for every other root.
import { posix } from "node:path";
import picomatch from "picomatch";
import type { EngineName } from "../code/module.ts";
import type { ConfigFile } from "../config/read.ts";
import type { TargetEntry } from "../config/schema.ts";
import type { Snapshot } from "../git/snapshot.ts";
import { groupBy } from "../support/collections.ts";
import { LIMITS } from "../support/limits.ts";
import { naturally } from "../support/natural-order.ts";
import { foldersAbove, isWithin, joinInside, relativeTo } from "../support/paths.ts";
import type { Roots } from "./roots.ts";
import type { BackendSetting, Target } from "./target.ts";

/** What the inputs say about targets. Var files, backend config and workspace are for default targets alone. */
export interface TargetInputs {
  readonly workingDirectory: string;
  readonly engine: EngineName | "auto";
  readonly varFiles: readonly string[];
  readonly backendConfig: readonly string[];
  readonly workspace?: string;
}

export interface TargetList {
  readonly targets: readonly Target[];
  /** Entries that make no sense on this side. They stop a review only on the head side. */
  readonly problems: readonly string[];
  /** Whether a folder is under the working directory, and not excluded. */
  covers(dir: string): boolean;
}

export function listTargets(snapshot: Snapshot, roots: Roots, file: ConfigFile, inputs: TargetInputs): TargetList {
  const patterns = file.config.exclude.map(tidyPattern);
  const isExcluded = picomatch(patterns.filter(Boolean), { dot: true, nonegate: true });
  const covers = (dir: string): boolean =>
    isWithin(inputs.workingDirectory, dir) &&
    !patterns.includes(dir) &&
    ![dir, ...foldersAbove(dir)].some((folder) => folder !== "." && isExcluded(folder));
  const problems: string[] = [];
  const engine = inputs.engine === "auto" ? undefined : inputs.engine;

  const named = new Set<string>();
  const configured = file.config.targets.flatMap((entry, index) => {
    const declaredAt = { file: file.path, line: file.lineOf(["targets", index]) ?? 1 };
    const complain = (problem: string): void => {
      problems.push(`${file.path}:${declaredAt.line}: targets[${index}] (dir: ${entry.dir}): ${problem}.`);
    };
    const dirs = foldersOf(entry.dir, roots);
    if (dirs.length === 0) complain("`dir` matches no folder with a root module in it");
    if (entry.workspace !== undefined && entry.workspaces) complain("set `workspace` or `workspaces`, not both");
    for (const dir of dirs) named.add(dir);

    const variants = dirs.filter(covers).flatMap((dir) => variantsOf(entry, dir, snapshot, complain));
    return variants.map(({ dir, suffix, stem, varFiles, ...workspace }): Target => {
      const filled = (text: string): string => (stem === undefined ? text : text.replaceAll("{stem}", () => stem));
      const name = entry.name?.includes("{stem}") ? filled(entry.name) : [entry.name ?? dir, ...suffix].join(":");
      const paths = new RootPaths(dir, snapshot, complain);
      return {
        name,
        dir,
        varFiles: [...entry["var-files"].map(filled), ...varFiles].flatMap((path) => paths.file(path)),
        backendConfig: entry["backend-config"].map(filled).flatMap((setting) => paths.setting(setting)),
        workspace: entry.workspace && filled(entry.workspace),
        ...workspace,
        engine: entry.engine ?? engine,
        environment: entry.environment && filled(entry.environment),
        env: Object.fromEntries(Object.entries(entry.env).map(([key, value]) => [key, filled(value)])),
        declaredAt,
      };
    });
  });

  const defaults = [...roots.folders]
    .filter((dir) => !named.has(dir) && covers(dir) && roots.has(dir))
    .map((dir): Target => {
      const paths = (input: string): RootPaths =>
        new RootPaths(dir, snapshot, (problem) => problems.push(`The input ${input}: ${problem}.`));
      return {
        name: dir,
        dir,
        varFiles: inputs.varFiles.flatMap((path) => paths("var-file").file(path)),
        backendConfig: inputs.backendConfig.flatMap((setting) => paths("backend-config").setting(setting)),
        workspace: inputs.workspace,
        engine,
        env: {},
      };
    });

  const targets = [...configured, ...defaults].sort((a, b) => naturally(a.name, b.name));
  if (targets.length > LIMITS.targets)
    problems.push(`There are ${targets.length} targets, and the limit is ${LIMITS.targets}.`);
  return { targets, problems: [...new Set(problems), ...sharedNames(targets)], covers };
}

function tidyPattern(pattern: string): string {
  return joinInside(".", pattern) ?? joinInside(".", pattern.slice(1)) ?? "";
}

/** A folder that is named outright is a root whatever it looks like. A glob takes only those that are. */
function foldersOf(pattern: string, roots: Roots): string[] {
  const path = joinInside(".", pattern);
  if (path === undefined) return [];
  if (roots.folders.has(path)) return [path];
  const matches = picomatch(path, { dot: true, nonegate: true });
  return [...roots.folders].filter((dir) => matches(dir) && roots.has(dir));
}

interface Variant extends Pick<Target, "dir" | "workspace" | "everyWorkspace"> {
  readonly suffix: readonly string[];
  readonly stem?: string;
  /** Relative to the root. */
  readonly varFiles: readonly string[];
}

function variantsOf(entry: TargetEntry, dir: string, snapshot: Snapshot, complain: Complain): Variant[] {
  let variants: Variant[] = [{ dir, suffix: [], varFiles: [] }];
  if (entry.each !== undefined) {
    const { base, glob } = picomatch.scan(entry.each.replaceAll("\\", "/"));
    const folder = snapshot.resolve(joinInside(dir, glob ? base : posix.dirname(base)) ?? "..").path;
    const matches = picomatch(glob || posix.basename(base), { dot: true });
    const files =
      folder === undefined ? [] : snapshot.filesUnder(folder).filter((path) => matches(relativeTo(folder, path)));
    if (files.length === 0) complain(`\`each\` (${entry.each}) matches no file in ${dir}`);
    variants = files.map((path) => ({
      dir,
      suffix: [stemOf(path)],
      stem: stemOf(path),
      varFiles: [relativeTo(dir, path)],
    }));
  }
  const { workspaces } = entry;
  if (!workspaces) return variants;
  return variants.flatMap((variant): Variant[] =>
    workspaces === "*"
      ? [{ ...variant, suffix: [...variant.suffix, "*"], everyWorkspace: true }]
      : workspaces.map((name) => ({
          ...variant,
          suffix: [...variant.suffix, name],
          stem: variant.stem ?? name,
          workspace: name,
        })),
  );
}

/** "prod" for `env/prod.tfvars` and `env/prod.tfvars.json`, and for `env/prod/terraform.tfvars`. */
export function stemOf(path: string): string {
  const { name, dir } = posix.parse(path.endsWith(".tfvars.json") ? path.slice(0, -".json".length) : path);
  return name === "terraform" ? posix.basename(dir) : name;
}

type Complain = (problem: string) => void;

/** Turns paths that are relative to a root into repository paths. */
class RootPaths {
  constructor(
    private readonly dir: string,
    private readonly snapshot: Snapshot,
    private readonly complain: Complain,
  ) {}

  file(path: string): string[] {
    const inside = joinInside(this.dir, path);
    if (inside !== undefined && this.snapshot.resolve(inside).path !== undefined) return [inside];
    this.complain(`${path} must be relative to the root, and stay inside the checkout`);
    return [];
  }

  /** The engine, too, takes a setting with `=` in it for a key and a value. */
  setting(text: string): BackendSetting[] {
    const at = text.indexOf("=");
    return at < 0
      ? this.file(text).map((file) => ({ file }))
      : [{ key: text.slice(0, at).trim(), value: text.slice(at + 1) }];
  }
}

function sharedNames(targets: readonly Target[]): string[] {
  const origin = ({ declaredAt, dir }: Target): string =>
    declaredAt ? `${dir} at ${declaredAt.file}:${declaredAt.line}` : `the root ${dir}`;
  return [...groupBy(targets, ({ name }) => name)]
    .filter(([, sharing]) => sharing.length > 1)
    .map(([name, sharing]) => {
      const origins = sharing.slice(0, 2).map(origin).join(" and ");
      return `Two targets are named ${name}: ${origins}. Give each a \`name\` of its own.`;
    });
}
