// Which places of a value are hidden.
import type { Path, Step } from "../plan/value.ts";

/**
 * "whole" hides a value, "key" also the key that it stands under, and "part" the secrets within a text. A map covers
 * the children of a collection or of JSON text, and is never empty. Undefined hides nothing.
 */
export type Cover = "whole" | "key" | "part" | ReadonlyMap<Step, Cover> | undefined;

export type Side = "before" | "after";
export type Covers = Readonly<Record<Side, Cover>>;

/** Attributes into which a provider copies another, without its marks. */
export const COPIES: ReadonlyMap<string, string> = new Map([
  ["output", "input"],
  ["tags_all", "tags"],
  ["effective_labels", "labels"],
  ["terraform_labels", "labels"],
  ["effective_annotations", "annotations"],
]);

export function hidesAll(cover: Cover): cover is "whole" | "key" {
  return cover === "whole" || cover === "key";
}

export function coverUnder(cover: Cover, step: Step): Cover {
  return typeof cover === "object" ? cover.get(step) : cover && "whole";
}

export function coverAt(cover: Cover, path: Path): Cover {
  return path.reduce(coverUnder, cover);
}

export function coverOfChildren(children: Iterable<readonly [Step, Cover]>): Cover {
  let covers: Map<Step, Cover> | undefined;
  for (const [step, cover] of children) {
    if (!cover) continue;
    covers ??= new Map();
    covers.set(step, bothCovers(covers.get(step), cover));
  }
  return covers;
}

export function bothCovers(a: Cover, b: Cover): Cover {
  if (!a || !b || a === b) return a ?? b;
  if (typeof a === "object" && typeof b === "object") return coverOfChildren([...a, ...b]);
  return a === "key" || b === "key" ? "key" : "whole";
}
