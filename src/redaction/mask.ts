// Which places of a value are hidden.
import type { Path, Step } from "../terraform/value.ts";

/**
 * "whole" hides a value, "key" also the key that it stands under, and "part" the secrets within a text. A map covers
 * the children of a collection or of JSON text, and is never empty. Undefined hides nothing.
 */
export type SensitiveMask = "whole" | "key" | "part" | ReadonlyMap<Step, SensitiveMask> | undefined;

export type Side = "before" | "after";
export type SensitiveMasks = Readonly<Record<Side, SensitiveMask>>;

/** Attributes into which a provider copies another, without its marks. */
export const COPIES: ReadonlyMap<string, string> = new Map([
  ["output", "input"],
  ["tags_all", "tags"],
  ["effective_labels", "labels"],
  ["terraform_labels", "labels"],
  ["effective_annotations", "annotations"],
]);

export function hidesAll(cover: SensitiveMask): cover is "whole" | "key" {
  return cover === "whole" || cover === "key";
}

export function maskUnder(cover: SensitiveMask, step: Step): SensitiveMask {
  return typeof cover === "object" ? cover.get(step) : cover && "whole";
}

export function maskAt(cover: SensitiveMask, path: Path): SensitiveMask {
  return path.reduce(maskUnder, cover);
}

export function coverOfChildren(children: Iterable<readonly [Step, SensitiveMask]>): SensitiveMask {
  let covers: Map<Step, SensitiveMask> | undefined;
  for (const [step, cover] of children) {
    if (!cover) continue;
    covers ??= new Map();
    covers.set(step, bothCovers(covers.get(step), cover));
  }
  return covers;
}

export function bothCovers(a: SensitiveMask, b: SensitiveMask): SensitiveMask {
  if (!a || !b || a === b) return a ?? b;
  if (typeof a === "object" && typeof b === "object") return coverOfChildren([...a, ...b]);
  return a === "key" || b === "key" ? "key" : "whole";
}
