// The local modules that a target may load.
import { posix } from "node:path";
import { joinInside, relativeTo } from "../support/paths.ts";
import { COMPUTED, knownText, localsOf, namesOf } from "../terraform/constants.ts";
import { isConfiguration } from "../terraform/file-names.ts";
import type { Expression } from "../terraform/hcl/syntax.ts";
import type { Module } from "../terraform/module.ts";
import { isLocalSource } from "../terraform/module-source.ts";
import type { ResolvedTarget } from "./target.ts";
import { valuesOf } from "./var-files.ts";

export interface Reach {
  readonly modules: readonly Module[];
  /** Their folders, also as the sources name them, which may be through a symlink. */
  readonly folders: readonly string[];
}

export function reachOf(side: ResolvedTarget): Reach {
  const { code, root } = side;
  const modules = new Set([root]);
  const named = new Set<string>();
  for (const module of modules) {
    const sources = [...module.calls.values()].flatMap((call) => call.attributes.get("source")?.value ?? []);
    for (const folder of sources.flatMap((source) => foldersBehind(source, module, side))) {
      named.add(folder);
      const real = code.snapshot.resolve(folder).path;
      if (real !== undefined) modules.add(code.module(real, root.dialect));
    }
  }
  return { modules: [...modules], folders: [...new Set([...[...modules].map(({ dir }) => dir), ...named])] };
}

/** OpenTofu lets a source use variables. They can be set from outside, so all under its known beginning counts. */
function foldersBehind(source: Expression, caller: Module, side: ResolvedTarget): string[] {
  const written = knownText(source, localsOf(caller));
  const texts = written.startsWith(COMPUTED)
    ? [namesOf(caller), namesOf(caller, valuesOf(side))].map((names) => knownText(source, names))
    : [written];
  return texts.filter(isLocalSource).flatMap((text) => {
    const [known = ""] = text.split(COMPUTED);
    if (known === text) return joinInside(caller.dir, text) ?? [];
    const cut = known.lastIndexOf("/") + 1;
    const parent = joinInside(caller.dir, known.slice(0, cut));
    if (parent === undefined) return [];
    const files = side.code.snapshot.filesUnder(parent).filter(isConfiguration);
    return files.filter((path) => relativeTo(parent, path).startsWith(known.slice(cut))).map(posix.dirname);
  });
}
