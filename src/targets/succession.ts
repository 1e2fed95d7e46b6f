// Which target carries on the state of one that is gone.

import { posix } from "node:path";
import { chiefSetting, differences, isComplete } from "../terraform/state-location.ts";
import type { Layout } from "./layout.ts";
import type { AffectedTarget } from "./resolved.ts";
import type { Target } from "./target.ts";

/** A partial backend may be completed differently for each root and each environment. */
function takesOver(target: Target, old: Target, base: Layout, head: Layout): boolean {
  const state = base.state(old);
  const isOneOfAll = target.everyWorkspace && old.workspace !== undefined && old.workspace !== "default";
  const meant = isOneOfAll ? { ...target, everyWorkspace: undefined, workspace: old.workspace } : target;
  const isSameJob = target.dir === old.dir && (target.environment === old.environment || !base.named(target.name));
  return (isSameJob || chiefSetting(state) !== undefined) && differences(state, head.state(meant)).length === 0;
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

/** The targets of the base whose state no target of the head has. */
export function findDropped(head: Layout, base: Layout, affected: readonly AffectedTarget[]): Target[] {
  const continued = new Set(
    affected.flatMap(({ base: earlier, isNew }) => (isNew ? [] : (earlier?.target.name ?? []))),
  );
  const isDropped = (old: Target): boolean => {
    if (!head.roots.folders.has(old.dir)) return true;
    if (!head.list.covers(old.dir)) return false;
    if (old.declaredAt) return true;
    // A partial backend, or none, had no state of its own before the config completed it.
    return (
      (base.roots.hasBackend(old.dir) || base.code.snapshot.has(posix.join(old.dir, "terraform.tfstate"))) &&
      (!isReplacedByEntries(old, head) || isComplete(base.state(old)))
    );
  };
  return base.list.targets.filter(
    (old) =>
      !head.named(old.name) &&
      !continued.has(old.name) &&
      isDropped(old) &&
      !head.list.targets.some((target) => takesOver(target, old, base, head)),
  );
}

/** Whether it was a root's default target, and the config now has entries for that root. Its state may never have been used. */
export function isReplacedByEntries({ dir, declaredAt }: Target, head: Layout): boolean {
  return !declaredAt && head.list.targets.some((target) => target.dir === dir);
}
