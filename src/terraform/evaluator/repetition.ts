// The instances of a block: `count`, `for_each`, and OpenTofu's `enabled`.
import { remember } from "../../support/collections.ts";
import type { InstanceKey } from "../address.ts";
import { completed, evaluate, type Frame, onBothSides, type Scope } from "./evaluate.ts";
import { asGuess, isNone, NONE, type Provenance, union } from "./provenance.ts";
import { type Both, type Either, onBoth, otherThan, type Side } from "./sides.ts";
import type { BlockPair } from "./syntax/pairs.ts";
import { explain } from "./values/compare.ts";
import { elementAt, iterationElements, placeholder } from "./values/elements.ts";
import { asBool, asString, perShape } from "./values/inspect.ts";
import { lazyMap, list, map, opaque, ownProvenance, reached, scalar, type Traced } from "./values/traced.ts";

export type Key = InstanceKey | undefined;
export type Mode = "count" | "for_each" | "enabled";

/** Why an instance is on one side only. */
export interface Presence {
  readonly provenance: Provenance;
  /** Set if it is not even on that side. */
  readonly isAbsent?: true;
  /** What happened to the block's repetition, where that is certain. */
  readonly shift?: { readonly mode: Mode; readonly counts?: Both<number> };
}

/** Past this, no engine has planned it. */
const MOST_INSTANCES = 1_000_000;

const byKey = perShape((collection) => {
  const elements = iterationElements(collection);
  if (!elements || (collection.shape.kind === "list" && !collection.shape.isSet)) return undefined;
  const keyed = new Map(elements.map(({ key, value }) => [asString(key), value]));
  return keyed.has(undefined) ? undefined : keyed;
});

function countedBy(count: Traced | undefined): Traced | undefined {
  return count?.shape.kind === "scalar" ? count.shape.counted : undefined;
}

export class Repetition {
  readonly modes: Either<Mode>;
  readonly #values: Either<Traced>;

  constructor(
    readonly pair: BlockPair,
    private readonly scope: Scope,
  ) {
    const values = (["count", "for_each", "enabled"] as const).flatMap((mode) => {
      const node = mode === "enabled" ? pair.setting(mode) : pair.argument(mode);
      return node ? [{ mode, ...evaluate(node, { scope, bound: new Map() }) }] : [];
    });
    this.modes = onBoth((side) => values.find((value) => value[side])?.mode);
    this.#values = onBoth((side) => values.find((value) => value[side])?.[side]);
  }

  /** Undefined where we cannot work them out. */
  keysOn(side: Side): Key[] | undefined {
    const value = this.#values[side];
    if (this.modes[side] === "for_each") return value && byKey(value) && [...(byKey(value)?.keys() ?? [])];
    const count = this.#countOn(side);
    const isIndexed = this.modes[side] === "count";
    return count === undefined ? count : Array.from({ length: count }, (_, index) => (isIndexed ? index : undefined));
  }

  /** Why the instance is on `side` and not on the other. Nothing if it is on both. */
  presence(key: Key, side: Side): Presence {
    const { addedOrRemoved } = this.pair;
    const [here, there] = [this.#has(side, key), this.#has(otherThan(side), key)];
    if (here === false || !this.pair.written[side]) return { provenance: NONE, isAbsent: true };
    if (there) return { provenance: addedOrRemoved };
    if (!here || there === undefined)
      return { provenance: isNone(addedOrRemoved) ? asGuess(explain(this.#values)) : addedOrRemoved };
    const [mode, other] = [this.modes[side], this.#values[otherThan(side)]];
    if (mode !== this.modes[otherThan(side)] && (mode ?? this.modes[otherThan(side)]) !== "enabled") {
      const changed = this.pair.blocks.head.attributes.get(this.modes.head ?? "");
      return { provenance: changed ? this.pair.locate("head", changed) : explain(this.#values) };
    }
    if (!isNone(addedOrRemoved) && other?.shape.kind === "error") return { provenance: addedOrRemoved };
    const own = this.#itemFor(side, key)?.via ?? NONE;
    const provenance = isNone(own) ? explain(this.#values) : union(own, (countedBy(other) ?? other)?.via ?? NONE);
    if (!isNone(addedOrRemoved) || isNone(provenance)) return { provenance: union(addedOrRemoved, provenance) };
    const counts = mode === "count" ? onBoth((of) => this.#countOn(of) ?? 0) : undefined;
    return { provenance, shift: { mode: mode ?? "enabled", counts } };
  }

  /** Where the arguments of one instance are evaluated. The keys differ for one that has moved. */
  frame(keys: Both<Key>): Frame {
    const bound = new Map<string, Both<Traced>>();
    const entry = (name: string, value: Traced): [string, Traced] => [name, value];
    // Without a key, the frame stands for any one instance.
    const keyOn = (side: Side): Traced => (keys[side] === undefined ? opaque("any key") : scalar(keys[side]));
    if (this.modes.head === "count" || this.modes.base === "count") {
      const count = (side: Side): Traced => map(new Map([entry("index", keyOn(side))]));
      bound.set("count", keys.head === keys.base ? onBothSides(count("head")) : onBoth(count));
    }
    if (this.modes.head === "for_each" || this.modes.base === "for_each") {
      const values = onBoth((side) => this.#element(side, keys[side]));
      const each = (side: Side): Traced => {
        const value = values[side] ?? placeholder(values[otherThan(side)] ?? opaque(`each ${keys[side]}`));
        return map(new Map([entry("key", keyOn(side)), entry("value", value)]));
      };
      bound.set("each", onBoth(each));
    }
    return { scope: this.scope, bound };
  }

  /** What a reference to the block gives: one object, or a list or map of them. `planned` gives the keys where we cannot work them out. */
  instances(
    planned: (side: Side) => Key[],
    instanceValue: (key: Key) => Both<Traced>,
    comesOrGoes: (key: Key, side: Side) => Provenance,
  ): Both<Traced> {
    const { written } = this.pair;
    const keys = onBoth((side) => new Set(written[side] ? (this.keysOn(side) ?? planned(side)) : []));
    const objects = new Map<Key, Both<Traced>>();
    const values = onBoth((side) => {
      const element = (key: Key): Traced => {
        const isOnBoth = keys[otherThan(side)].has(key);
        return reached(
          remember(objects, key, () => instanceValue(key))[side],
          isOnBoth ? NONE : comesOrGoes(key, side),
        );
      };
      if (!written[side]) return undefined;
      const all = [...keys[side]];
      const names = all.filter((key) => typeof key === "string");
      if (this.modes[side] === "for_each") return lazyMap(names, element);
      if (this.modes[side] === "count") return list(all.filter((key) => typeof key === "number").map(element));
      return keys[side].has(undefined) ? element(undefined) : scalar(null);
    });
    return completed(values);
  }

  #countOn(side: Side): number | undefined {
    const value = this.#values[side];
    if (!value) return 1;
    const count = Number(this.modes[side] === "enabled" ? asBool(value) : asString(value));
    return Number.isInteger(count) && count >= 0 && count <= MOST_INSTANCES ? count : undefined;
  }

  #has(side: Side, key: Key): boolean | undefined {
    const [mode, value] = [this.modes[side], this.#values[side]];
    if (typeof key !== (mode === "count" ? "number" : mode === "for_each" ? "string" : "undefined")) return false;
    if (typeof key === "string") return value && byKey(value)?.has(key);
    const count = this.#countOn(side);
    return count === undefined ? count : (key ?? 0) < count;
  }

  /** The element of `for_each`, or of the list whose length is the `count`. */
  #itemFor(side: Side, key: Key): Traced | undefined {
    const { head, base } = onBoth((of) => countedBy(this.#values[of]));
    return head && base && typeof key === "number"
      ? elementAt({ head, base }[side], scalar(key))
      : this.#element(side, key);
  }

  #element(side: Side, key: Key): Traced | undefined {
    const collection = this.#values[side];
    if (!collection || this.modes[side] !== "for_each" || typeof key === "number") return undefined;
    if (key === undefined) return opaque("any element", false, { name: "get", args: [collection, opaque("any key")] });
    if (collection.shape.kind === "opaque") return elementAt(collection, scalar(key));
    const element = byKey(collection)?.get(key);
    return element && reached(element, ownProvenance(collection));
  }
}
