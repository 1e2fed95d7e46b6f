import { NONE, type Provenance, union, unionAll } from "../provenance.ts";
import { elementAt } from "../values/elements.ts";
import { areEqual, membership } from "../values/explain.ts";
import {
  asBool,
  asScalar,
  asString,
  childValues,
  ERROR,
  inOrder,
  isUncomputed,
  ownProvenance,
  perShape,
  reached,
  scalar,
  type Traced,
  toValue,
  valueKey,
} from "../values/traced.ts";

/** Gives undefined where the result depends on something that is not known. */
export type Selecting = (args: readonly Traced[]) => Traced | undefined;

export const isOpaque = ({ shape }: Traced): boolean => shape.kind === "opaque";
export const isKnown = (value: Traced): boolean => toValue(value) !== undefined;
export const isBlank = (value: Traced): boolean => asScalar(value) === null || asScalar(value) === "";
/** For a function in which an element's value decides whether it is kept, or where. */
export const placedByValue = (item: Traced): Traced => reached(item, item.provenance);

/** The first argument that fits, reached by way of those that did not. */
function first(args: readonly Traced[], fits: (value: Traced) => boolean): Traced | undefined {
  const index = args.findIndex(fits);
  if (index < args.length - 1 && isUncomputed(args[index])) return undefined;
  const skipped = (index < 0 ? args : args.slice(0, index)).map(ownProvenance);
  return reached(args[index] ?? ERROR, unionAll(skipped));
}

const sizeOf = perShape((collection) => childValues(collection).length);

function length([value]: readonly Traced[]): Traced | undefined {
  if (!value || isOpaque(value)) return undefined;
  const text = asString(value);
  if (text !== undefined) return reached(scalar([...text].length), ownProvenance(value));
  const counted = value.shape.kind === "list" ? value : undefined;
  const size: Traced = { ...ERROR, shape: { kind: "scalar", value: sizeOf(value), counted } };
  return reached(size, union(ownProvenance(value), membership(value)));
}

const indexesOf = perShape((collection) => {
  const items = childValues(collection);
  const indexes = items.map((item, index) => [valueKey(item), index] as const);
  return items.every(isKnown) ? new Map(indexes.reverse()) : undefined;
});

/** Where `wanted` stands in a list (-1 for nowhere), with the reasons for that. */
function search([collection, wanted]: readonly Traced[]): { index: number; way: Provenance } | undefined {
  const indexes = collection?.shape.kind === "list" ? indexesOf(collection) : undefined;
  if (!collection || !indexes || !wanted || !isKnown(wanted)) return undefined;
  const index = indexes.get(valueKey(wanted)) ?? -1;
  const found = childValues(collection)[index];
  return { index, way: union(collection.via, ownProvenance(wanted), found ? ownProvenance(found) : NONE) };
}

/** `&&` and `||`, which one operand can decide alone. */
const logical =
  (decisive: boolean): Selecting =>
  (operands) => {
    const deciding = operands.filter((operand) => asBool(operand) === decisive);
    if (deciding.length === 0 && operands.some((operand) => asBool(operand) === undefined)) return undefined;
    const reasons = (deciding.length > 0 ? deciding : operands).map(ownProvenance);
    return reached(scalar(deciding.length > 0 === decisive), unionAll(reasons));
  };

const extreme =
  (sign: number): Selecting =>
  (args) => {
    if (args.some((arg) => typeof asScalar(arg) !== "number")) return undefined;
    const winner = args.toSorted((a, b) => sign * inOrder(a, b))[0];
    // With its reasons as the way to it, they count also on the side where it has lost.
    return winner && placedByValue(winner);
  };

const itself: Selecting = ([value]) => value;

export const SELECTING: ReadonlyMap<string, Selecting> = new Map(
  Object.entries<Selecting>({
    "&&": logical(false),
    "||": logical(true),
    min: extreme(1),
    max: extreme(-1),
    sensitive: itself,
    nonsensitive: itself,
    tomap: itself,
    length,
    try: (args) => first(args, ({ shape }) => shape.kind !== "error"),
    can: ([value]) =>
      value && !isOpaque(value) ? reached(scalar(value.shape.kind !== "error"), ownProvenance(value)) : undefined,
    coalesce: (args) => first(args, (value) => !isBlank(value)),
    coalescelist: (args) => {
      const chosen = first(args, (value) => isOpaque(value) || sizeOf(value) > 0);
      const whole = chosen && args.find((value) => areEqual(value, chosen));
      return chosen && whole ? reached(chosen, whole === args.at(-1) ? NONE : membership(whole)) : undefined;
    },
    lookup: ([from, key, otherwise = ERROR]) => {
      const found = from && key && elementAt(from, key);
      if (found && from?.shape.kind === "map" && found.shape.kind !== "error") return found;
      return found && first([found, otherwise], ({ shape }) => shape.kind !== "error");
    },
    element: ([from, index]) => {
      const size = from && length([from]);
      const [count, wanted] = [Number(asString(size)), Number(asString(index))];
      if (!from || !index || !size || !(count > 0 && wanted >= 0)) return from && index && elementAt(from, index);
      return elementAt(
        from,
        reached(scalar(wanted % count), union(ownProvenance(index), wanted < count ? NONE : size.via)),
      );
    },
    contains: (args) => {
      const found = search(args);
      return found && reached(scalar(found.index >= 0), found.way);
    },
    index: (args) => {
      const found = search(args);
      const position = found && elementAt(args[0] as Traced, scalar(found.index));
      return position && reached(found.index < 0 ? ERROR : scalar(found.index), union(found.way, position.via));
    },
  }),
);
