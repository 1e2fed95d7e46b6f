// Which targets a set of changed files affects, and why.

import { isDeepStrictEqual } from "node:util";
import { UserError } from "../support/errors.ts";
import { findVersionFiles, isVersionFileFor } from "../terraform/version-files.ts";
import type { ChangedFiles } from "./changed-files.ts";
import type { Layout } from "./layout.ts";
import { findPredecessor } from "./succession.ts";
import type { AffectedTarget, Target } from "./target.ts";

export function findAffected(head: Layout, base: Layout | undefined, changed: ChangedFiles): AffectedTarget[] {
  if (!base) return head.list.targets.map((target) => ({ head: head.side(target), affectedBy: [], isNew: true }));
  const gone = base.list.targets.filter(({ name }) => !head.named(name));
  return head.list.targets.flatMap((target) => {
    const namesake = base.named(target.name);
    const isRedefined = namesake ? !isDeepStrictEqual(meaning(namesake), meaning(target)) : !!target.declaredAt;
    const reasons = [
      ...changedReads(head, target, changed).keys(),
      ...(isRedefined ? [head, base].flatMap((layout) => changedAmong([layout.configFile.path], layout, changed)) : []),
      ...changedEngine(head, base, target, changed),
    ];
    if (reasons.length === 0 && namesake && !isRedefined) return [];

    const earlier = namesake ?? findPredecessor(target, gone, base, head);
    const before = earlier ?? (base.roots.folders.has(target.dir) ? target : undefined);
    const readBefore = earlier ? changedReads(base, earlier, changed).keys() : [];
    const affectedBy = [...new Set([...reasons, ...readBefore])].sort();
    return { head: head.side(target), base: before && base.side(before), affectedBy, isNew: !earlier };
  });
}

function meaning({ declaredAt: _, ...settings }: Target): Omit<Target, "declaredAt"> {
  return settings;
}

/** The changed files that a target reads, each with the reason. */
export function changedReads(layout: Layout, target: Target, changed: ChangedFiles): Map<string, string> {
  const { snapshot } = layout.code;
  // Most targets of a large repository are ruled out here, with few of their files parsed.
  const nearby = changed.touchedBy(layout.roughReads(target), snapshot);
  return nearby.size === 0 ? nearby : changed.touchedBy(layout.reads(target), snapshot);
}

/** Those of `paths` that changed, and the changed files that they link to. */
function changedAmong(paths: readonly string[], { code }: Layout, changed: ChangedFiles): string[] {
  const reads = paths.filter((path) => code.snapshot.has(path)).map((path) => ({ path, why: "" }));
  return [...changed.touchedBy(reads, code.snapshot).keys()];
}

/** The changed version files, if they move the engine of this target. */
function changedEngine(head: Layout, base: Layout, target: Target, changed: ChangedFiles): string[] {
  const files = [head, base].flatMap((layout) => {
    const candidates = layout.versionFilePaths.filter((path) => isVersionFileFor(target.dir, path));
    return changedAmong(candidates, layout, changed);
  });
  return files.length > 0 && engineVersions(head, target) !== engineVersions(base, target) ? files : [];
}

/** Why an edit to one of those files may affect a target. */
export function settingsFileReason(layout: Layout, target: Target, file: string): string | undefined {
  if (file === target.declaredAt?.file) return `if its entry, at line ${target.declaredAt.line}, changes`;
  const choosesEngine = isVersionFileFor(target.dir, file) && layout.code.snapshot.has(file);
  return choosesEngine ? "if it moves the engine's version" : undefined;
}

function engineVersions({ code }: Layout, { dir }: Target): string {
  try {
    return findVersionFiles(code.snapshot, dir)
      .map(({ engine, constraint }) => `${engine} ${constraint}`)
      .join();
  } catch (error) {
    if (error instanceof UserError) return error.message;
    throw error;
  }
}

/** A target that is asked for by name, although no changed file leads to it. */
export function unaffected(head: Layout, base: Layout | undefined, target: Target): AffectedTarget {
  const earlier = base?.named(target.name);
  return { head: head.side(target), base: earlier && base?.side(earlier), affectedBy: [], isNew: !earlier };
}
