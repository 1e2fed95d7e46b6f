// Comparing the two sides of a value.
import { childAt, childEntries, UNKNOWN, type Value } from "../../value.ts";
import { type Both, type Either, isNone, NONE, onBoth, type Provenance, union, unionAll } from "../provenance.ts";
import { align, pairByKey } from "./align.ts";
import {
  asString,
  childValues,
  fromValue,
  ownProvenance,
  perShape,
  type Shape,
  sortedEntries,
  type Traced,
  valueKey,
} from "./traced.ts";

/**
 * Why the two sides differ, and nothing if they are equal. Head's value speaks for itself. Of base's, only the way
 * to it counts: an edit to a value that head no longer uses causes nothing, but the removal of an entry does.
 */
export function explain({ head, base }: Either<Traced>): Provenance {
  if (!head) return base?.via ?? NONE;
  if (!base) return union(ownProvenance(head), within(head));
  if (areEqual(head, base)) return NONE;
  const inner = isCollection(head) && head.shape.kind === base.shape.kind ? between(head, base) : within(head);
  return union(ownProvenance(head), base.via, inner);
}

/** Ends the way back where a single value is the same on both sides, and else gives both all its reasons. */
export function settle(pair: Both<Traced>): Both<Traced> {
  const { head, base } = pair;
  if (isCollection(head) && isCollection(base)) return pair;
  if (head === base && ownProvenance(head) === NONE) return pair;
  const reasons = explain(pair);
  return onBoth((side) => {
    const value = pair[side];
    return isCollection(value) ? { ...value, via: reasons } : { shape: value.shape, provenance: reasons, via: NONE };
  });
}

/** Why a collection has the elements that it has, whatever they hold. */
export const membership: (collection: Traced) => Provenance = perShape((collection) =>
  unionAll(childValues(collection).map(({ via }) => via)),
);

export function areEqual(a: Traced, b: Traced): boolean {
  if (a.shape === b.shape) return true;
  if (a.shape.kind === "scalar" && b.shape.kind === "scalar" && typeof a.shape.value !== "object") {
    return a.shape.value === b.shape.value;
  }
  return a.shape.kind === b.shape.kind && valueKey(a) === valueKey(b);
}

/** Whether the engine has surely come to another value than we have. It may have converted types. */
export function contradicts(ours: Traced, theirs: Value | undefined): boolean {
  const { shape } = ours;
  if (theirs === undefined || theirs === UNKNOWN || shape.kind === "opaque" || shape.kind === "error") return false;
  if (shape.kind === "scalar") return asString(ours) !== asString(fromValue(theirs));
  const children = shape.kind === "map" ? sortedEntries(shape.entries) : [...shape.items.entries()];
  if (children.length !== childEntries(theirs).length) return true;
  return children.some(([step, child]) => contradicts(child, childAt(theirs, step) ?? null));
}

function isCollection({ shape }: Traced): boolean {
  return shape.kind === "list" || shape.kind === "map";
}

function within(value: Traced): Provenance {
  return isCollection(value) ? withinCollection(value) : NONE;
}

const withinCollection = perShape((value) => unionAll(childValues(value).map((head) => explain({ head }))));

const comparisons = perShape(() => new WeakMap<Shape, Provenance>());

function between(head: Traced, base: Traced): Provenance {
  const known = comparisons(head);
  let reasons = known.get(base.shape);
  if (!reasons) {
    reasons = unionAll(partners(head, base).map(explain));
    // When two elements swap places, the edit may have moved the other one than our alignment did.
    if (isNone(reasons) && head.shape.kind === "list") reasons = union(membership(head), membership(base));
    known.set(base.shape, reasons);
  }
  return reasons;
}

function partners(head: Traced, base: Traced): Either<Traced>[] {
  if (head.shape.kind === "map" && base.shape.kind === "map") {
    return [
      ...pairByKey({ head: sortedEntries(head.shape.entries), base: sortedEntries(base.shape.entries) }).values(),
    ];
  }
  return align({ head: childValues(head), base: childValues(base) }, valueKey);
}
