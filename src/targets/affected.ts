// Which targets a set of changed files affects, and why.
import { posix } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { versionFilesOf } from "../code/engine-version.ts";
import { UserError } from "../support/errors.ts";
import { foldersAbove } from "../support/paths.ts";
import type { Layout } from "./layout.ts";
import type { ChangedFiles } from "./read.ts";
import { readsOf } from "./reads.ts";
import { differences } from "./state.ts";
import type { Subject, Target } from "./target.ts";

export interface Affected extends Subject {
  /**
   * Set for a new target of a root that was there before, such as one more environment. Its base side is then the
   * root as it was, for the static checks, and not a target that ever had a state.
   */
  readonly isNew: boolean;
}

export function findAffected(head: Layout, base: Layout | undefined, changed: ChangedFiles): Affected[] {
  if (!base) return head.list.targets.map((target) => ({ head: head.side(target), affectedBy: [], isNew: true }));
  const gone = base.list.targets.filter(({ name }) => !head.named(name));
  return head.list.targets.flatMap((target) => {
    const namesake = base.named(target.name);
    const reasons = [...changedReads(head, target, changed).keys(), ...changedSettings(head, base, target, changed)];
    if (reasons.length === 0 && namesake) return [];

    const earlier =
      namesake ??
      gone.find((old) => differences(base.state(old), head.state(target)).length === 0) ??
      movedFrom(gone, base, head, target);
    const before = earlier ?? (base.roots.folders.has(target.dir) ? target : undefined);
    const readBefore = earlier ? changedReads(base, earlier, changed).keys() : [];
    const affectedBy = [...new Set([...reasons, ...readBefore])].sort();
    return { head: head.side(target), base: before && base.side(before), affectedBy, isNew: !earlier };
  });
}

/** The changed files that a target reads, each with the reason. */
export function changedReads(layout: Layout, target: Target, changed: ChangedFiles): Map<string, string> {
  const { snapshot } = layout.code;
  // Most targets of a large repository are ruled out here, with few of their files parsed.
  const outward = layout.outwardSide(target);
  const ownFolders = outward.code.tree(outward.root).map(({ dir }) => ({ path: dir, why: "" }));
  const nearby = changed.touchedBy([...ownFolders, ...readsOf(outward)], snapshot);
  return nearby.size === 0 ? nearby : changed.touchedBy(readsOf(layout.side(target)), snapshot);
}

const VERSION_FILES = [".terraform-version", ".opentofu-version", ".tool-versions"];

/** The files in which only a target's own part counts: the config file, and those that choose the engine's version. */
function changedSettings(head: Layout, base: Layout, target: Target, changed: ChangedFiles): string[] {
  const meaning = ({ declaredAt: _, ...settings }: Target): Omit<Target, "declaredAt"> => settings;
  const namesake = base.named(target.name);
  const isRedefined = namesake
    ? !isDeepStrictEqual(meaning(namesake), meaning(target))
    : target.declaredAt !== undefined;
  const configFiles = isRedefined ? [head.configFile.path, base.configFile.path] : [];

  const versionFiles = versionFilesFor(target).filter((path) => changed.has(path));
  const moves = versionFiles.length > 0 && engineVersions(head, target) !== engineVersions(base, target);
  return [...configFiles.filter((path) => changed.has(path)), ...(moves ? versionFiles : [])];
}

/** Why an edit to one of those files may affect a target. */
export function settingsFileReason(layout: Layout, target: Target, file: string): string | undefined {
  if (file === target.declaredAt?.file) return `if its entry, at line ${target.declaredAt.line}, changes`;
  const isVersionFile = versionFilesFor(target).includes(file) && layout.code.snapshot.has(file);
  return isVersionFile ? "if it moves the engine's version" : undefined;
}

function versionFilesFor({ dir }: Target): string[] {
  return [dir, ...foldersAbove(dir)].flatMap((folder) => VERSION_FILES.map((name) => posix.join(folder, name)));
}

function engineVersions({ code }: Layout, { dir }: Target): string {
  try {
    return versionFilesOf(code.snapshot, dir)
      .map(({ engine, constraint }) => `${engine} ${constraint}`)
      .join();
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

/** A root without a backend takes its state along. It has moved if a new one declares the same things. */
function movedFrom(gone: readonly Target[], base: Layout, head: Layout, target: Target): Target | undefined {
  const declared = (layout: Layout, { dir }: Target): string | undefined => {
    const { backend, resources, calls } = layout.code.module(dir, "tofu");
    return backend ? undefined : [...resources.keys(), ...calls.keys()].sort().join();
  };
  if (base.roots.folders.has(target.dir) || declared(head, target) === undefined) return undefined;
  return gone.find((old) => !head.roots.folders.has(old.dir) && declared(base, old) === declared(head, target));
}

/** A target that is asked for by name, although no changed file leads to it. */
export function unaffected(head: Layout, base: Layout | undefined, target: Target): Affected {
  const earlier = base?.named(target.name);
  return { head: head.side(target), base: earlier && base?.side(earlier), affectedBy: [], isNew: !earlier };
}
