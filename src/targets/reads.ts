// Which files a target reads. Nothing here asks whether a file exists, so a deleted one is still matched.
import { isAbsolute, posix } from "node:path";
import type { Snapshot } from "../git/snapshot.ts";
import { code } from "../report/message.ts";
import { remember } from "../support/collections.ts";
import { unlessUserError } from "../support/errors.ts";
import { joinInside } from "../support/paths.ts";
import { automaticVarFiles, isConfiguration, isTofuOnly, LOCK_FILE } from "../terraform/file-names.ts";
import { ChangedFiles, type Read } from "./changed-files.ts";
import { stringRead } from "./path-reads.ts";
import type { ResolvedTarget } from "./resolved.ts";

/** For a prefiltered side the result is rough: it holds all that the whole side reads, and more. */
export function findReads(side: ResolvedTarget): Read[] {
  const { target, code: files } = side;
  const { reads: named, moduleFolders } = side.namedPaths;
  const isRead = (path: string): boolean =>
    isConfiguration(path) && !(target.engine === "terraform" && isTofuOnly(path));
  const configuration = [...moduleFolders].map((dir): Read => {
    if (files.isPrefiltered) return { path: dir, why: "" };
    const why = dir === target.dir ? "it is its configuration" : `it calls the module ${code(dir)}`;
    return directChildren(dir, why, isRead);
  });
  const hasFlags = unlessUserError(() => [side.flags("init"), side.flags("plan")]);
  const reads = [
    ...configuration,
    { path: posix.join(target.dir, LOCK_FILE), why: "it is its lock file" },
    ...valueReads(side),
    ...localStateReads(side),
    ...named,
    ...(hasFlags ? [] : [{ path: ".", why: `${code("TF_CLI_ARGS")} cannot be read, and may name it` }]),
  ];
  return [...reads, ...manifestReads(files.snapshot, reads)];
}

/** The var files and backend files that the engine is given, or finds by itself. */
export function valueReads(side: ResolvedTarget): Read[] {
  const inRepository = (paths: readonly string[], why: string): Read[] =>
    paths.filter((path) => !isAbsolute(path)).map((path) => ({ path, why }));
  return [
    directChildren(side.target.dir, "it is loaded as a var file", (name) => automaticVarFiles([name]).length > 0),
    ...inRepository(side.varFilePaths, "it is one of its var files"),
    ...inRepository(side.backendFilePaths, "it is its backend config"),
  ];
}

function directChildren(folder: string, why: string, test: (name: string) => boolean): Read {
  return { path: folder, why, only: (inner) => !inner.includes("/") && test(inner) };
}

function localStateReads(side: ResolvedTarget): Read[] {
  if (side.root.backend && side.root.backend.labels[0] !== "local") return [];
  const own = ["path", "workspace_dir"].flatMap((name) => side.backend.settings.get(name)?.text ?? []);
  return ["terraform.tfstate", "terraform.tfstate.d", ...own]
    .flatMap((name) => joinInside(side.target.dir, name) ?? [])
    .map((path) => ({ path, why: "it is its state" }));
}

/** A Helm chart names its local dependencies in YAML, and so does a kustomization its bases. */
const MANIFEST = /(?:^|\/)(?:Chart\.yaml|requirements\.yaml|kustomization\.ya?ml|Kustomization)$/;
const manifests = new WeakMap<Snapshot, ChangedFiles>();

/** What the manifests among `reads` name outside their own folders, and so on. */
function manifestReads(snapshot: Snapshot, reads: readonly Read[]): Read[] {
  const isManifest = (path: string): boolean => MANIFEST.test(path);
  const all = remember(manifests, snapshot, () => new ChangedFiles(snapshot.paths.filter(isManifest)));
  const reached = new Set(all.paths.length > 0 ? all.touchedBy(reads, snapshot).keys() : []);
  const found: Read[] = [];
  for (const file of reached) {
    const words = (unlessUserError(() => snapshot.bytes(file))?.toString() ?? "").split(/[\s"',=[\]{}]+|file:\/\//);
    const paths = words.filter((word) => word.startsWith("..") || word.startsWith("./.."));
    const own = paths.flatMap((path) => stringRead(posix.dirname(file), path, `${code(file)} names it`, []));
    for (const next of all.touchedBy(own, snapshot).keys()) reached.add(next);
    found.push(...own);
  }
  return found;
}
