// What is hidden of a change, as paths that a later run can read back. They hold no secret.
import { embeddedJson } from "../../plan/json.ts";
import { extendPath, formatPath } from "../../plan/path.ts";
import type { Transition } from "../../plan/plan.ts";
import { childEntries, type Path, type Value } from "../../terraform/value.ts";
import { maskChildren, type SensitiveMask, type SensitiveMasks, type Side } from "../mask.ts";
import { valueWithin } from "../redactor.ts";

/** A path stands for both sides, unless it begins `before:` or `after:` because the other side's value is visible. */
export function listHiddenPaths(transition: Transition, masks: SensitiveMasks): string[] {
  const pathsOn = (side: Side): Map<string, Path> => new Map(listPaths(masks[side], []).map((p) => [formatPath(p), p]));
  const places = { before: pathsOn("before"), after: pathsOn("after") };
  const written = (side: Side, other: Side): string[] =>
    Array.from(places[side], ([text, path]) => {
      const isVisibleThere = !places[other].has(text) && isStated(valueWithin(transition[other], path));
      return isVisibleThere ? `${side}:${text}` : text;
    });
  return [...new Set([...written("before", "after"), ...written("after", "before")])].sort();
}

export function parseHiddenPaths(transition: Transition, paths: readonly string[]): SensitiveMasks {
  const hidden = new Set(paths);
  const mask = (side: Side, value: Value, path: string): SensitiveMask => {
    if (hidden.has(path) || hidden.has(`${side}:${path}`)) return "whole";
    const children = childEntries(embeddedJson(value) ?? value);
    return maskChildren(children.map(([step, child]) => [step, mask(side, child, extendPath(path, step))]));
  };
  return { before: mask("before", transition.before, ""), after: mask("after", transition.after, "") };
}

/** A secret key cannot be written down, so its whole map is listed. */
function listPaths(mask: SensitiveMask, path: Path): Path[] {
  if (!mask) return [];
  if (typeof mask === "string" || [...mask.values()].includes("key")) return [path];
  return [...mask].flatMap(([step, inner]) => listPaths(inner, [...path, step]));
}

function isStated(value: Value | undefined): boolean {
  return value !== undefined && value !== null && typeof value !== "symbol";
}
