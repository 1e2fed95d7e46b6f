// Reading a plan's values, which are whatever the provider made them.
import type { Transition } from "../../plan/plan.ts";
import type { Redactor } from "../../redaction/redactor.ts";
import { childAt, isList, type Path, type Value, valueAt } from "../../terraform/value.ts";

export function textAt(value: Value | undefined, ...path: Path): string | undefined {
  const found = valueAt(value, path);
  return typeof found === "string" ? found : undefined;
}

/** The elements of a list. A single value is a list of one, and null is an empty one. */
export function itemsAt(value: Value | undefined, ...path: Path): readonly Value[] {
  const found = valueAt(value, path);
  if (isList(found)) return found;
  return found === undefined || found === null ? [] : [found];
}

export function textsAt(value: Value | undefined, ...path: Path): string[] {
  return itemsAt(value, ...path).filter((item) => typeof item === "string");
}

/** Whether the engine marks the place, or one that holds it, as sensitive. */
export function isMarked(marks: Value | undefined, path: Path): boolean {
  return path.reduce((inner, step) => (inner === true ? inner : childAt(inner, step)), marks) === true;
}

/** `text`, which was read from the value at `path`, if people may see it. */
export function unveiled(
  redactor: Redactor,
  transition: Transition,
  side: "before" | "after",
  path: Path,
  text: string,
): string | undefined {
  if (!redactor.hides(transition, side, path)) return redactor.showText(text) === text ? text : undefined;
  // One secret in a policy does not hide its other values.
  return redactor.show(transition, side, path).includes(JSON.stringify(text)) ? text : undefined;
}
