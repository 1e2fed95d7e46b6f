// Finds the switches that a change moves in the unsafe direction.

import { formatPath } from "../../plan/path.ts";
import type { Leaf, PlannedChange } from "../../plan/plan.ts";
import { COPIED_ATTRIBUTES, FREE_FORM_ATTRIBUTES } from "../../providers/index.ts";
import type { Switch } from "../../providers/switches.ts";
import type { Redactor } from "../../redaction/redactor.ts";
import { showValue } from "../../redaction/show.ts";
import { code } from "../../report/message.ts";
import { groupBy } from "../../support/collections.ts";
import type { Value } from "../../terraform/value.ts";
import { isEmpty, isScalar, type Step, textAt, UNKNOWN } from "../../terraform/value.ts";

export interface Flip {
  readonly setting: Switch;
  readonly leaf: Leaf;
}

export class SwitchTable {
  readonly #byLastName: ReadonlyMap<Step | undefined, Switch[]>;

  constructor(table: readonly Switch[]) {
    // A type's own entry wins over a common one.
    const ownFirst = table.toSorted((a, b) => Number(!a.types) - Number(!b.types));
    this.#byLastName = groupBy(ownFirst, ({ path }) => path.at(-1));
  }

  /** A new object is compared with one that sets nothing, and a deleted one likewise. */
  findUnsafeFlips(change: PlannedChange): Flip[] {
    return this.findFlips(change).filter(({ setting: { scale }, leaf: { before, after } }) => {
      const [old, planned] = [scale(before), after === UNKNOWN ? undefined : scale(after)];
      return old !== undefined && planned !== undefined && planned < old;
    });
  }

  /** The switches whose values differ, in either direction. */
  findFlips(change: PlannedChange): Flip[] {
    return change.leaves.flatMap((leaf) => {
      const candidates = this.#byLastName.get(leaf.path.findLast(isName));
      const setting = candidates?.find((candidate) => matches(candidate, change, leaf));
      return setting ? { setting, leaf } : [];
    });
  }
}

function isName(step: Step): step is string {
  return typeof step === "string";
}

function matches({ path, types }: Switch, change: PlannedChange, leaf: Leaf): boolean {
  const steps = leaf.path.filter(isName);
  if (types) return types.includes(change.type) && steps.join() === path.join();
  const outer = steps.slice(0, -path.length);
  if (steps.slice(outer.length).join() !== path.join()) return false;
  // A tag or a key in JSON text may have a switch's name.
  const isInText = textAt(change.after ?? change.before, ...leaf.path.slice(0, 1)) !== undefined;
  if (outer.length > 0 && isInText) return false;
  return !outer.some((name) => FREE_FORM_ATTRIBUTES.has(name) || COPIED_ATTRIBUTES.has(name));
}

/** "`multi_az` goes from `true` to `false`". `value` is the new one, if people may see it. */
export function describeFlip(
  redactor: Redactor,
  change: PlannedChange,
  { setting, leaf: { path, beforePath = path, before, after } }: Flip,
): { phrase: string; value?: string } {
  if (redactor.hides(change, "before", beforePath) || redactor.hides(change, "after", path)) {
    return { phrase: `${code(setting.path.join("."))} changes` };
  }
  const name = code(formatPath(path));
  const show = (value: Value = null): string | undefined =>
    isEmpty(value) || !isScalar(value) ? undefined : showValue(value, undefined);
  const [from, to] = [show(before), show(after)];
  if (to === undefined) return { phrase: `${name} is no longer ${from ? code(from) : "set"}`, value: "" };
  return {
    phrase: from ? `${name} goes from ${code(from)} to ${code(to)}` : `${name} is set to ${code(to)}`,
    value: to,
  };
}
