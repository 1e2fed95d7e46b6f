// What a reference to a resource, a data source or a module call stands for.
import { formatKey } from "../../plan/address.ts";
import type { PlannedChange } from "../../plan/plan.ts";
import { childAt, isList, isMap, type Path, sameValue, UNKNOWN, type Value } from "../../plan/value.ts";
import { remember } from "../../support/collections.ts";
import { alike, completed } from "../evaluate.ts";
import { uploadsIn } from "../functions/uploads.ts";
import { settle } from "../values/explain.ts";
import {
  type Both,
  isNone,
  NONE,
  onBoth,
  otherThan,
  type Reasons,
  type Side,
  union,
  unionOf,
  widen,
} from "../values/reasons.ts";
import { ERROR, fromValue, lazyMap, list, map, opaque, reached, scalar, type Traced } from "../values/traced.ts";
import type { BlockInstance, Called, ModuleInstance, World } from "./instance.ts";
import type { Key, Repetition } from "./repetition.ts";

/** Data sources that only rearrange their arguments, so that other arguments are sure to give another result. */
const PURE = new Set([
  "aws_iam_policy_document",
  "google_iam_policy",
  "archive_file",
  "cloudinit_config",
  "template_cloudinit_config",
  "template_file",
  "local_file",
  "local_sensitive_file",
]);

export function resourceValue(module: ModuleInstance, name: string): Both<Traced> {
  const repetition = module.repetition(module.code.block("resources", name));
  if (!repetition) return alike(ERROR);
  const { world, prefix } = module;
  const instances = world.state.instancesOf(prefix + name);
  const planned = (side: Side): Key[] =>
    [...instances].flatMap(([key, { change }]) => {
      const isAbsent = side === "head" ? change?.after === null : change?.before === null;
      return isAbsent ? [] : [key];
    });
  const objectOf = (key: Key): Both<Traced> => {
    const address = prefix + name + formatKey(key);
    const { change, values } = instances.get(key) ?? {};
    const former = world.state.movedFrom(address);
    if (change) return changedObject(world, change, former?.values ?? values);
    if (values !== undefined && repetition.pair.blocks.head.type === "resource") return alike(fromValue(values));
    if (former?.values) return alike(fromValue(former.values));
    return readObject(module.instance(repetition.pair, { head: key, base: key }) as BlockInstance, address, values);
  };
  const comesOrGoes = (key: Key, side: Side): Reasons => {
    const { change } = instances.get(key) ?? {};
    const isOwn = change?.action === (side === "head" ? "create" : "delete");
    return isOwn ? world.follow(change) : repetition.presence(key, side).reasons;
  };
  return repeated(repetition, planned, objectOf, comesOrGoes);
}

export function callValue(module: ModuleInstance, name: string): Both<Traced> {
  const repetition = module.repetition(module.code.block("calls", name));
  if (!repetition) return alike(ERROR);
  const objectOf = (key: Key): Both<Traced> => {
    const called = module.called({ name, key });
    return called ? (called.module?.outputs() ?? foreignOutputs(module.world, called)) : alike(ERROR);
  };
  const planned = (): Key[] => [...module.world.state.keysOfCall(`${module.prefix}module.${name}`)];
  return repeated(repetition, planned, objectOf, (key, side) => repetition.presence(key, side).reasons);
}

/** One object, or a list or map of them. `planned` gives the keys where we cannot work them out. */
function repeated(
  repetition: Repetition,
  planned: (side: Side) => Key[],
  objectOf: (key: Key) => Both<Traced>,
  comesOrGoes: (key: Key, side: Side) => Reasons,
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

/** An object that has any attribute that it is asked for. */
function anyAttributes(names: Iterable<string>, make: (name: string) => Both<Traced>): Both<Traced> {
  const attributes = new Map<string, Both<Traced>>();
  const read = (name: string): Both<Traced> => remember(attributes, name, () => make(name));
  return onBoth((side) => map({ keys: () => names, get: (name) => read(name)[side] }));
}

function namesIn(...objects: (Value | undefined)[]): Set<string> {
  return new Set(objects.flatMap((object) => (isMap(object) ? Object.keys(object) : [])));
}

/** The base is taken to see the object as it is now, and the head sees it as planned. */
function changedObject(world: World, change: PlannedChange, before: Value | undefined): Both<Traced> {
  const origin = change.address.text;
  const at = (path: Path, old: Value | undefined, fresh: Value | undefined): Both<Traced> => {
    if (old !== undefined && sameValue(old, fresh)) return alike(fromValue(old));
    if (isMap(old) && isMap(fresh)) {
      const entries = new Map<string, Both<Traced>>();
      const entry = (key: string): Both<Traced> =>
        remember(entries, key, () => at([...path, key], childAt(old, key), childAt(fresh, key)));
      return onBoth((side) => lazyMap(namesIn(side === "head" ? fresh : old), (key) => entry(key)[side]));
    }
    if (isList(old) && isList(fresh) && old.length === fresh.length) {
      const items = old.map((item, index) => at([...path, index], item, fresh[index]));
      return onBoth((side) => list(items.map((item) => item[side])));
    }
    const follow = world.follow(change, path);
    const place = `${origin} ${path.join(".")}`;
    const known = (value: Value | undefined): Traced => (value === undefined ? opaque(place) : fromValue(value, place));
    return settle({ head: reached(known(fresh), follow), base: reached(known(old), follow) });
  };
  const after = change.after ?? before;
  return anyAttributes(namesIn(before, after), (name) =>
    at([name], childAt(before, name), after === UNKNOWN ? after : childAt(after, name)),
  );
}

/** A data source that was read while planning, or an object of which the plan says nothing. */
function readObject(instance: BlockInstance, address: string, values: Value | undefined): Both<Traced> {
  const { pair, module } = instance;
  const result = (name: string): Both<Traced> => {
    const held = childAt(values, name);
    const head = held === undefined ? opaque(`${address}.${name}`) : fromValue(held);
    const reasons = union(instance.edits(), uploadsIn(values, module.files));
    if (isNone(reasons)) return alike(head);
    const isPure = PURE.has(pair.blocks.head.labels[0] ?? "");
    return settle({ head: reached(head, isPure ? reasons : widen(reasons)), base: opaque(`base ${address}.${name}`) });
  };
  return anyAttributes(values ? namesIn(values) : ["id", ...pair.names], (name) =>
    pair.blocks.head.attributes.has(name) ? completed(instance.argument(name), scalar(null)) : result(name),
  );
}

/** Any output of a module that we cannot read may depend on any argument, and on anything in it that changes. */
function foreignOutputs(world: World, { address, call }: Called): Both<Traced> {
  let reasons: Reasons | undefined;
  return anyAttributes(["outputs"], (name) => {
    reasons ??= widen(
      union(call.edits(), unionOf(world.state.changesIn(address).map((change) => world.follow(change)))),
    );
    const output = opaque(`${address}.${name}`);
    return isNone(reasons)
      ? alike(output)
      : settle({ head: reached(output, reasons), base: opaque(`base ${address}.${name}`) });
  });
}
