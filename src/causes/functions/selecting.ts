// Functions that pick or rearrange values. Each element keeps its own reasons, and the others' are left behind.

import { ITERATE } from "../syntax/fields.ts";
import { elementAt, elementsOf, entriesOf, itemsOf } from "../values/elements.ts";
import { areEqual, membership } from "../values/explain.ts";
import { NONE, type Reasons, union, unionOf } from "../values/reasons.ts";
import {
  childrenIn,
  digestOf,
  ERROR,
  inOrder,
  isUncomputed,
  list,
  map,
  ownReasons,
  perShape,
  reached,
  scalar,
  scalarOf,
  set,
  type Traced,
  textOf,
  toValue,
  truthOf,
} from "../values/traced.ts";

/** Gives undefined where the result depends on something that is not known. */
export type Selecting = (args: readonly Traced[]) => Traced | undefined;

const isOpaque = ({ shape }: Traced): boolean => shape.kind === "opaque";
const isKnown = (value: Traced): boolean => toValue(value) !== undefined;
const isBlank = (value: Traced): boolean => scalarOf(value) === null || scalarOf(value) === "";
/** For a function in which an element's value decides whether it is kept, or where. */
const placedByValue = (item: Traced): Traced => reached(item, item.marks);

function everyOf<Item>(items: readonly (Item | undefined)[]): readonly Item[] | undefined {
  return items.includes(undefined) ? undefined : (items as Item[]);
}

/** The first argument that fits, reached by way of those that did not. */
function first(args: readonly Traced[], fits: (value: Traced) => boolean): Traced | undefined {
  const index = args.findIndex(fits);
  if (index < args.length - 1 && isUncomputed(args[index])) return undefined;
  const skipped = (index < 0 ? args : args.slice(0, index)).map(ownReasons);
  return reached(args[index] ?? ERROR, unionOf(skipped));
}

function onItems(make: (items: readonly Traced[]) => Traced | undefined): Selecting {
  return ([collection]) => {
    const result = collection?.shape.kind === "list" ? make(collection.shape.items) : undefined;
    return result && reached(result, collection?.via ?? NONE);
  };
}

const onKnownItems = (make: (items: readonly Traced[]) => Traced): Selecting =>
  onItems((items) => (items.every(isKnown) ? make(items.map(placedByValue)) : undefined));

/** A list that doubles at each step is left opaque from here on. */
const MOST_ITEMS = 200_000;

/** Adds the items at any depth to `flat`, and tells whether they all fit. */
function flatten(items: readonly Traced[], flat: Traced[]): boolean {
  return items.every((item) =>
    item.shape.kind === "list" ? flatten(itemsOf(item) ?? [], flat) : flat.push(item) <= MOST_ITEMS,
  );
}

const sizeOf = perShape((collection) => childrenIn(collection).length);

function length([value]: readonly Traced[]): Traced | undefined {
  if (!value || isOpaque(value)) return undefined;
  const text = textOf(value);
  if (text !== undefined) return reached(scalar([...text].length), ownReasons(value));
  return reached(scalar(sizeOf(value)), union(ownReasons(value), membership(value)));
}

const indexesOf = perShape((collection) => {
  const items = childrenIn(collection);
  const indexes = items.map((item, index) => [digestOf(item), index] as const);
  return items.every(isKnown) ? new Map(indexes.reverse()) : undefined;
});

/** Where `wanted` stands in a list (-1 for nowhere), with the reasons for that. */
function search([collection, wanted]: readonly Traced[]): { index: number; way: Reasons } | undefined {
  const indexes = collection?.shape.kind === "list" ? indexesOf(collection) : undefined;
  if (!collection || !indexes || !wanted || !isKnown(wanted)) return undefined;
  const index = indexes.get(digestOf(wanted)) ?? -1;
  const found = childrenIn(collection)[index];
  return { index, way: union(collection.via, ownReasons(wanted), found ? ownReasons(found) : NONE) };
}

/** `&&` and `||`, which one operand can decide alone. */
const logical =
  (decisive: boolean): Selecting =>
  (operands) => {
    const deciding = operands.filter((operand) => truthOf(operand) === decisive);
    if (deciding.length === 0 && operands.some((operand) => truthOf(operand) === undefined)) return undefined;
    const reasons = (deciding.length > 0 ? deciding : operands).map(ownReasons);
    return reached(scalar(deciding.length > 0 === decisive), unionOf(reasons));
  };

const extreme =
  (sign: number): Selecting =>
  (args) => {
    if (args.some((arg) => typeof scalarOf(arg) !== "number")) return undefined;
    const winner = args.toSorted((a, b) => sign * inOrder(a, b))[0];
    // With its reasons as the way to it, they count also on the side where it has lost.
    return winner && placedByValue(winner);
  };

const filteredSet =
  (keep: boolean): Selecting =>
  ([from, other]) => {
    const [items, others] = [itemsOf(from), itemsOf(other)];
    if (!items?.every(isKnown) || !others?.every(isKnown)) return undefined;
    const digests = new Set(others.map(digestOf));
    return set(items.filter((item) => digests.has(digestOf(item)) === keep));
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
      value && !isOpaque(value) ? reached(scalar(value.shape.kind !== "error"), ownReasons(value)) : undefined,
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
      const [count, wanted] = [Number(textOf(size)), Number(textOf(index))];
      if (!from || !index || !size || !(count > 0 && wanted >= 0)) return from && index && elementAt(from, index);
      return elementAt(
        from,
        reached(scalar(wanted % count), union(ownReasons(index), wanted < count ? NONE : size.via)),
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
    merge: (args) => {
      const maps = everyOf(args.filter((arg) => scalarOf(arg) !== null).map(entriesOf));
      return maps && map(new Map(maps.flat()));
    },
    concat: (args) => {
      const items = everyOf(args.map(itemsOf))?.flat();
      return items && items.length <= MOST_ITEMS ? list(items) : undefined;
    },
    setunion: (args) => {
      const lists = everyOf(args.map(itemsOf));
      return lists && set(lists.flat());
    },
    setproduct: (args) => {
      const lists = everyOf(args.map(itemsOf));
      const extend = (rows: Traced[][], items: Traced[]): Traced[][] =>
        rows.flatMap((row) => items.map((item) => [...row, item]));
      const size = lists?.reduce((product, { length }) => product * length, 1) ?? 0;
      const rows = size <= MOST_ITEMS ? lists?.reduce(extend, [[]]) : undefined;
      return rows && list(rows.map((row) => reached(list(row), unionOf(row.map(({ via }) => via)))));
    },
    setsubtract: filteredSet(false),
    setintersection: (args) => (args.length === 2 ? filteredSet(true)(args) : undefined),
    keys: ([from]) => {
      const keys = entriesOf(from)?.map(([key, { via }]) => reached(scalar(key), via));
      return keys && list(keys);
    },
    values: ([from]) => {
      const values = entriesOf(from)?.map(([, value]) => value);
      return values && list(values);
    },
    zipmap: ([keys, values]) => {
      const entries = itemsOf(keys)?.map((key, index): [string, Traced] | undefined => {
        const [name, value] = [textOf(key), values && elementAt(values, scalar(index))];
        return name !== undefined && value ? [name, reached(value, ownReasons(key))] : undefined;
      });
      const known = entries && everyOf(entries);
      return known && map(new Map(known));
    },
    slice: ([from, start, end]) => {
      if (from?.shape.kind !== "list" || !start || !end || isOpaque(start) || isOpaque(end)) return undefined;
      const indexes = [...from.shape.items.keys()].slice(Number(textOf(start)), Number(textOf(end)));
      const items = indexes.map((index) => elementAt(from, scalar(index)) ?? ERROR);
      return reached(list(items), union(ownReasons(start), ownReasons(end)));
    },
    tolist: onItems(list),
    toset: onItems(set),
    flatten: onItems((items) => {
      // An element that is unknown until the apply is far more often an id than a list.
      const flat: Traced[] = [];
      return flatten(items, flat) && !flat.some(isUncomputed) ? list(flat) : undefined;
    }),
    reverse: onItems((items) => list(items.toReversed())),
    one: onItems(([item = scalar(null)]) => item),
    compact: onItems((items) => list(items.filter((item) => !isBlank(item)).map(placedByValue))),
    sort: onKnownItems((items) =>
      list(items.toSorted((a, b) => inOrder(scalar(`${textOf(a)}`), scalar(`${textOf(b)}`)))),
    ),
    distinct: onKnownItems((items) => list([...new Map(items.map((item) => [digestOf(item), item])).values()])),
    [ITERATE]: ([collection]) => {
      const iterators = (collection && elementsOf(collection))?.map(({ key, value }) => {
        const iterator = map(new Map(Object.entries({ key, value })));
        return [textOf(key) ?? digestOf(key), reached(iterator, value.via)] as const;
      });
      if (!collection || !iterators) return collection;
      const isKeyed = collection.shape.kind !== "list" || collection.shape.isSet;
      return reached(isKeyed ? map(new Map(iterators)) : list(iterators.map(([, item]) => item)), collection.via);
    },
  }),
);
