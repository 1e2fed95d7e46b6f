// Which places of a value are hidden.
import type { Path, Step } from "../terraform/value.ts";

/**
 * "whole" hides a value, "key" also the key that it stands under, and "part" the secrets within a text. A map holds
 * the masks of the children of a collection or of JSON text, and is never empty. Undefined hides nothing.
 */
export type SensitiveMask = "whole" | "key" | "part" | ReadonlyMap<Step, SensitiveMask> | undefined;

export type Side = "before" | "after";
export type SensitiveMasks = Readonly<Record<Side, SensitiveMask>>;

export function hidesAll(mask: SensitiveMask): mask is "whole" | "key" {
  return mask === "whole" || mask === "key";
}

export function maskUnder(mask: SensitiveMask, step: Step): SensitiveMask {
  return typeof mask === "object" ? mask.get(step) : mask && "whole";
}

export function maskAt(mask: SensitiveMask, path: Path): SensitiveMask {
  return path.reduce(maskUnder, mask);
}

export function maskChildren(children: Iterable<readonly [Step, SensitiveMask]>): SensitiveMask {
  let masks: Map<Step, SensitiveMask> | undefined;
  for (const [step, mask] of children) {
    if (!mask) continue;
    masks ??= new Map();
    masks.set(step, mergeMasks(masks.get(step), mask));
  }
  return masks;
}

export function mergeMasks(a: SensitiveMask, b: SensitiveMask): SensitiveMask {
  if (!a || !b || a === b) return a ?? b;
  if (typeof a === "object" && typeof b === "object") return maskChildren([...a, ...b]);
  return a === "key" || b === "key" ? "key" : "whole";
}
