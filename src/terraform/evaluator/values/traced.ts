// Values that remember why they differ from the other side.
import { createHash } from "node:crypto";
import { BigNumber, isList, isMap, UNKNOWN, type Value } from "../../value.ts";
import { NONE, type Provenance, union } from "../provenance.ts";

export type Scalar = null | boolean | number | string | BigNumber;

/** A Map, or something that works its entries out when asked. */
export interface Entries {
  keys(): Iterable<string>;
  get(key: string): Traced | undefined;
}

/** The function or operator that gave an opaque value, with its arguments. They tell what is known of a string. */
export interface Call {
  readonly name: string;
  readonly args: readonly Traced[];
}

export type Shape =
  /** `file` is set on the whole text of a file, and `counted` on the length of a list. */
  | { readonly kind: "scalar"; readonly value: Scalar; readonly file?: string; readonly counted?: Traced }
  | { readonly kind: "list"; readonly items: readonly Traced[]; readonly isSet?: boolean }
  | { readonly kind: "map"; readonly entries: Entries }
  /** A value that we cannot compute. Two with the same term are computed alike from the same inputs, and so equal. */
  | { readonly kind: "opaque"; readonly term: string; readonly isUnknown?: boolean; readonly call?: Call }
  /** What `try` and `can` catch. */
  | { readonly kind: "error" };

export interface Traced {
  readonly shape: Shape;
  /** Why the value is what it is. A collection has none: its elements have their own. */
  readonly provenance: Provenance;
  /** Why it stands at this place: an entry that was added, a branch that was chosen. */
  readonly via: Provenance;
}

const traced = (shape: Shape): Traced => ({ shape, provenance: NONE, via: NONE });

export const ERROR: Traced = traced({ kind: "error" });
export const scalar = (value: Scalar): Traced => traced({ kind: "scalar", value });
export const list = (items: readonly Traced[]): Traced => traced({ kind: "list", items });
export const map = (entries: Entries): Traced => traced({ kind: "map", entries });
/** `isUnknown` is for a value that the engine does not know either, until the apply. */
export const opaque = (term: string, isUnknown?: boolean, call?: Call): Traced =>
  traced({ kind: "opaque", term: abridge(term), isUnknown, call });

/** Whether the engine knows a value that we could not work out. */
export function isUncomputed(value: Traced | undefined): boolean {
  return value?.shape.kind === "opaque" && !value.shape.isUnknown;
}

/** An element's value decides whether a set holds it, and where. */
export function set(items: readonly Traced[]): Traced {
  const unique = new Map(items.map((item) => [valueKey(item), reached(item, item.provenance)]));
  const sorted = [...unique.values()].sort((a, b) => inOrder(a, b));
  return traced({ kind: "list", items: sorted, isSet: true });
}

export function inOrder(a: Traced, b: Traced): number {
  const [x, y] = [asScalar(a), asScalar(b)];
  if (typeof x === "number" && typeof y === "number") return x - y;
  const [left, right] = [asString(a) ?? valueKey(a), asString(b) ?? valueKey(b)];
  return left < right ? -1 : Number(left > right);
}

/** The value with one more reason for standing where it does. */
export function reached(value: Traced, via: Provenance): Traced {
  return via === NONE ? value : { shape: value.shape, provenance: value.provenance, via: union(value.via, via) };
}

/** The provenance of the value itself, without that of its elements. */
export function ownProvenance(value: Traced): Provenance {
  return union(value.provenance, value.via);
}

export function asScalar(value: Traced | undefined): Scalar | undefined {
  return value?.shape.kind === "scalar" ? value.shape.value : undefined;
}

/** A scalar as the engine converts it to a string. */
export function asString(value: Traced | undefined): string | undefined {
  const held = asScalar(value);
  if (held === undefined || held === null) return undefined;
  return held instanceof BigNumber ? held.digits : String(held);
}

export function asBool(value: Traced | undefined): boolean | undefined {
  const text = asString(value);
  return text === "true" || text === "false" ? text === "true" : undefined;
}

export function childValues({ shape }: Traced): readonly Traced[] {
  if (shape.kind === "list") return shape.items;
  return shape.kind === "map" ? sortedEntries(shape.entries).map(([, child]) => child) : [];
}

/** In the order of their keys, as the engine iterates. */
export function sortedEntries(entries: Entries): [string, Traced][] {
  return [...entries.keys()].sort().map((key) => [key, entries.get(key) ?? ERROR]);
}

/** Works out something once for each shape. */
export function perShape<Result>(make: (value: Traced) => Result): (value: Traced) => Result {
  const results = new WeakMap<Shape, Result>();
  return (value) => {
    if (!results.has(value.shape)) results.set(value.shape, make(value));
    return results.get(value.shape) as Result;
  };
}

/** Shortens a text and keeps it distinct. Both ends stay, so that similar things still look similar. */
export function abridge(text: string): string {
  if (text.length <= 240) return text;
  return text.slice(0, 90) + createHash("sha256").update(text).digest("base64") + text.slice(-90);
}

/** A text that two values share exactly when they are equal. */
export function valueKey(value: Traced): string {
  const { shape } = value;
  if (shape.kind === "opaque") return `<${shape.term}>`;
  if (shape.kind === "error") return "!";
  if (shape.kind === "scalar" && typeof shape.value !== "string") return asString(value) ?? "null";
  return contentDigest(value);
}

const contentDigest = perShape((value): string => {
  const { shape } = value;
  if (shape.kind === "list") return abridge(`[${shape.items.map(valueKey).join()}]`);
  if (shape.kind !== "map") return abridge(JSON.stringify(asString(value)));
  return abridge(`{${sortedEntries(shape.entries).map(([key, child]) => JSON.stringify(key) + valueKey(child))}}`);
});

/** `origin` sets the unknown values in it apart from those of other places. */
export function fromValue(value: Value, origin: string = ""): Traced {
  if (value === UNKNOWN) return opaque(`unknown ${origin}`, true);
  if (isList(value)) return list(value.map((item, index) => fromValue(item, `${origin}[${index}]`)));
  if (!isMap(value)) return scalar(value);
  return lazyMap(Object.keys(value), (key) => fromValue(value[key] ?? null, `${origin}.${key}`));
}

export function lazyMap(keys: Iterable<string>, make: (key: string) => Traced): Traced {
  const entries = new Map<string, Traced | undefined>();
  for (const key of keys) entries.set(key, undefined);
  return map({
    keys: () => entries.keys(),
    get(key): Traced | undefined {
      if (entries.has(key) && !entries.get(key)) entries.set(key, make(key));
      return entries.get(key);
    },
  });
}

export function holdsUnknown(value: Traced): boolean {
  const { shape } = value;
  return shape.kind === "opaque" ? shape.isUnknown === true : shape.kind !== "scalar" && hasUnknownChild(value);
}

const hasUnknownChild = perShape((value): boolean => childValues(value).some(holdsUnknown));

/** The plain value, if all of it is known. */
export const toValue: (value: Traced) => Value | undefined = perShape(({ shape }): Value | undefined => {
  if (shape.kind === "scalar") return shape.value;
  if (shape.kind === "list") {
    const items = shape.items.map(toValue);
    return items.includes(undefined) ? undefined : (items as Value[]);
  }
  if (shape.kind !== "map") return undefined;
  const entries = sortedEntries(shape.entries).map(([key, child]) => [key, toValue(child)] as const);
  return entries.some(([, child]) => child === undefined) ? undefined : (Object.fromEntries(entries) as Value);
});
