// Functions that build one collection from others. Each element keeps its own reasons.

import { NONE, union, unionAll } from "../provenance.ts";
import { ITERATE } from "../syntax/fields.ts";
import { elementAt, iterationElements, listItems, mapEntries } from "../values/elements.ts";
import {
  asScalar,
  asString,
  ERROR,
  inOrder,
  isUncomputed,
  list,
  map,
  ownProvenance,
  reached,
  scalar,
  set,
  type Traced,
  valueKey,
} from "../values/traced.ts";
import { isBlank, isKnown, isOpaque, placedByValue, type Selecting } from "./selecting.ts";

function everyOf<Item>(items: readonly (Item | undefined)[]): readonly Item[] | undefined {
  return items.includes(undefined) ? undefined : (items as Item[]);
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
    item.shape.kind === "list" ? flatten(listItems(item) ?? [], flat) : flat.push(item) <= MOST_ITEMS,
  );
}

const filteredSet =
  (keep: boolean): Selecting =>
  ([from, other]) => {
    const [items, others] = [listItems(from), listItems(other)];
    if (!items?.every(isKnown) || !others?.every(isKnown)) return undefined;
    const digests = new Set(others.map(valueKey));
    return set(items.filter((item) => digests.has(valueKey(item)) === keep));
  };

export const REARRANGING: ReadonlyMap<string, Selecting> = new Map(
  Object.entries<Selecting>({
    merge: (args) => {
      const maps = everyOf(args.filter((arg) => asScalar(arg) !== null).map(mapEntries));
      return maps && map(new Map(maps.flat()));
    },
    concat: (args) => {
      const items = everyOf(args.map(listItems))?.flat();
      return items && items.length <= MOST_ITEMS ? list(items) : undefined;
    },
    setunion: (args) => {
      const lists = everyOf(args.map(listItems));
      return lists && set(lists.flat());
    },
    setproduct: (args) => {
      const lists = everyOf(args.map(listItems));
      const extend = (rows: Traced[][], items: Traced[]): Traced[][] =>
        rows.flatMap((row) => items.map((item) => [...row, item]));
      const size = lists?.reduce((product, { length }) => product * length, 1) ?? 0;
      const rows = size <= MOST_ITEMS ? lists?.reduce(extend, [[]]) : undefined;
      return rows && list(rows.map((row) => reached(list(row), unionAll(row.map(({ via }) => via)))));
    },
    setsubtract: filteredSet(false),
    setintersection: (args) => (args.length === 2 ? filteredSet(true)(args) : undefined),
    keys: ([from]) => {
      const keys = mapEntries(from)?.map(([key, { via }]) => reached(scalar(key), via));
      return keys && list(keys);
    },
    values: ([from]) => {
      const values = mapEntries(from)?.map(([, value]) => value);
      return values && list(values);
    },
    zipmap: ([keys, values]) => {
      const entries = listItems(keys)?.map((key, index): [string, Traced] | undefined => {
        const [name, value] = [asString(key), values && elementAt(values, scalar(index))];
        return name !== undefined && value ? [name, reached(value, ownProvenance(key))] : undefined;
      });
      const known = entries && everyOf(entries);
      return known && map(new Map(known));
    },
    slice: ([from, start, end]) => {
      if (from?.shape.kind !== "list" || !start || !end || isOpaque(start) || isOpaque(end)) return undefined;
      const indexes = [...from.shape.items.keys()].slice(Number(asString(start)), Number(asString(end)));
      const items = indexes.map((index) => elementAt(from, scalar(index)) ?? ERROR);
      return reached(list(items), union(ownProvenance(start), ownProvenance(end)));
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
      list(items.toSorted((a, b) => inOrder(scalar(`${asString(a)}`), scalar(`${asString(b)}`)))),
    ),
    distinct: onKnownItems((items) => list([...new Map(items.map((item) => [valueKey(item), item])).values()])),
    [ITERATE]: ([collection]) => {
      const iterators = (collection && iterationElements(collection))?.map(({ key, value }) => {
        const iterator = map(new Map(Object.entries({ key, value })));
        return [asString(key) ?? valueKey(key), reached(iterator, value.via)] as const;
      });
      if (!collection || !iterators) return collection;
      const isKeyed = collection.shape.kind !== "list" || collection.shape.isSet;
      return reached(isKeyed ? map(new Map(iterators)) : list(iterators.map(([, item]) => item)), collection.via);
    },
  }),
);
