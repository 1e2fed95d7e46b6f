// Which target carries on the state of one that is gone.

import { differences, isSpelledOut } from "../terraform/state-location.ts";
import type { Layout } from "./layout.ts";
import type { Target } from "./target.ts";

/** Two partial backends may be completed differently, so they are one state only within one root. */
export function takesOver(target: Target, old: Target, base: Layout, head: Layout): boolean {
  const state = base.state(old);
  const isOneOfAll = target.everyWorkspace && old.workspace !== undefined && old.workspace !== "default";
  const meant = isOneOfAll ? { ...target, everyWorkspace: undefined, workspace: old.workspace } : target;
  return (target.dir === old.dir || isSpelledOut(state)) && differences(state, head.state(meant)).length === 0;
}

/** Of the targets that are `gone`, the one that a new target is under another name. */
export function findPredecessor(
  target: Target,
  gone: readonly Target[],
  base: Layout,
  head: Layout,
): Target | undefined {
  const alike = gone.filter((old) => old.everyWorkspace === target.everyWorkspace);
  return (
    alike.find((old) => takesOver(target, old, base, head)) ?? alike.find((old) => hasMoved(old, target, base, head))
  );
}

/** Where the code does not say which state it is, a root has moved if a new one declares the same things. */
function hasMoved(old: Target, target: Target, base: Layout, head: Layout): boolean {
  if (base.roots.folders.has(target.dir) || head.roots.folders.has(old.dir)) return false;
  const declared = (layout: Layout, { dir }: Target): string => {
    const { resources, calls } = layout.code.module(dir, "tofu");
    return [...resources.keys(), ...calls.keys()].sort().join();
  };
  const differing = differences(base.state(old), head.state(target));
  // A root without a backend takes its state along.
  const isLocal = !base.roots.hasBackend(old.dir) && !head.roots.hasBackend(target.dir);
  const keepsState = isLocal ? !differing.includes("workspace") : differing.length === 0;
  return keepsState && declared(base, old) === declared(head, target);
}
