// What an expression stands for, as far as that is a part of a provider's schema.
import type { Site } from "../sites.ts";
import type { Pair } from "./upgrade.ts";

export interface Reached {
  /** A resource or something inside one, or a local module with its outputs. */
  readonly element: Pair | Site;
  /** How many collections lie around it. */
  readonly levels: number;
  /** Whether it is named by constant keys alone. The engine checks such a reference even inside `try`. */
  readonly direct?: boolean;
  /** Set on a field's own value, when the new version takes other keys on it than the old one. */
  readonly reshaped?: boolean;
}

const SAME_SHAPE = new Set([
  ...["try", "coalesce", "coalescelist", "concat", "merge", "values", "slice", "distinct", "reverse"],
  ...["tolist", "toset", "tomap", "sensitive", "nonsensitive"],
]);

export function valueOfField(pair: Pair, direct: boolean | undefined): Reached {
  const [before, after] = [pair.before.levels, pair.after.levels];
  const nests = pair.before.fields !== undefined && pair.after.fields !== undefined;
  const reshaped = (nests && before.length !== after.length) || (before[0] === "list" && after[0] === "set");
  return { element: pair, levels: before.length, direct, reshaped };
}

/** What `for` and a splat see. A splat takes a single object as a list of one. */
export function elementOf(collection: Reached | undefined): Reached | undefined {
  return collection && { element: collection.element, levels: Math.max(0, collection.levels - 1) };
}

export function collectionOf(item: Reached | undefined): Reached | undefined {
  return item && { element: item.element, levels: item.levels + 1 };
}

export function resultOfCall(name: string, args: readonly (Reached | undefined)[]): Reached | undefined {
  if (name === "one" || name === "element") return elementOf(args[0]);
  const found = args.find((arg) => arg !== undefined);
  if (found && name === "flatten") return { element: found.element, levels: 1 };
  return found && SAME_SHAPE.has(name) ? { element: found.element, levels: found.levels } : undefined;
}
