// Which files a target reads. Nothing here asks whether a file exists, so a deleted one is still matched.
import { posix } from "node:path";
import { code } from "../report/message.ts";
import { joinInside } from "../support/paths.ts";
import { automaticVarFiles, isConfiguration, isTofuOnly, LOCK_FILE } from "../terraform/file-names.ts";
import { stringAt } from "../terraform/hcl/walk.ts";
import { namedPaths } from "./named-paths.ts";
import { reachOf } from "./reach.ts";
import type { Read } from "./read.ts";
import type { ResolvedTarget } from "./target.ts";

export function findReads(side: ResolvedTarget): Read[] {
  const { modules, folders } = reachOf(side);
  return [...ownReads(side, folders), ...namedPaths(side, modules)];
}

/** For a side that lacks the files which stay within their folder. It errs only by naming too much. */
export function roughReadsOf(side: ResolvedTarget): Read[] {
  const { modules, folders } = reachOf(side);
  return [
    ...folders.map((path) => ({ path, why: "" })),
    ...ownReads(side, []),
    ...namedPaths(side, modules, "some files are left out"),
  ];
}

/** The var files and backend files that the engine is given, or finds by itself. */
export function valueReads({ target }: ResolvedTarget): Read[] {
  const backendFiles = target.backendConfig.flatMap((setting) => ("file" in setting ? setting.file : []));
  return [
    directlyIn(target.dir, "it is loaded as a var file", (name) => automaticVarFiles([name]).length > 0),
    ...target.varFiles.map((path) => ({ path, why: "it is one of its var files" })),
    ...backendFiles.map((path) => ({ path, why: "it is its backend config" })),
  ];
}

function ownReads(side: ResolvedTarget, folders: readonly string[]): Read[] {
  const { target } = side;
  const isRead = (path: string): boolean =>
    isConfiguration(path) && !(target.engine === "terraform" && isTofuOnly(path));
  const configurationOf = (dir: string): Read =>
    directlyIn(dir, dir === target.dir ? "it is its configuration" : `it calls the module ${code(dir)}`, isRead);
  return [
    ...folders.map(configurationOf),
    { path: posix.join(target.dir, LOCK_FILE), why: "it is its lock file" },
    ...valueReads(side),
    ...localState(side),
  ];
}

function directlyIn(folder: string, why: string, test: (name: string) => boolean): Read {
  return { path: folder, why, only: (inner) => !inner.includes("/") && test(inner) };
}

function localState({ target, root }: ResolvedTarget): Read[] {
  if (root.backend && root.backend.labels[0] !== "local") return [];
  const own = ["path", "workspace_dir"].flatMap((name) => (root.backend && stringAt(root.backend, name)) ?? []);
  return ["terraform.tfstate", "terraform.tfstate.d", ...own]
    .flatMap((name) => joinInside(target.dir, name) ?? [])
    .map((path) => ({ path, why: "it is its state" }));
}
