// Which files a target reads. Nothing here asks whether a file exists, so a deleted one is still matched.
import { posix } from "node:path";
import { automaticVarFiles, isConfiguration, isTofuOnly, LOCK_FILE } from "../code/file-names.ts";
import type { Module } from "../code/module.ts";
import { localSourceOf } from "../code/module-source.ts";
import { stringAt } from "../hcl/walk.ts";
import { code } from "../report/message.ts";
import { joinInside } from "../support/paths.ts";
import { namedPaths } from "./named-paths.ts";
import type { Read } from "./read.ts";
import type { TargetSide } from "./target.ts";

export function readsOf(side: TargetSide): Read[] {
  const { target } = side;
  const modules = side.code.tree(side.root);
  const isRead = (path: string): boolean =>
    isConfiguration(path) && !(target.engine === "terraform" && isTofuOnly(path));
  const backendFiles = target.backendConfig.flatMap((setting) => ("file" in setting ? setting.file : []));
  const directlyIn = (folder: string, why: string, test: (path: string) => boolean): Read => ({
    path: folder,
    why,
    only: (inner) => !inner.includes("/") && test(inner),
  });
  const configurationOf = (dir: string): Read =>
    directlyIn(dir, dir === target.dir ? "it is its configuration" : `it calls the module ${code(dir)}`, isRead);

  return [
    ...modules.flatMap((module) => [module.dir, ...calledFolders(module)]).map(configurationOf),
    { path: posix.join(target.dir, LOCK_FILE), why: "it is its lock file" },
    directlyIn(target.dir, "it is loaded as a var file", (name) => automaticVarFiles([name]).length > 0),
    ...target.varFiles.map((path) => ({ path, why: "it is one of its var files" })),
    ...backendFiles.map((path) => ({ path, why: "it is its backend config" })),
    ...localState(side),
    ...namedPaths(side, modules),
  ];
}

/** As the sources name them, which may be through a symlink. */
function calledFolders(module: Module): string[] {
  return [...module.calls.values()].flatMap((call) => {
    const source = localSourceOf(call, module);
    return (source && joinInside(module.dir, source)) ?? [];
  });
}

function localState({ target, root }: TargetSide): Read[] {
  if (root.backend && root.backend.labels[0] !== "local") return [];
  const own = ["path", "workspace_dir"].flatMap((name) => (root.backend && stringAt(root.backend, name)) ?? []);
  return ["terraform.tfstate", "terraform.tfstate.d", ...own]
    .flatMap((name) => joinInside(target.dir, name) ?? [])
    .map((path) => ({ path, why: "it is its state" }));
}
