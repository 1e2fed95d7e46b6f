// Which targets a policy's `targets` names.
import picomatch from "picomatch";
import { tidyPattern } from "./list.ts";
import type { Target } from "./target.ts";

type Named = Pick<Target, "name" | "dir" | "everyWorkspace">;

/** A pattern names a target by its name or its folder, and `*` crosses slashes. No patterns at all name every target. */
export function createTargetMatcher(patterns: readonly string[] | undefined): (target: Named) => boolean {
  // As a glob, `*` would miss the top folder, whose name is a dot.
  if (!patterns || patterns.some((pattern) => /^\*+$/.test(pattern))) return () => true;
  const all = [...patterns, ...patterns.map(tidyPattern).filter(Boolean)];
  const matches = picomatch(all, { bash: true, dot: true, nonegate: true });
  // Until the engine has listed a target's workspaces, any that a pattern asks for may be among them.
  const workspaces = patterns.map((pattern) => pattern.slice(pattern.lastIndexOf(":") + 1));
  return ({ name, dir, everyWorkspace }) =>
    [name, dir, ...(everyWorkspace ? workspaces.map((workspace) => name.slice(0, -"*".length) + workspace) : [])].some(
      (text) => all.includes(text) || matches(text),
    );
}
