import type { PlannedChange } from "../../plan/plan.ts";
import { remember } from "../../support/collections.ts";
import { childAt, isList, isMap, type Path, sameValue, UNKNOWN, type Value } from "../../terraform/value.ts";
import { alike, completed } from "../evaluate.ts";
import { uploadedChanges } from "../functions/uploads.ts";
import { settle } from "../values/explain.ts";
import { asGuess, type Both, isNone, onBoth, union } from "../values/reasons.ts";
import { fromValue, lazyMap, list, map, opaque, reached, scalar, type Traced } from "../values/traced.ts";
import type { BlockInstance } from "./block.ts";
import { behindOutput } from "./foreign.ts";
import type { Called } from "./instance.ts";
import type { EvalContext } from "./world.ts";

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
export function changedObject(context: EvalContext, change: PlannedChange, before: Value | undefined): Both<Traced> {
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
    const follow = context.follow(change, path);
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
export function readObject(instance: BlockInstance, address: string, values: Value | undefined): Both<Traced> {
  const { pair, module } = instance;
  const result = (name: string): Both<Traced> => {
    const held = childAt(values, name);
    const head = held === undefined ? opaque(`${address}.${name}`) : fromValue(held);
    const reasons = union(instance.edits(), uploadedChanges(values, module.files));
    if (isNone(reasons)) return alike(head);
    const isPure = PURE.has(pair.blocks.head.labels[0] ?? "");
    return settle({
      head: reached(head, isPure ? reasons : asGuess(reasons)),
      base: opaque(`base ${address}.${name}`),
    });
  };
  return anyAttributes(values ? namesIn(values) : ["id", ...pair.names], (name) =>
    pair.blocks.head.attributes.has(name) ? completed(instance.argument(name), scalar(null)) : result(name),
  );
}

export function foreignOutputs({ address, call }: Called): Both<Traced> {
  const output = (name: string): Both<Traced> => {
    const reasons = behindOutput(call, address, name);
    const head = opaque(`${address}.${name}`);
    return isNone(reasons)
      ? alike(head)
      : settle({ head: reached(head, reasons), base: opaque(`base ${address}.${name}`) });
  };
  // One name that is no output stands for all of them, where the module is read as a whole.
  return anyAttributes(["*"], output);
}
