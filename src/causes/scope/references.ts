// What a reference to a resource, a data source or a module call stands for.

import { remember } from "../../support/collections.ts";
import { formatKey } from "../../terraform/address.ts";
import { alike, completed } from "../evaluate.ts";
import { type Both, NONE, onBoth, otherThan, type Provenance, type Side } from "../values/reasons.ts";
import { ERROR, fromValue, lazyMap, list, reached, scalar, type Traced } from "../values/traced.ts";
import type { BlockInstance } from "./block.ts";
import type { ModuleInstance } from "./instance.ts";
import { changedObject, foreignOutputs, readObject } from "./objects.ts";
import type { Key, Repetition } from "./repetition.ts";

export function resourceValue(module: ModuleInstance, name: string): Both<Traced> {
  const repetition = module.repetition(module.code.block("resources", name));
  if (!repetition) return alike(ERROR);
  const { context, prefix } = module;
  const instances = context.state.instancesOf(prefix + name);
  const planned = (side: Side): Key[] =>
    [...instances].flatMap(([key, { change }]) => {
      const isAbsent = side === "head" ? change?.after === null : change?.before === null;
      return isAbsent ? [] : [key];
    });
  const objectOf = (key: Key): Both<Traced> => {
    const address = prefix + name + formatKey(key);
    const { change, values } = instances.get(key) ?? {};
    const former = context.state.movedFrom(address);
    if (change) return changedObject(context, change, former?.values ?? values);
    if (values !== undefined && repetition.pair.blocks.head.type === "resource") return alike(fromValue(values));
    if (former?.values) return alike(fromValue(former.values));
    return readObject(module.instance(repetition.pair, { head: key, base: key }) as BlockInstance, address, values);
  };
  const comesOrGoes = (key: Key, side: Side): Provenance => {
    const { change } = instances.get(key) ?? {};
    const isOwn = change?.action === (side === "head" ? "create" : "delete");
    return isOwn ? context.follow(change) : repetition.presence(key, side).reasons;
  };
  return repeated(repetition, planned, objectOf, comesOrGoes);
}

export function callValue(module: ModuleInstance, name: string): Both<Traced> {
  const repetition = module.repetition(module.code.block("calls", name));
  if (!repetition) return alike(ERROR);
  const objectOf = (key: Key): Both<Traced> => {
    const called = module.called({ name, key });
    return called ? (called.module?.outputs() ?? foreignOutputs(called)) : alike(ERROR);
  };
  const planned = (): Key[] => [...module.context.state.keysOfCall(`${module.prefix}module.${name}`)];
  return repeated(repetition, planned, objectOf, (key, side) => repetition.presence(key, side).reasons);
}

/** One object, or a list or map of them. `planned` gives the keys where we cannot work them out. */
function repeated(
  repetition: Repetition,
  planned: (side: Side) => Key[],
  objectOf: (key: Key) => Both<Traced>,
  comesOrGoes: (key: Key, side: Side) => Provenance,
): Both<Traced> {
  const { written } = repetition.pair;
  const keys = onBoth((side) => new Set(written[side] ? (repetition.keysOn(side) ?? planned(side)) : []));
  const objects = new Map<Key, Both<Traced>>();
  const values = onBoth((side) => {
    const element = (key: Key): Traced => {
      const isOnBoth = keys[otherThan(side)].has(key);
      return reached(remember(objects, key, () => objectOf(key))[side], isOnBoth ? NONE : comesOrGoes(key, side));
    };
    if (!written[side]) return undefined;
    const all = [...keys[side]];
    if (repetition.modes[side] === "for_each")
      return lazyMap(
        all.filter((key) => typeof key === "string"),
        element,
      );
    if (repetition.modes[side] === "count") return list(all.filter((key) => typeof key === "number").map(element));
    return keys[side].has(undefined) ? element(undefined) : scalar(null);
  });
  return completed(values);
}
