// Comparing the two sides of a value.
import { childAt, childrenOf, UNKNOWN, type Value } from "../../plan/value.ts";
import { align, pairByKey } from "./align.ts";
import { type Both, type Either, isNone, NONE, onBoth, type Reasons, union, unionOf } from "./reasons.ts";
import {
  childrenIn,
  digestOf,
  entriesIn,
  fromValue,
  ownReasons,
  perShape,
  type Shape,
  type Traced,
  textOf,
} from "./traced.ts";

/**
 * Why the two sides differ, and nothing if they are equal. Head's value speaks for itself. Of base's, only the way
 * to it counts: an edit to a value that head no longer uses causes nothing, but the removal of an entry does.
 */
export function explain({ head, base }: Either<Traced>): Reasons {
  if (!head) return base?.via ?? NONE;
  if (!base) return union(ownReasons(head), within(head));
  if (areEqual(head, base)) return NONE;
  const inner = isCollection(head) && head.shape.kind === base.shape.kind ? between(head, base) : within(head);
  return union(ownReasons(head), base.via, inner);
}

/** Ends the way back where a single value is the same on both sides, and else gives both all its reasons. */
export function settle(pair: Both<Traced>): Both<Traced> {
  const { head, base } = pair;
  if (isCollection(head) && isCollection(base)) return pair;
  if (head === base && ownReasons(head) === NONE) return pair;
  const reasons = explain(pair);
  return onBoth((side) => {
    const value = pair[side];
    return isCollection(value) ? { ...value, via: reasons } : { shape: value.shape, marks: reasons, via: NONE };
  });
}

/** Why a collection has the elements that it has, whatever they hold. */
export const membership: (collection: Traced) => Reasons = perShape((collection) =>
  unionOf(childrenIn(collection).map(({ via }) => via)),
);

export function areEqual(a: Traced, b: Traced): boolean {
  if (a.shape === b.shape) return true;
  if (a.shape.kind === "scalar" && b.shape.kind === "scalar" && typeof a.shape.value !== "object") {
    return a.shape.value === b.shape.value;
  }
  return a.shape.kind === b.shape.kind && digestOf(a) === digestOf(b);
}

/** Whether the engine has surely come to another value than we have. It may have converted types. */
export function contradicts(ours: Traced, theirs: Value | undefined): boolean {
  const { shape } = ours;
  if (theirs === undefined || theirs === UNKNOWN || shape.kind === "opaque" || shape.kind === "error") return false;
  if (shape.kind === "scalar") return textOf(ours) !== textOf(fromValue(theirs));
  const children = shape.kind === "map" ? entriesIn(shape.entries) : [...shape.items.entries()];
  if (children.length !== childrenOf(theirs).length) return true;
  return children.some(([step, child]) => contradicts(child, childAt(theirs, step) ?? null));
}

function isCollection({ shape }: Traced): boolean {
  return shape.kind === "list" || shape.kind === "map";
}

function within(value: Traced): Reasons {
  return isCollection(value) ? withinCollection(value) : NONE;
}

const withinCollection = perShape((value) => unionOf(childrenIn(value).map((head) => explain({ head }))));

const comparisons = perShape(() => new WeakMap<Shape, Reasons>());

function between(head: Traced, base: Traced): Reasons {
  const known = comparisons(head);
  let reasons = known.get(base.shape);
  if (!reasons) {
    reasons = unionOf(partners(head, base).map(explain));
    // When two elements swap places, the edit may have moved the other one than our alignment did.
    if (isNone(reasons) && head.shape.kind === "list") reasons = union(membership(head), membership(base));
    known.set(base.shape, reasons);
  }
  return reasons;
}

function partners(head: Traced, base: Traced): Either<Traced>[] {
  if (head.shape.kind === "map" && base.shape.kind === "map") {
    return [...pairByKey({ head: entriesIn(head.shape.entries), base: entriesIn(base.shape.entries) }).values()];
  }
  return align({ head: childrenIn(head), base: childrenIn(base) }, digestOf);
}
